"""One plotter serves all views. All that is not named is at pyvista's default."""
import sys

import pyvista

from views import FIELD_OF_VIEW, SIZE, Point, circle

mesh = pyvista.read(sys.argv[1])
plotter = pyvista.Plotter(off_screen=True, window_size=list(SIZE))
plotter.add_mesh(mesh)
plotter.camera.view_angle = FIELD_OF_VIEW


def draw(eye: Point, target: Point) -> None:
    plotter.camera_position = eye, target, (0, 1, 0)
    plotter.reset_camera_clipping_range()
    plotter.render()  # It does nothing before the first screenshot, which draws by itself.
    plotter.screenshot(sys.argv[2], return_img=False)


circle(mesh.bounds[::2], mesh.bounds[1::2], draw)
