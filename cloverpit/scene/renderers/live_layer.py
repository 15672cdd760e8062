"""The moving parts and decals, drawn over the still layer only where something has changed."""

from panda3d.core import ColorWriteAttrib

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.changes import Changes
from cloverpit.graphics.cover import Cover
from cloverpit.graphics.damage import Damage
from cloverpit.graphics.mesh import show_over_all
from cloverpit.graphics.tiles import ALL, Tiles
from cloverpit.scene.masks import LIVE
from cloverpit.scene.pose import Pose, Size
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.renderers.still_layer import StillLayer
from cloverpit.scene.renderers.viewport import DECAL_REACH, Viewport
from cloverpit.scene.stage import Stage


class LiveLayer:
    """The viewport keeps its picture. Changed tiles are wiped with the still layer's colour and
    depth. All others are given the nearest depth, so that nothing is drawn on them.

    A stencil would need one in the window too, as Panda3D ignores it otherwise.
    """

    def __init__(self, stage: Stage, viewport: Viewport, still: StillLayer) -> None:
        self._viewport = viewport
        self._damage = Damage(stage.damage.frames)
        self._changes = [Changes(root, LIVE) for root in (stage.root, stage.decals)]
        self._wiper = still.cover()
        self._eyes = Eye(stage.root, LIVE).shade_baked(), Eye(stage.decals, LIVE, DECAL_REACH)
        self._mask = _mask(viewport.size)
        self._unmasked = ALL
        cameras = self._mask.camera, self._wiper.camera, *(eye.node for eye in self._eyes)
        self._regions = [viewport.region(sort, camera) for sort, camera in enumerate(cameras, 1)]
        self._skipped = True

    def skip(self) -> None:
        """Leave it out of this frame, in which something else fills the viewport."""
        for region in self._regions:
            region.set_active(False)
        self._skipped = True

    def draw(self, pose: Pose, sampled: Tiles) -> Tiles:
        """`sampled` is what changes of the still layer in this frame. Returns all that changes."""
        size, tiles = self._viewport.size, ALL if self._skipped or self._damage.tiles else sampled
        for eye in self._eyes:
            eye.place(pose, size)
        projection = self._eyes[0].projection
        for changes in self._changes:
            tiles |= changes.find(projection)
        self._damage.tiles, self._skipped = tiles, False
        for region in self._regions:
            region.set_active(bool(tiles))
        if tiles:
            self._mask.confine(self._unmasked & ~tiles)
            self._wiper.confine(tiles)
            self._unmasked = tiles
            for eye in self._eyes:
                eye.confinement.set(tiles, size)
        return tiles

    def close(self) -> None:
        for eye in self._eyes:
            eye.close()


def _mask(size: Size) -> Cover:
    """Paints the nearest depth, and no colour."""
    cover = Cover(textures.solid(), shaders.flat(), size)
    cover.node.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
    cover.write_depth()
    show_over_all(cover.node)
    return cover
