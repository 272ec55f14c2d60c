"""The ctypes sample picks what geometry says is there, and saves a picture that shows it."""
import math
import struct
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "bindings/python/pick.py"
SIZE = (40, 30, 20)

# The axes of the screen in the isometric view, from +X, -Y and +Z.
RIGHT = (1 / math.sqrt(2), 1 / math.sqrt(2), 0)
UP = (-1 / math.sqrt(6), 1 / math.sqrt(6), 2 / math.sqrt(6))

# The block's height fills nine tenths of the picture's 300 pixels.
SCALE = 0.9 * 300 / sum(abs(up) * size for up, size in zip(UP, SIZE))


def project(point: list[float]) -> tuple[float, float]:
    right, up = (sum(a * (p - size / 2) for a, p, size in zip(axis, point, SIZE))
                 for axis in (RIGHT, UP))
    return 200 + SCALE * right, 150 - SCALE * up


class Sample(unittest.TestCase):
    def pick(self, x: int, y: int) -> tuple[list[str], bytes]:
        with tempfile.TemporaryDirectory() as folder:
            image = Path(folder) / "block.png"
            output = subprocess.check_output([sys.executable, SCRIPT, image, str(x), str(y)],
                                             text=True)
            return output.split(), image.read_bytes()

    def test_each_side_in_sight_is_hit_under_the_pixel_and_highlighted(self) -> None:
        words, plain = self.pick(2, 2)
        self.assertEqual(words, ["nothing"])
        self.assertEqual(struct.unpack_from(">x3s12xII", plain), (b"PNG", 400, 300))
        faces, pictures = set(), {plain}
        for axis, aim in enumerate([[40., 10., 5.], [30., 0., 12.], [8., 21., 20.]]):
            x, y = map(int, project(aim))
            words, picture = self.pick(x, y)
            point = [float(word) for word in words[3:]]
            self.assertEqual(point[axis], aim[axis])
            self.assertLess(math.dist(project(point), (x + 0.5, y + 0.5)), 0.02)
            faces.add(words[1])
            pictures.add(picture)
        self.assertEqual((len(faces), len(pictures)), (3, 4))


if __name__ == "__main__":
    unittest.main()
