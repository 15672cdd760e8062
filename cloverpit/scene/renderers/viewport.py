"""The buffer that every tier draws the stage into, and its way to the window.

The window itself has no depth buffer. That keeps the copy to it on Mesa's fast path.
"""

from cloverpit.graphics import shaders
from cloverpit.graphics.buffers import Buffer
from cloverpit.graphics.cover import Cover
from cloverpit.graphics.tiles import ALL, Tiles
from cloverpit.scene.masks import LIVE
from cloverpit.scene.pose import Pose
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.stage import Stage

# Decals lie on or just inside a cabinet's face, so only what is well in front of it hides them.
DECAL_REACH = 1.16


class Viewport(Buffer):
    def __init__(self, stage: Stage, sort: int = 0, order: int = -2, samples: int = 0) -> None:
        """`sort` is its place among the window's regions, and `order` among the buffers."""
        window = self._window = stage.window
        self.size = max(1, window.get_x_size()), max(1, window.get_y_size())
        super().__init__(window, "viewport", order, self.size, samples=samples)
        self.decals = Eye(stage.decals, LIVE, DECAL_REACH)
        # A shader that also set the alpha would have red and blue swapped by Mesa 22.3.
        self.cover = Cover(self.colour, shaders.untinted(), self.size)
        self._damage = stage.damage
        self._on_window = stage.damage.show(self.cover, sort + 1, lambda: ALL)
        self.decal_region = self.region(10, self.decals.node)
        self._cropped = self.size, 1.0

    @property
    def fits_window(self) -> bool:
        return self.size == tuple(max(1, side) for side in self._window.get_size())

    def show(self, pose: Pose, scale: float = 1, zoom: float = 1, changed: Tiles = ALL) -> None:
        """With a `scale` under 1, fewer pixels are drawn and then enlarged."""
        self.decals.place(pose, self.size)
        width, height = self.size
        drawn = max(1, round(width * scale)), max(1, round(height * scale))
        in_place = (drawn, zoom) == self._cropped == (self.size, 1)
        self._damage.tiles |= changed if in_place else ALL
        if (drawn, zoom) == self._cropped:
            return
        self._cropped = drawn, zoom
        across, up = drawn[0] / width, drawn[1] / height
        for region in self.output.display_regions:
            if region != self.output.get_overlay_display_region():
                region.set_dimensions(0, across, 0, up)
        if drawn != self.size:  # filtering must not reach the stale texels beyond
            across, up = across - 0.5 / width, up - 0.5 / height
        self.cover.crop((across, up), zoom)

    def close(self) -> None:
        super().close()
        self._window.remove_display_region(self._on_window)
        self._damage.tiles = ALL
        self.decals.close()
