"""`plain` draws as pyvista does: multisampled, without edges. `default` leaves Lamina's edges and
supersampling on."""
import sys
from typing import Any

import lamina
from views import FIELD_OF_VIEW, SIZE, circle

LOOK: dict[str, Any] = {"mode": "shaded", "aa": "msaa"} if sys.argv[4] == "plain" else {}
stage = lamina.Stage(sys.argv[1], size=SIZE, up_axis="y", fov=FIELD_OF_VIEW, background="#FFFFFF",
                     **LOOK)
circle(*stage.root.box(), lambda eye, target: stage.render(sys.argv[2], eye=eye, target=target))
