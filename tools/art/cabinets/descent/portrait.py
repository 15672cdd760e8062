"""The large portrait of the Collector that shows when a run is lost."""

import numpy as np

from tools.art.cabinets.descent import collector
from tools.art.cabinets.descent.measurements import HEAD, PORTRAIT, X
from tools.art.files import TEXTURES
from tools.art.kit import camera, darkroom, stage

_SIZE = 640


def render(draft: bool) -> None:
    stage.clear("#8f98cc", 0.12)
    collector.build()
    stage.panel_light((X - 0.7, -0.9, 2.5), HEAD, "#ffe6c4", 7, (0.6, 0.6))
    for side in (-1, 1):
        stage.panel_light((X + side * 0.7, 0.45, 2.1), HEAD, "#ff3820", 22, (0.4, 1.0))
    camera.frame_flat(PORTRAIT.width, (X, 0, PORTRAIT.centre[1]))
    picture = darkroom.develop(camera.render(_SIZE, _SIZE, 4 if draft else 16, transparent=True))
    picture = darkroom.bled(picture)
    picture[..., 3] *= darkroom.ease(np.linspace(7, 0, _SIZE))[:, None]
    darkroom.save(darkroom.coarsened(picture), TEXTURES / "descent" / "collector.png")
