"""The sight that keys and gamepads use in place of a pointer. It locks on to one fruit."""

import math

from cloverpit.games.fruit.view.minigames.field_round import FieldRound
from cloverpit.games.fruit.view.minigames.fields.clicker import ClickerField
from cloverpit.games.fruit.view.minigames.fields.field import FallingFruit
from cloverpit.games.fruit.view.minigames.fields.sorter import SorterField

_LINGER = 350  # ticks that the sight stays on a fruit after a push, in case another follows
_TOO_LOW = 1.9  # fruit below this height is not worth a push
_TARGET_BIAS = 0.35  # a target seems this much nearer, as a hop is slower than a pointer


class LockOn:
    """This base does nothing, and serves Fruit Catcher, whose basket is steered."""

    def __init__(self, round_: FieldRound) -> None:
        self.fruit: FallingFruit | None = None
        self.at = (0.0, 4.5)
        self._round, self._field = round_, round_.field

    def nudge(self, dx: int, dz: int) -> None:
        """An arrow was pressed."""

    def act(self) -> None:
        """The button was pressed."""

    def follow(self) -> None:
        if self.fruit not in self._field.fruit:
            self.fruit = None
        if self.fruit:
            self.at = self.fruit.x, self.fruit.z


class HoppingLockOn(LockOn):
    """Arrows hop from fruit to fruit, and the button clicks.

    It never moves on by itself, so a late press cannot hit a fruit that was not chosen.
    """

    def nudge(self, dx: int, dz: int) -> None:
        self.follow()
        self.fruit = self.next_toward(dx, dz) or self.fruit
        self.follow()

    def next_toward(self, dx: int, dz: int) -> FallingFruit | None:
        """The nearest fruit in that direction, preferring those in line with it."""

        def cost(fruit: FallingFruit) -> tuple[bool, float]:
            x, z = fruit.x - self.at[0], fruit.z - self.at[1]
            ahead, aside = x * dx + z * dz, abs(x * dz - z * dx)
            wanted = self._round.schedule.is_target(fruit.drop.fruit, self._round.tick)
            return ahead <= 0, math.hypot(ahead, 1.8 * aside) * (_TARGET_BIAS if wanted else 1)

        others = [fruit for fruit in self._field.in_view() if fruit is not self.fruit]
        best = min(others, key=cost, default=None)
        return None if best and self.fruit and cost(best)[0] else best

    def act(self) -> None:
        self.follow()
        if self.fruit:
            self._field.click(*self.at)


class PushingLockOn(LockOn):
    """Locks on to the lowest fruit off course. Arrows push it, and the button takes another."""

    def __init__(self, round_: FieldRound, field: SorterField) -> None:
        super().__init__(round_)
        self._sorter = field
        self._pushed_at = 0
        self._chosen = False  # by the button, so it stays until it is pushed

    def nudge(self, dx: int, dz: int) -> None:
        self.follow()
        if self.fruit:
            self._sorter.push(self.fruit, dx, dz)
            self._pushed_at, self._chosen = self._field.tick, False

    def act(self) -> None:
        self.follow()
        if fruit := self._field.in_view():
            after = fruit.index(self.fruit) + 1 if self.fruit in fruit else 0
            self.fruit, self._chosen = fruit[after % len(fruit)], True

    def follow(self) -> None:
        super().follow()
        field = self._sorter
        held = self._chosen or field.tick - self._pushed_at < _LINGER
        astray = [
            fruit for fruit in field.in_view() if fruit.z > _TOO_LOW and not field.is_homing(fruit)
        ]
        if self.fruit is None or (self.fruit not in astray and not held):
            self.fruit = min(astray, key=lambda fruit: fruit.z, default=self.fruit)
            self._chosen = False


def lock_on_for(round_: FieldRound) -> LockOn:
    field = round_.field
    if isinstance(field, SorterField):
        return PushingLockOn(round_, field)
    return HoppingLockOn(round_) if isinstance(field, ClickerField) else LockOn(round_)
