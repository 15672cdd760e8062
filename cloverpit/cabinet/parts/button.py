"""The base of a cabinet's buttons, and a plain round push button."""

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import add_light, brighten, set_shown, sprite
from cloverpit.graphics.palette import AMBER
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import Camera
from cloverpit.scene.layout import Point
from cloverpit.scene.models import finish, load_model
from cloverpit.scene.motion import approach
from cloverpit.scene.stage import Piece

_REACH = 0.1  # the clickable width, in metres


class Button:
    """Its `light`, its `lift` under the focus and the `depth` of a press ease between 0 and 1."""

    def __init__(self) -> None:
        self.usable = self.focused = False
        self.light = self.lift = self.depth = 0.0
        self._drawn: object = None

    def press(self) -> None:
        self.depth = 1.0

    def update(self, dt: float) -> None:
        self.light = approach(self.light, self._wanted_light(), 16, dt)
        self.lift = approach(self.lift, self.focused, 18, dt)
        self.depth = approach(self.depth, 0, 9, dt)
        if (appearance := (self.light, self.lift, self.depth, self._extras())) != self._drawn:
            self._drawn = appearance
            self._draw()

    def _wanted_light(self) -> float:
        return (1.0 if self.focused else 0.45) if self.usable else 0.0

    def _extras(self) -> object:
        """Whatever else `_draw` depends on."""
        return None

    def _draw(self) -> None:
        """Called only when something has changed."""
        raise NotImplementedError


class PushButton(Button):
    def __init__(self, piece: Piece, at: Point) -> None:
        super().__init__()
        self._at = at
        self._cap = finish(load_model("parts/button"), "amber")
        self._cap.reparent_to(piece.solids)
        self._cap.set_pos(at)
        self._halo = add_light(sprite(piece.decals, textures.glow(), at, 0.18, AMBER))

    def spot(self, camera: Camera) -> Rect:
        x, y, z = self._at
        return camera.pixels(Rect.around(x, z, _REACH, _REACH), y)

    def _draw(self) -> None:
        self._cap.set_scale(1 - 0.15 * self.depth, 1 - 0.7 * self.depth, 1 - 0.15 * self.depth)
        brighten(self._cap, 0.55 + 0.6 * self.light)
        self._halo.set_alpha_scale(0.7 * self.light**2)
        set_shown(self._halo, self.light)
