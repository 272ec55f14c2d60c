"""show(): the viewer, or in a notebook the web component."""
from __future__ import annotations

import os
import sys
from typing import Any, Optional

from . import _library
from ._options import arguments_of
from ._stage import Stage
from .errors import Error, UnsupportedError

# They are used up in reading the models, or name files that a saved model no longer needs.
_FOR_READING = {"progress", "quality", "encoding", "files_anywhere", "compare"}


class Page:
    """A page with a model and its viewer, which a notebook shows in a frame."""

    def __init__(self, html: str, height: int) -> None:
        self.html, self.height = html, height

    def _repr_html_(self) -> str:
        from html import escape
        return (f'<iframe title="3D model" srcdoc="{escape(self.html)}" allow="fullscreen" '
                f'style="width: 100%; height: {self.height}px; border: 0"></iframe>')

    def __repr__(self) -> str:
        return f"<a Lamina page of {len(self.html) // 1000} kB>"


def _is_in_notebook() -> bool:
    shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
    return getattr(shell, "kernel", None) is not None


def _display_page(thing: Any, folder: str, options: dict[str, Any]) -> None:
    path = os.path.join(folder, "model.html")
    stage = Stage(thing, output=path, **options)
    stage.render(path)
    with open(path, encoding="utf-8") as file:
        page = Page(file.read(), stage.view.viewport().height if "size" in options else 500)
    sys.modules["IPython"].display.display(page)


def _paths_in(thing: Any) -> Optional[list[Any]]:
    things = thing if isinstance(thing, (list, tuple)) else [thing]
    is_all_paths = things and all(isinstance(each, (str, os.PathLike)) for each in things)
    return list(things) if is_all_paths else None


def _run_viewer(thing: Any, folder: str, options: dict[str, Any]) -> None:
    import subprocess
    viewer = _library.path_of("lamina-view")
    if not os.path.exists(viewer):
        raise UnsupportedError("this build of Lamina has no viewer, which needs SDL2")
    files = _paths_in(thing)
    if files is None:
        files = [os.path.join(folder, "model.glb")]
        reading = {name: options.pop(name) for name in _FOR_READING.intersection(options)}
        Stage(thing, output=files[0], **reading).render(files[0])
    options.pop("progress", None)
    done = subprocess.run([viewer, *arguments_of(options, files)], stderr=subprocess.PIPE,
                          text=True, errors="replace")
    if done.returncode != 0:
        raise Error(done.stderr.strip() or f"the viewer ended with status {done.returncode}")
    print(done.stderr, end="", file=sys.stderr)


def show(thing: Any, **options: Any) -> None:
    """Opens a thing in lamina-view, and returns when its window is closed. In a notebook it shows a
    viewer below the cell instead, and returns at once. It takes what render() takes."""
    import tempfile
    with tempfile.TemporaryDirectory() as folder:
        (_display_page if _is_in_notebook() else _run_viewer)(thing, folder, options)
