"""Passes pointer, keyboard and gamepad input to a field."""

from panda3d.core import LPoint3f

from cloverpit.games.fruit.view.minigames.booths.booth import Booth
from cloverpit.games.fruit.view.minigames.booths.round import BoothRound
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH, HEIGHT
from cloverpit.games.fruit.view.minigames.lock_on import LockOn, lock_on_for
from cloverpit.games.fruit.view.minigames.rounds import AnyRound
from cloverpit.games.fruit.view.minigames.sight import Aim
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.rect import Rect
from cloverpit.scene.stage import Stage

UNIT = 0.1  # metres


class Controls:
    """Positions are window pixels. The sight follows the device that was used last."""

    def __init__(self, stage: Stage, opening: Node) -> None:
        self.live = False  # whether presses count
        self._stage, self._opening = stage, opening
        self._pixel: tuple[float, float] | None = None
        self._by_keys = False

    def attach(self, round_: AnyRound) -> None:
        self._field = round_.field
        self._keys: LockOn | Booth = (
            round_.field if isinstance(round_, BoothRound) else lock_on_for(round_)
        )

    @property
    def _origin(self) -> LPoint3f:
        return self._opening.get_pos(self._stage.piece("fruit").decals)

    def spot(self) -> Rect:
        x, _, z = self._origin
        return self._stage.camera.pixels(Rect.around(x, z, 2 * HALF_WIDTH * UNIT, HEIGHT * UNIT))

    def point(self, x: float, y: float) -> None:
        self._pixel, self._by_keys = (x, y), False
        self._field.point(*self._on_field(x, y))

    def click(self, x: float, y: float) -> None:
        self.point(x, y)
        if self.live:
            self._field.click(*self._on_field(x, y))

    def steer(self, across: float) -> None:
        self._field.steer(across)

    def use_keys(self) -> None:
        self._by_keys = True

    def nudge(self, dx: int, dz: int) -> None:
        self.use_keys()
        self._field.tap(dx)
        if self.live or isinstance(self._keys, Booth):
            self._keys.nudge(dx, dz)

    def act(self) -> None:
        self.use_keys()
        if self.live:
            self._keys.act()

    def aim(self) -> Aim:
        """The lock-on, or the pointer's position in field units."""
        if self._by_keys and isinstance(self._keys, LockOn):
            self._keys.follow()
            return self._keys
        return self._on_field(*self._pixel) if self._pixel else None

    def _on_field(self, x: float, y: float) -> tuple[float, float]:
        origin = self._origin
        across, up = self._stage.camera.on_face(x, y, origin.y)
        return (across - origin.x) / UNIT, (up - origin.z) / UNIT + HEIGHT / 2
