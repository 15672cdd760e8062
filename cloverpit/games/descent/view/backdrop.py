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
_FURTHER = (DISTANCE + _DEPTH) / DISTANCE
# From the left, what surely hides it in the plane y = 0. Leaving that out saves a tenth of a frame.
_COVERS = (Rect(-1.09, 0.3, -0.67, 2.0), Rect(-0.48, 0.3, 0.48, 1.95))


class Backdrop:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._name: str | None = None
        self._coming: dict[str, Future[Texture]] = {}
        self._holes: list[Rect] = []
        self._mesh = Quads(stage.root, _round_about([]), textures.solid())
        self._node = self._mesh.node
        self._node.set_bin("fixed", 0)
        self._node.hide()
        stage.followers.append(self._update)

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

    def _update(self) -> None:
        if not self._name:
            return
        stage = self._stage
        light, flat, eye = stage.light["room"], not stage.tone_mapped, stage.camera.eye
        plain = flat and light == (1, 1, 1)
        self._node.set_shader(shaders.untinted() if plain else shaders.picture())
        self._node.set_color_scale(*light, 1)
        holes = [_behind(cover, eye.x, eye.z) for cover in _COVERS if flat]
        if holes != self._holes:
            self._holes = holes
            self._mesh.vertices[:] = _round_about(holes)
            self._mesh.upload()


def _behind(rect: Rect, eye_x: float, eye_z: float) -> Rect:
    return rect.moved(-eye_x, -eye_z).scaled(_FURTHER).moved(eye_x, eye_z)


def _round_about(holes: list[Rect]) -> list[list[tuple[float, ...]]]:
    """The picture as a fixed number of quads, which leave out the holes."""
    whole = _behind(_SEEN, 0, EYE_HEIGHT)
    parts, left = [], whole.x0
    for hole in holes:
        column = whole._replace(x0=hole.x0, x1=hole.x1)
        parts += [whole._replace(x0=left, x1=hole.x0)]
        parts += [column._replace(y1=hole.y0), column._replace(y0=hole.y1)]
        left = hole.x1
    parts += [whole._replace(x0=left), *[Rect(0, 0, 0, 0)] * 3 * (len(_COVERS) - len(holes))]
    return [upright(part, uv=part.within(whole), y=_DEPTH) for part in parts]


def _read(name: str) -> Texture:
    (picture,) = textures.halvings(textures.read(f"descent/{name}.jpg"), 0)
    return picture
