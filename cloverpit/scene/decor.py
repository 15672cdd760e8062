"""The decorations that have been bought for the room."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

from panda3d.core import TransparencyAttrib
from pydantic import TypeAdapter

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node, Quads, set_shown, upright
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import DISTANCE, EYE_HEIGHT, Shot
from cloverpit.scene.layout import Panel
from cloverpit.scene.stage import Stage

_CLOSE_UP = 2.2  # metres a side
_MAX_HEIGHT = 3.3  # above this the room fades out


class _Place(Panel):
    image: str


@cache
def _places() -> dict[str, _Place]:
    file = Path(textures.asset("models", "decor.json").to_os_specific())
    return TypeAdapter(dict[str, _Place]).validate_json(file.read_bytes())


class Decor:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._root = stage.piece("room").inside.attach_new_node("decor")
        self._root.set_shader(shaders.cutout())
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._root.set_depth_write(False)
        self._hung: dict[str, Node] = {}

    def hang(self, names: Collection[str]) -> None:
        """Show only these decorations. A name with no picture is left out."""
        for name in self._hung.keys() - set(names):
            self._hung.pop(name).remove_node()
        for name in names:
            if name not in self._hung and (place := _places().get(name)):
                quad = upright(place.rect, y=place.y)
                self._hung[name] = Quads(self._root, quad, textures.read(place.image)).node

    def close_up(self, name: str, hall: Shot) -> Shot:
        """A shot of one decoration from the hall's eye, so that it looks as it will there."""
        if not (place := _places().get(name)):
            return hall
        (x, z), shrink = place.rect.centre, DISTANCE / (DISTANCE + place.y)
        x, z = hall.eye_x + (x - hall.eye_x) * shrink, EYE_HEIGHT + (z - EYE_HEIGHT) * shrink
        z = min(z, _MAX_HEIGHT - _CLOSE_UP / 2)
        return hall._replace(subject=Rect.around(x, z, _CLOSE_UP, _CLOSE_UP))

    def update(self, shown: bool) -> None:
        set_shown(self._root, shown)
        self._root.set_color_scale(*self._stage.light["room"], 1)
