"""A layer that is kept as a picture, of which only the changed part is drawn again."""

from contextlib import ExitStack

from panda3d.core import (
    Camera,
    NodePath,
    OrthographicLens,
    PandaNode,
    TransparencyAttrib,
)

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.buffers import Buffer
from cloverpit.graphics.changes import Changes
from cloverpit.graphics.confinement import Confinement
from cloverpit.graphics.cover import Cover
from cloverpit.graphics.damage import Damage, WindowDamage
from cloverpit.graphics.draw_thread import finish_frame
from cloverpit.graphics.layer import paint_in_order
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.tiles import ALL, extent


class CachedLayer:
    def __init__(self, damage: WindowDamage, lens: OrthographicLens) -> None:
        self.root: Node = paint_in_order(NodePath("layer"))
        self._camera = self.root.attach_new_node(Camera("layer", lens))
        self._confinement = Confinement(self._camera.node())
        self._window = damage.window
        self._on_window = damage
        self._changes = Changes(self.root, PandaNode.get_all_camera_mask())
        self._size = 0, 0
        self._undo = ExitStack()

    def draw(self, whole: bool = False) -> None:
        """Set up the next frame."""
        width, height = self._window.get_size()
        if (size := (max(1, width), max(1, height))) != self._size:
            self._make_picture(size)
        changed = self._changes.find(self._camera.node().get_lens().get_projection_mat())
        self._damage.tiles |= ALL if whole else changed
        self._on_window.tiles |= self._damage.tiles
        self._buffer.output.set_active(bool(self._damage.tiles))
        if self._damage.tiles:
            redrawn = extent(self._damage.tiles).tiles  # it has no depth to mask the rest with
            self._eraser.confine(redrawn)
            self._confinement.set(redrawn, size)

    def _make_picture(self, size: tuple[int, int]) -> None:
        self.close()
        self._size = size
        self._buffer = buffer = Buffer(self._window, "layer", -1, size, depth=False)
        self._undo.callback(buffer.close)
        self._damage = Damage(self._on_window.frames)
        self._eraser = Cover(textures.from_array([[[0, 0, 0, 0]]]), shaders.untinted(), size)
        buffer.region(0, self._eraser.camera)
        buffer.region(1, self._camera)
        cover = Cover(buffer.colour, shaders.untinted(), size)
        cover.node.set_transparency(TransparencyAttrib.M_premultiplied_alpha)
        region = self._on_window.show(cover, 10, lambda: self._changes.occupied)
        self._undo.callback(self._window.remove_display_region, region)

    def close(self) -> None:
        finish_frame()
        self._undo.close()
        self._size = 0, 0
