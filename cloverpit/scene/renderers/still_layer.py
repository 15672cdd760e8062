"""The picture of all that holds still, drawn once and then copied under each frame."""

from panda3d.core import ColorBlendAttrib, RenderAttrib, SamplerState

from cloverpit.graphics import shaders
from cloverpit.graphics.buffers import Buffer, Cover
from cloverpit.graphics.patches import Patch
from cloverpit.graphics.tiles import COLUMNS, ROWS
from cloverpit.scene.masks import STILL
from cloverpit.scene.pose import Pose
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.renderers.viewport import Viewport
from cloverpit.scene.stage import Stage

# Pixels by which each sample is shifted. Their mean has clean edges. All but the first are taken
# a strip in each frame, so that the picture sharpens without a stall.
_JITTERS = ((0.125, 0.375), (-0.125, -0.375), (0.375, -0.125), (-0.375, 0.125))
_STRIP = COLUMNS // 2


class StillLayer:
    """Its alpha is 0 on the room and 1 on the cabinets."""

    def __init__(self, stage: Stage, viewport: Viewport) -> None:
        self._size = viewport.size
        self._eye = Eye(stage.root, STILL).shade_baked()
        self._sample = Buffer(stage.window, "sample", -4, self._size)
        self._sample.region(0, self._eye.node, clear=True)
        self._mean = Buffer(stage.window, "still", -3, self._size)
        self._mean.copy_depth_to(viewport)
        self._first = self._mean.region(0, self._eye.node, clear=True)
        self._mixer = Cover(self._sample.colour, shaders.untinted())
        self._mix = self._mean.region(1, self._mixer.camera)
        self._mean.output.make_display_region()  # Panda3D copies no buffer that has none active
        self._samples = self._column = 0
        self.colour = self._mean.colour
        for texture in (self.colour, self._sample.colour):  # read texel for texel, which is quicker
            texture.minfilter = texture.magfilter = SamplerState.FT_nearest

    @property
    def finished(self) -> bool:
        return self._samples == len(_JITTERS)

    def restart(self) -> None:
        self._samples = self._column = 0

    def skip(self) -> None:
        """Leave it out of this frame."""
        self._sample.output.set_active(False)
        self._mean.output.set_active(False)

    def draw(self, pose: Pose, whole: bool) -> Patch | None:
        """Have this frame copy its depth to the viewport, and take any sample that is left.

        Returns the part that is sampled: a strip, unless `whole` or there is no picture yet.
        """
        mixing = 0 < self._samples < len(_JITTERS)
        self._mean.output.set_active(True)
        self._first.set_active(self._samples == 0)
        self._sample.output.set_active(mixing)
        self._mix.set_active(mixing)
        if self.finished:
            return None
        end = COLUMNS if whole or not mixing else min(COLUMNS, self._column + _STRIP)
        strip = Patch(self._column, 0, end, ROWS)
        self._eye.place(pose, self._size, _JITTERS[self._samples])
        self._eye.confine(strip.pixels(self._size))
        self._mixer.confine([strip.pixels(self._size)], self._size)
        self._mixer.node.set_attrib(_mixing_in(1 / (self._samples + 1)))
        self._samples, self._column = self._samples + (end == COLUMNS), end % COLUMNS
        return strip

    def close(self) -> None:
        self._eye.close()
        self._sample.close()
        self._mean.close()


def _mixing_in(share: float) -> RenderAttrib:
    blend = ColorBlendAttrib
    return blend.make(
        blend.M_add, blend.O_constant_alpha, blend.O_one_minus_constant_alpha, (0, 0, 0, share)
    )
