"""The picture of all that holds still, drawn once and then copied under what changes."""

from typing import cast

from panda3d.core import ColorBlendAttrib, NodePath, RenderAttrib, Texture

from cloverpit.graphics import baked_shaders, shaders
from cloverpit.graphics.buffers import Buffer
from cloverpit.graphics.cover import Cover, sampler
from cloverpit.graphics.damage import Damage
from cloverpit.graphics.tiles import ALL, COLUMNS, NONE, ROWS, Block, Tiles
from cloverpit.scene.masks import STILL
from cloverpit.scene.pose import Pose, Size
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.stage import Stage

# Pixels by which each sample is shifted. Their mean has clean edges. Each is taken a strip in
# a frame, so that the picture sharpens without a stall.
_JITTERS = ((0.125, 0.375), (-0.125, -0.375), (0.375, -0.125), (-0.375, 0.125))
_STRIP = COLUMNS // 4


class StillLayer:
    """Its alpha is 0 on the room and 1 on the cabinets. It has the first sample's depth."""

    def __init__(self, stage: Stage, size: Size) -> None:
        self._size = size
        self._eye = Eye(stage.root, STILL).shade_baked()
        self._sample = Buffer(stage.window, "sample", -4, size)
        # A region of its own, as the draw thread has no copy of whether a region clears.
        self._clearing = self._sample.region(0, NodePath(), clear=True)
        self._sample.region(1, self._eye.node)
        self._undrawn = Damage(stage.damage.frames, NONE)
        self._mean = Buffer(stage.window, "still", -3, size)
        self._mixer = Cover(self._sample.colour, shaders.untinted(), size)
        self._copier = _with_depth(self._sample, size)
        self._mix = self._mean.region(0, self._mixer.camera)
        self._samples = self._column = 0

    @property
    def has_sample(self) -> bool:
        """Until it has, it keeps the picture that it had before `restart`."""
        return self._samples > 0

    @property
    def finished(self) -> bool:
        return self._samples == len(_JITTERS)

    def cover(self) -> Cover:
        """A scene that paints its colour and its depth."""
        return _with_depth(self._mean, self._size)

    def restart(self) -> None:
        self._samples = self._column = 0

    def skip(self) -> None:
        """Leave it out of this frame."""
        self._sample.output.set_active(False)
        self._mean.output.set_active(False)

    def draw(self, pose: Pose, whole: bool) -> Tiles:
        """Take a strip of any sample that is left, or the `whole` of it. Returns what changes."""
        if self._undrawn.tiles:
            self.restart()
        if self.finished:
            self.skip()
            return NONE
        first = not self.has_sample
        end = COLUMNS if whole else min(COLUMNS, self._column + _STRIP)
        strip = Block(self._column, 0, end, ROWS)
        # Showing the first sample redraws the whole picture, which is enough for one frame.
        complete = end == COLUMNS and (whole or not first or not strip.tiles)
        if strip.tiles:
            self._eye.place(pose, self._size, _JITTERS[self._samples])
            self._eye.confinement.set(strip.tiles, self._size)
        self._clearing.set_active(not strip.left)
        changed = (ALL if complete else NONE) if first else strip.tiles
        self._undrawn.tiles = strip.tiles | changed
        self._sample.output.set_active(bool(strip.tiles))
        self._mean.output.set_active(bool(changed))
        self._mix.set_camera((self._copier if first else self._mixer).camera)
        self._mixer.confine(strip.tiles)
        self._mixer.node.set_attrib(_mixing_in(1 / (self._samples + 1)))
        self._samples, self._column = (self._samples + 1, 0) if complete else (self._samples, end)
        return changed

    def close(self) -> None:
        self._eye.close()
        self._sample.close()
        self._mean.close()


def _with_depth(buffer: Buffer, size: Size) -> Cover:
    cover = Cover(buffer.colour, baked_shaders.with_depth(), size)
    cover.node.set_shader_input("depth", cast(Texture, buffer.depth), sampler(smooth=False))
    cover.write_depth()
    return cover


def _mixing_in(share: float) -> RenderAttrib:
    blend = ColorBlendAttrib
    return blend.make(
        blend.M_add, blend.O_constant_alpha, blend.O_one_minus_constant_alpha, (0, 0, 0, share)
    )
