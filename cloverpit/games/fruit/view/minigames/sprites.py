"""The minigames' sprites: one texture atlas, redrawn in each frame with one draw call."""

import json
from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import COLOUR, CORNERS, UV, VERTEX_SIZE, Node, Quads
from cloverpit.graphics.palette import WHITE, Colour
from cloverpit.paths import asset_path

FIGURE_PITCH = 0.5  # of a figure's height


class Atlas:
    def __init__(self) -> None:
        self.texture: Texture = textures.read("fruit/field/sprites.png")
        listing = asset_path("textures", "fruit", "field", "sprites.json")
        places = json.loads(listing.read_bytes())
        self.numbers = {name: number for number, name in enumerate(places)}
        rects = np.array([place["rect"] for place in places.values()])
        pixels = np.array([place["pixels"] for place in places.values()])[:, (0, 3, 2, 1)]
        self.corners, at = (
            edges[:, None, :2] + CORNERS * (edges[:, None, 2:] - edges[:, None, :2])
            for edges in (rects, pixels)
        )
        self.uvs = (0, 1) + at / (self.texture.get_x_size(), -self.texture.get_y_size())
        # It is stretched into bars, which would smear its edges.
        self.uvs[self.numbers["block"]] = self.uvs[self.numbers["block"]].mean(0)


@cache
def atlas() -> Atlas:
    return Atlas()


class SpriteBatch:
    """`draw` what the frame has, back to front, then `flush`. It holds `capacity` sprites."""

    def __init__(self, parent: Node, capacity: int) -> None:
        self._atlas = atlas()
        self._quads = Quads(parent, np.zeros((capacity, 4, VERTEX_SIZE)), self._atlas.texture)
        self.node = self._quads.node
        self._rows: list[tuple[float, ...]] = []

    def draw(
        self,
        name: str,
        x: float,
        z: float,
        size: float = 1,
        colour: Colour = WHITE,
        *,
        angle: float = 0,
        length: float = 1,
        squash: float = 1,
    ) -> None:
        """`length` stretches it before it is turned clockwise, and `squash` flattens it after."""
        number = self._atlas.numbers[name]
        self._rows.append((number, x, z, size * length, size, angle, squash, *colour))

    def bar(self, x0: float, x1: float, z: float, height: float, colour: Colour) -> None:
        if x1 > x0:
            self.draw("block", (x0 + x1) / 2, z, height, colour, length=(x1 - x0) / height)

    def figures(self, text: str, x: float, z: float, size: float, colour: Colour) -> None:
        for place, figure in enumerate(text):
            self.draw(
                figure, x + (place - (len(text) - 1) / 2) * size * FIGURE_PITCH, z, size, colour
            )

    def flush(self) -> None:
        vertices = self._quads.vertices
        rows = np.array(self._rows[: len(vertices)], np.float32).reshape(-1, 11)
        self._rows.clear()
        numbers, used = rows[:, 0].astype(int), vertices[: len(rows)]
        x, z = (self._atlas.corners[numbers] * rows[:, None, 3:5]).transpose(2, 0, 1)
        turn, squash = np.radians(rows[:, 5:6]), rows[:, 6:7]
        cos, sin = np.cos(turn), np.sin(turn)
        used[..., 0] = rows[:, 1:2] + (x * cos + z * sin) / squash
        used[..., 2] = rows[:, 2:3] + (z * cos - x * sin) * squash
        used[..., UV] = self._atlas.uvs[numbers]
        used[..., COLOUR] = rows[:, None, 7:]
        vertices[len(rows) :] = 0
        self._quads.upload()
