"""The decorations that have been bought for the room."""

from collections.abc import Collection
from pathlib import Path

from panda3d.core import TransparencyAttrib
from pydantic import BaseModel, TypeAdapter

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node, Quads, set_shown, upright
from cloverpit.graphics.rect import Rect
from cloverpit.scene.stage import Stage


class _Place(BaseModel):
    image: str
    rect: Rect
    y: float


class Decor:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._root = stage.piece("room").inside.attach_new_node("decor")
        self._root.set_shader(shaders.cutout())
        self._root.set_transparency(TransparencyAttrib.M_alpha)
        self._root.set_depth_write(False)
        self._hung: dict[str, Node] = {}

    def hang(self, names: Collection[str]) -> None:
        """These, and no others. A name with no picture is left out."""
        for name in self._hung.keys() - set(names):
            self._hung.pop(name).remove_node()
        if missing := [name for name in names if name not in self._hung]:
            file = Path(textures.asset("models", "decor.json").to_os_specific())
            places = TypeAdapter(dict[str, _Place]).validate_json(file.read_bytes())
            for name in filter(places.__contains__, missing):
                quad = upright(places[name].rect, y=places[name].y)
                self._hung[name] = Quads(self._root, quad, textures.read(places[name].image)).node

    def update(self, shown: bool) -> None:
        set_shown(self._root, shown)
        self._root.set_color_scale(*self._stage.light["room"], 1)
