"""The room of a floor under the arcade: one picture, which stands in front of the arcade's own."""

from concurrent.futures import Future
from functools import partial

from panda3d.core import Texture

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import DISTANCE, EYE_HEIGHT
from cloverpit.scene.stage import Stage

_SEEN = Rect(-2.5, -0.3, 2.9, 3.1)  # of the plane y = 0, as it was rendered
_DEPTH = 0.9  # behind the cabinets, and before anything of the arcade's back wall


class Backdrop:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._name: str | None = None
        self._coming: dict[str, Future[Texture]] = {}
        further = (DISTANCE + _DEPTH) / DISTANCE
        rect = _SEEN.moved(0, -EYE_HEIGHT).scaled(further).moved(0, EYE_HEIGHT)
        self._node = Quads(stage.root, upright(rect, y=_DEPTH), textures.solid()).node
        self._node.set_bin("fixed", 0)
        self._node.hide()

    def expect(self, name: str | None) -> None:
        """Read its picture on another thread, so that `show` does not stall."""
        self._coming = {name: in_background(partial(_read, name))} if name else {}

    def show(self, name: str | None) -> None:
        coming, self._coming = self._coming, {}
        if name == self._name:
            return
        self._name = name
        self._stage.cover_room(name is not None)
        if name is None:
            self._node.hide()
            self._node.set_texture(textures.solid(), 1)
            return
        self._node.set_texture(coming[name].result() if name in coming else _read(name), 1)
        self._node.show()

    def update(self) -> None:
        if self._name:
            light = self._stage.light["room"]
            plain = light == (1, 1, 1) and not self._stage.tone_mapped
            self._node.set_shader(shaders.untinted() if plain else shaders.picture())
            self._node.set_color_scale(*light, 1)


def _read(name: str) -> Texture:
    (picture,) = textures.halvings(textures.read(f"descent/{name}.jpg"), 0)
    return picture
