"""Dropping objects, threads, signals and other processes."""
import gc
import multiprocessing
import os
import random
import signal
import sys
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import lamina
from lamina import _handles
from support import CAN_READ_STEP, STEP_FILE, TRIANGLES, VERTICES, InFolder, add_block, top_view


def everything() -> list[Any]:
    context, view = top_view(16)
    block, target = add_block(context), view.target()
    assert target
    view.redraw()
    return [context, view, block, target, target.driver(), context.scene(), view.camera(),
            context.selection(), context.defaults(), block.shape(), lamina.Controller(context),
            lamina.Structure(context.scene()), block.create_instance()]


def picture(view: str) -> lamina.Image:
    return lamina.render((VERTICES, TRIANGLES), view=view, size=(200, 150), threads=3)


class Dropping(unittest.TestCase):
    def setUp(self) -> None:
        gc.collect()
        self.alive = len(_handles._links)

    def tearDown(self) -> None:
        gc.collect()
        self.assertEqual(len(_handles._links), self.alive)

    def test_what_is_left_works_whatever_was_dropped(self) -> None:
        uses = {lamina.View: lamina.View.redraw, lamina.Camera: lamina.Camera.eye,
                lamina.Selection: lamina.Selection.clear, lamina.Scene: lamina.Scene.view_count,
                lamina.Object: lamina.Object.box, lamina.Target: lamina.Target.read,
                lamina.Structure: lamina.Structure.display,
                lamina.Controller: lamina.Controller.view}
        shuffle = random.Random(1).shuffle
        for _ in range(30):
            left = everything()
            shuffle(left)
            while left.pop() and left:
                for handle in left:
                    uses.get(type(handle), repr)(handle)  # type: ignore[operator]

    def test_a_context_that_its_own_callback_refers_to_is_collected(self) -> None:
        context, view = top_view()
        context.selection().add_callback(lambda event, kept=(context, view): None)  # type: ignore

    def test_threads_drop_objects_and_share_a_context_while_it_draws(self) -> None:
        context, view = top_view()

        def work(number: int) -> None:
            for _ in range(15):
                everything()
                block = add_block(context)
                self.assertAlmostEqual(context.pick(view, 30, 40).point.z, 30)
                view.redraw()
                context.remove(block)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(work, range(4)))
        self.assertEqual(context.object_count(), 0)


class Waiting(InFolder):
    """The helper here never answers, so a read ends only if Python runs meanwhile."""

    def setUp(self) -> None:
        super().setUp()
        Path("helper").write_text(f"#!{sys.executable}\nimport time\nopen('started', 'w')\n"
                                  "time.sleep(60)\nopen('gave-up', 'w')\n")
        Path("helper").chmod(0o755)
        Path("a.brep").write_text("CASCADE Topology V1")
        os.environ["LAMINA_OCCT_HELPER"] = os.path.abspath("helper")
        self.addCleanup(os.environ.pop, "LAMINA_OCCT_HELPER")

    def tearDown(self) -> None:
        self.assertFalse(Path("gave-up").exists())

    def once_started(self, action: Any) -> None:
        def wait() -> None:
            while not Path("started").exists():
                time.sleep(0.01)
            Path("started").unlink()
            action()

        threading.Thread(target=wait, daemon=True).start()

    def test_ctrl_c_cancels_a_read(self) -> None:
        self.addCleanup(signal.signal, signal.SIGINT,
                        signal.signal(signal.SIGINT, signal.default_int_handler))
        for read in lamina.Model.read, lamina.render:
            self.once_started(lambda: os.kill(os.getpid(), signal.SIGINT))
            with self.assertRaises(KeyboardInterrupt) as caught:
                read("a.brep")  # type: ignore[operator]
            self.assertIsNone(caught.exception.__context__)
            self.assertIs(signal.getsignal(signal.SIGINT), signal.default_int_handler)

    def test_another_thread_draws_during_a_read(self) -> None:
        pictures: list[lamina.Image] = []
        self.once_started(lambda: pictures.append(picture("top")))
        with self.assertRaises(lamina.CancelledError):
            lamina.Stage("a.brep", progress=lambda event: not pictures)


class Processes(unittest.TestCase):
    def test_children_draw_the_same_after_worker_threads_were_used(self) -> None:
        self.addCleanup(lamina.set_thread_count, 0)
        views = ["top", "iso", "front"]
        expected = [picture(view).tobytes() for view in views]
        self.assertEqual(len(set(expected)), 3)
        for method in "fork", "spawn":
            with self.subTest(method), multiprocessing.get_context(method).Pool(2) as pool:
                images = pool.map_async(picture, views).get(100)
                self.assertEqual([image.tobytes() for image in images], expected)

    def test_a_fork_while_another_thread_draws_leaves_the_child_a_working_library(self) -> None:
        stage, done = lamina.Stage((VERTICES, TRIANGLES), size=(200, 150)), threading.Event()
        expected = stage.render().tobytes()

        def draw() -> None:
            while not done.wait(0.001):
                stage.render()

        threading.Thread(target=draw).start()
        self.addCleanup(done.set)
        for _ in range(5):
            child = multiprocessing.get_context("fork").Process(
                target=lambda: os._exit(stage.render().tobytes() != expected), daemon=True)
            child.start()
            child.join(100)
            self.assertEqual(child.exitcode, 0)

    @unittest.skipUnless(CAN_READ_STEP, "no Open CASCADE")
    def test_a_child_reads_step_and_its_errors_come_back(self) -> None:
        with multiprocessing.get_context("fork").Pool(1) as pool:
            image: Any = pool.apply(lamina.render, [STEP_FILE], {"size": (40, 30)})
            self.assertEqual(image.width(), 40)
            with self.assertRaisesRegex(lamina.IoError, "absent"):
                pool.apply(lamina.render, ["absent.step"])


if __name__ == "__main__":
    unittest.main()
