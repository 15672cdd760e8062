"""The moving parts and decals, drawn over the still layer only where something has changed."""

from collections.abc import Sequence

from panda3d.core import DisplayRegionDrawCallbackData, PythonCallbackObject

from cloverpit.graphics import baked_shaders, shaders
from cloverpit.graphics.buffers import Buffer, Cover
from cloverpit.graphics.changes import Changes
from cloverpit.graphics.patches import MAX_PATCHES, WHOLE, Patch, patches_over
from cloverpit.graphics.tiles import Tiles
from cloverpit.scene.masks import LIVE
from cloverpit.scene.pose import Pose
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.renderers.still_layer import StillLayer
from cloverpit.scene.renderers.viewport import DECAL_REACH, Viewport
from cloverpit.scene.stage import FULL_LIGHT, Light, Stage


class _Pass:
    """Draws one patch of the viewport."""

    def __init__(self, stage: Stage, viewport: Viewport, index: int) -> None:
        self._size = viewport.size
        self.eyes = Eye(stage.root, LIVE).shade_baked(), Eye(stage.decals, LIVE, DECAL_REACH)
        self._regions = [
            viewport.region(1 + 2 * index + order, eye.node) for order, eye in enumerate(self.eyes)
        ]

    def draw(self, pose: Pose, patch: Patch | None) -> None:
        for eye, region in zip(self.eyes, self._regions, strict=True):
            region.set_active(patch is not None)
            if patch:
                eye.place(pose, self._size)
                eye.confine(patch.pixels(self._size))


class LiveLayer:
    """The viewport keeps its picture, so a patch is wiped with the still layer and drawn again."""

    def __init__(self, stage: Stage, viewport: Viewport, still: StillLayer) -> None:
        self._size = viewport.size
        self._still = still
        self._changes = [Changes(root, LIVE) for root in (stage.root, stage.decals)]
        self._passes = [_Pass(stage, viewport, index) for index in range(MAX_PATCHES)]
        # The viewport's colour without its depth, which lets Mesa copy on its fast path.
        self._wiped = Buffer(stage.window, "wiped", -2, self._size, False, colour=viewport.colour)
        self._wiper = Cover(still.colour, shaders.untinted(), MAX_PATCHES)
        region = self._wiped.region(0, self._wiper.camera)
        region.set_draw_callback(PythonCallbackObject(self._note_drawn))
        self._tint = FULL_LIGHT
        self._patches: Sequence[Patch] = ()
        self._up_to_date = False

    def skip(self, pose: Pose) -> None:
        """Leave it out of this frame, in which something else fills the viewport."""
        self._use(pose, ())
        self._up_to_date = False

    def draw(self, pose: Pose, sampled: Patch | None, tint: Light) -> None:
        """`sampled` is what changes of the still layer in this frame. `tint` is on its room."""
        eye = self._passes[0].eyes[0]
        eye.place(pose, self._size)
        tiles, projection = Tiles(), eye.projection
        for changes in self._changes:
            changes.mark(tiles, projection)
        if sampled:
            tiles.marked[sampled.bottom : sampled.top, sampled.left : sampled.right] = True
        whole = not self._up_to_date or tint != self._tint
        if tint != self._tint:
            self._tint, node = tint, self._wiper.node
            node.set_shader(shaders.untinted() if tint == FULL_LIGHT else baked_shaders.room_tint())
            node.set_color_scale(*tint, 1)
        self._use(pose, (WHOLE,) if whole else patches_over(tiles))
        self._up_to_date = not self._patches
        if not self._patches:  # its depth is not needed either
            self._still.skip()

    def _use(self, pose: Pose, patches: Sequence[Patch]) -> None:
        self._wiped.output.set_active(bool(patches))
        for index, each in enumerate(self._passes):
            each.draw(pose, patches[index] if index < len(patches) else None)
        if patches != self._patches:
            self._patches = patches
            self._wiper.confine([patch.pixels(self._size) for patch in patches], self._size)

    def _note_drawn(self, drawing: DisplayRegionDrawCallbackData) -> None:
        """Panda3D drops frames while a window is set up, and their changes must not be lost."""
        drawing.upcall()
        self._up_to_date = True

    def close(self) -> None:
        self._wiped.close()
        for each in self._passes:
            for eye in each.eyes:
                eye.close()
