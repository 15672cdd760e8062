"""The room of each floor below the first: one picture, drawn in front of the arcade's room."""

from concurrent.futures import Future
from functools import partial

from panda3d.core import Texture

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import DISTANCE, EYE_HEIGHT
from cloverpit.scene.stage import Stage

_SEEN = Rect(-2.5, -0.3, 2.9, 3.1)  # the part of the plane y = 0 that the picture covers
_DEPTH = 0.9  # behind the cabinets, and in front of the arcade's back wall
_FURTHER = (DISTANCE + _DEPTH) / DISTANCE
# Areas of the plane y = 0, from the left, where the case and the cabinet always hide the picture.
# Not drawing them saves a tenth of a frame.
_COVERS = (Rect(-1.09, 0.3, -0.67, 2.0), Rect(-0.48, 0.3, 0.48, 1.95))


class Backdrop:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._name: str | None = None
        self._loading: dict[str, Future[Texture]] = {}
        self._holes: list[Rect] = []
        self._mesh = Quads(stage.root, _quads_around([]), textures.solid())
        self._node = self._mesh.node
        self._node.set_bin("fixed", 0)
        self._node.hide()
        stage.followers.append(self._update)

    def preload(self, name: str | None) -> None:
        """Read the picture on another thread, so that `show` does not stall."""
        self._loading = {name: in_background(partial(_read, name))} if name else {}

    def show(self, name: str | None) -> None:
        loading, self._loading = self._loading, {}
        if name == self._name:
            return
        self._name = name
        self._stage.cover_room(name is not None)
        if name is None:
            self._node.hide()
            self._node.set_texture(textures.solid(), 1)
            return
        self._node.set_texture(loading[name].result() if name in loading else _read(name), 1)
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
            self._mesh.vertices[:] = _quads_around(holes)
            self._mesh.upload()


def _behind(rect: Rect, eye_x: float, eye_z: float) -> Rect:
    return rect.moved(-eye_x, -eye_z).scaled(_FURTHER).moved(eye_x, eye_z)


def _quads_around(holes: list[Rect]) -> list[list[tuple[float, ...]]]:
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
