"""A round, lit push button."""

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import add_light, brighten, sprite
from cloverpit.graphics.palette import AMBER
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import Camera
from cloverpit.scene.layout import Point
from cloverpit.scene.models import finish, load_model
from cloverpit.scene.motion import approach
from cloverpit.scene.stage import Piece

_REACH = 0.1  # metres across that answer to the pointer


class PushButton:
    def __init__(self, piece: Piece, at: Point) -> None:
        self.usable = False
        self.focused = False
        self._at = at
        self._cap = finish(load_model("parts/button"), "amber")
        self._cap.reparent_to(piece.solids)
        self._cap.set_pos(at)
        self._halo = add_light(sprite(piece.decals, textures.glow(), at, 0.24, AMBER))
        self._light = self._depth = 0.0

    def spot(self, camera: Camera) -> Rect:
        x, y, z = self._at
        return camera.pixels(Rect.around(x, z, _REACH, _REACH), y)

    def press(self) -> None:
        self._depth = 1.0

    def update(self, dt: float) -> None:
        wanted = (1.0 if self.focused else 0.45) if self.usable else 0.0
        self._light = approach(self._light, wanted, 14, dt)
        self._depth = approach(self._depth, 0, 8, dt)
        self._cap.set_scale(1 - 0.15 * self._depth, 1 - 0.7 * self._depth, 1 - 0.15 * self._depth)
        brighten(self._cap, 0.55 + 0.6 * self._light)
        self._halo.set_alpha_scale(0.7 * self._light**2)
