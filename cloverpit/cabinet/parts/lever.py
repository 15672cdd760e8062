"""The lever that the player sees, hears, clicks and drags."""

import math
from collections.abc import Callable

from cloverpit.cabinet.parts.hinge import LEAN, STOP, TRIP, Hinge
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import add_light, brighten, set_shown, sprite
from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import LeverMount
from cloverpit.scene.models import finish, load_model
from cloverpit.scene.motion import approach
from cloverpit.scene.physics import Physics
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Piece, Stage

_CLICK_SLACK = 6  # pixels that a click may wander before it is a drag
_TOUCHED = 4.0  # degrees that it moves as soon as it is pressed
_TOOTH = 7.0  # degrees between the ratchet's clicks


class Lever:
    def __init__(
        self,
        stage: Stage,
        piece: Piece,
        mount: LeverMount,
        effects: SoundEffects,
        on_trip: Callable[[], None] = lambda: None,
    ) -> None:
        self.physics = Physics()  # its own, so that only a lever in use costs time
        self.hinge = Hinge(self.physics, mount, self._tripped)
        self.usable = False
        self.focused = False
        self._camera = stage.camera
        self._mount = mount
        self._effects = effects
        self.on_trip = on_trip
        self._model = finish(load_model("parts/lever"), "chrome")
        self._model.reparent_to(piece.solids)
        self._ball = finish(self._model.find("**/ball"), "red")
        size = 5.5 * mount.ball_radius
        self._halo = sprite(piece.decals, textures.glow(), mount.pivot, size, (1, 0.42, 0.25, 1))
        add_light(self._halo)
        self._light = 0.0
        self._last_angle = 0.0
        self._grabbed_at: tuple[float, float] | None = None
        self._dragged = False
        self._cosmetic = False
        self._has_tripped = False  # since it was grabbed
        self._place()
        self._shine()

    def is_under(self, x: float, y: float) -> bool:
        return self.hinge.is_hit(*self._camera.ray(x, y))

    def spot(self) -> Rect:
        """The ball at rest, in window pixels."""
        x, y, z = self._ball_at(0)
        size = 2 * self._mount.ball_radius
        return self._camera.pixels(Rect.around(x, z, size, size), y)

    def outline(self) -> Rect:
        """The ball at rest and its rod, in window pixels."""
        ball = self.spot()
        return ball._replace(y1=self._camera.pixel(self._mount.pivot)[1] + ball.height / 2)

    def pull(self) -> None:
        self._effects.play("lever_ratchet")
        self._cosmetic = False
        self.hinge.pull()

    def grab(self, x: float, y: float) -> None:
        self._grabbed_at, self._dragged, self._has_tripped = (x, y), False, False
        self._cosmetic = False
        self._effects.play("lever_ratchet")
        self.drag(x, y)

    def drag(self, x: float, y: float) -> None:
        if self._grabbed_at is None:
            return
        self._dragged |= math.dist(self._grabbed_at, (x, y)) > _CLICK_SLACK
        top, bottom = (self._camera.pixel(self._ball_at(angle))[1] for angle in (0, STOP))
        self.hinge.hold(_TOUCHED + STOP * (y - self._grabbed_at[1]) / max(1.0, bottom - top))

    def release(self) -> None:
        """A click pulls it, and so does a flick that outran the hinge. A half pull springs back."""
        pulled = not self._dragged or (self.hinge.held_at or 0) > TRIP
        if pulled and self._grabbed_at is not None and not self._has_tripped:
            self.hinge.pull()
        self._grabbed_at = None
        self.hinge.let_go()

    def cancel(self) -> None:
        self._grabbed_at = None
        self.hinge.cancel()

    def swing(self) -> None:
        """Pull it without calling `on_trip`, for a skill stop, which counts at the press."""
        self._cosmetic = True
        self.hinge.pull()

    def advance(self, dt: float) -> None:
        """Move the hinge, which may trip it."""
        if not self.hinge.is_still:
            self.physics.advance(dt)

    def update(self, dt: float) -> None:
        if (angle := self.hinge.angle) != self._last_angle:
            self._sound_out(angle)
            self._last_angle = angle
            self._place()
        wanted = (1.0 if self.focused else 0.55) if self.usable else 0.0
        if self._light != wanted:
            self._light = approach(self._light, wanted, 14, dt)
            self._shine()

    def _sound_out(self, angle: float) -> None:
        if angle // _TOOTH > self._last_angle // _TOOTH >= 0:
            self._effects.play("lever_ratchet", pitch=1 + angle / 200)
        elif angle < 2 * _TOOTH <= self._last_angle:
            self._effects.play("lever_spring")

    def _place(self) -> None:
        self._model.set_transform(self.hinge.body.get_transform())
        self._halo.set_pos(self._ball_at(self._last_angle))

    def _shine(self) -> None:
        self._halo.set_alpha_scale(0.6 * self._light**2)
        set_shown(self._halo, self._light)
        brighten(self._ball, 0.65 + 0.45 * self._light)

    def _tripped(self) -> None:
        self._effects.play("lever_clunk")
        self._has_tripped = True
        cosmetic, self._cosmetic = self._cosmetic, False
        if not cosmetic:
            self.on_trip()

    def _ball_at(self, angle: float) -> tuple[float, float, float]:
        (x, y, z), length = self._mount.pivot, self._mount.length
        tilt = math.radians(LEAN + angle)
        return x, y - length * math.sin(tilt), z + length * math.cos(tilt)
