"""Another Meson project takes the committed sources as a subproject.

The quick form only configures it and resolves every input file; LAMINA_TEST_FULL builds and runs.
"""
import shutil
import unittest

from project import CONSUMER, FULL, ROOT, Check

SMALL = ["-Dlamina:occt=disabled", "-Dbuildtype=debug"]


@unittest.skipUnless((ROOT / ".git").exists(), "this is no git checkout")
class Consumers(Check):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(CONSUMER, self.folder / "app")

    def build_and_run(self) -> None:
        self.call("meson", "setup", "b", "app", "--force-fallback-for=lamina", *SMALL)
        self.call("ninja", "-C", "b", "consumer", *([] if FULL else ["-n"]))
        if FULL:
            self.call("b/consumer")

    def test_from_a_git_url(self) -> None:
        self.write("app/subprojects/lamina.wrap",
                   f"[wrap-git]\nurl = {ROOT.as_uri()}\nrevision = HEAD\ndepth = 1\n")
        self.build_and_run()

    def test_from_a_dist_archive(self) -> None:
        self.call("git", "clone", "--quiet", ROOT, "clone")
        self.call("meson", "setup", "dist", "clone", "-Dauto_features=disabled")
        self.call("meson", "dist", "-C", "dist", "--no-tests", "--formats", "gztar")
        archive = next((self.folder / "dist/meson-dist").glob("*.tar.gz"))
        shutil.unpack_archive(archive, self.folder / "app/subprojects")
        unpacked = next((self.folder / "app/subprojects").iterdir())
        unpacked.rename(unpacked.with_name("lamina"))
        self.build_and_run()


if __name__ == "__main__":
    unittest.main()
