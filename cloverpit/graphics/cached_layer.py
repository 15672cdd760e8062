"""A layer that is kept as a picture for as long as nothing in it changes."""

from panda3d.core import GraphicsOutput, Lens, LMatrix4f, PandaNode, TransparencyAttrib, UpdateSeq

from cloverpit.graphics import shaders
from cloverpit.graphics.buffers import Buffer, Cover
from cloverpit.graphics.layer import Layer
from cloverpit.graphics.patches import MAX_PATCHES, Patch, patches_over
from cloverpit.graphics.tiles import Tiles

_QUIET_FRAMES = 3  # a figure that counts up is drawn directly, as keeping it would cost more


class CachedLayer(Layer):
    def __init__(self, window: GraphicsOutput, name: str, sort: int, lens: Lens) -> None:
        super().__init__(window, name, sort, lens)
        self._window = window
        self._kept: tuple[Buffer, Cover] | None = None
        self._seen: object = None
        self._quiet = 0

    def draw(self, directly: bool = False) -> None:
        """Set up the next frame. When frames are few, a kept picture saves nothing."""
        # Panda3D counts every change to a node or to anything under it, to keep its bounds right.
        changes, (width, height) = UpdateSeq(), self._window.get_size()
        size = max(1, width), max(1, height)
        self.root.node().get_bounds(changes)
        seen = changes.get_seq(), size
        self._quiet = self._quiet + 1 if seen == self._seen and not directly else 0
        self._seen = seen
        if self._kept and tuple(self._kept[0].output.get_size()) != size:
            self.close()
        if self._quiet == _QUIET_FRAMES and not self._kept:
            self._kept = self._make_picture(size)
        if self._kept:
            buffer, cover = self._kept
            buffer.output.set_active(self._quiet == _QUIET_FRAMES)
            if self._quiet == _QUIET_FRAMES:
                cover.confine([patch.pixels(size) for patch in self._occupied()], size)
            if self._quiet in (0, _QUIET_FRAMES):
                self.region.set_camera(cover.camera if self._quiet else self.camera)

    def _occupied(self) -> tuple[Patch, ...]:
        """Blending the empty part of the picture would take as long as the rest."""
        tiles = Tiles()
        _mark(self.root.node(), tiles, self.camera.node().get_lens().get_projection_mat())
        return patches_over(tiles)

    def _make_picture(self, size: tuple[int, int]) -> tuple[Buffer, Cover]:
        buffer = Buffer(self._window, self.root.name, -1, size, depth=False)
        buffer.region(0, self.camera, clear=True)
        cover = Cover(buffer.colour, shaders.untinted(), MAX_PATCHES)
        cover.node.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        return buffer, cover

    def close(self) -> None:
        if self._kept:
            self.region.set_camera(self.camera)
            self._kept[0].close()
        self._kept = None


def _mark(node: PandaNode, tiles: Tiles, above: LMatrix4f) -> None:
    if node.is_geom_node() or not node.get_num_children():
        tiles.mark_bounds(above, node.get_bounds())
        return
    inside = PandaNode.get_transform(node).get_mat() * above
    for child in node.get_children():
        _mark(child, tiles, inside)
