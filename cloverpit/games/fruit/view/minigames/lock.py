"""The sight that keys and gamepads use in place of a pointer. It locks on to one fruit."""

import math

from cloverpit.games.fruit.view.minigames.fields.clicker import ClickerField
from cloverpit.games.fruit.view.minigames.fields.field import Falling
from cloverpit.games.fruit.view.minigames.fields.sorter import SorterField
from cloverpit.games.fruit.view.minigames.round import Round

_LINGER = 350  # ticks that the sight stays on a fruit after a push, in case another follows
_TOO_LOW = 1.9  # to be worth a push
_TARGET_LURE = 0.35  # a target seems this much nearer, as a hop is slower than a pointer


class Lock:
    """It does nothing in a game that is steered."""

    def __init__(self, played: Round) -> None:
        self.fruit: Falling | None = None
        self.at = (0.0, 4.5)
        self._round, self._field = played, played.field

    def nudge(self, dx: int, dz: int) -> None:
        """An arrow was pressed."""

    def act(self) -> None:
        """The button was pressed."""

    def follow(self) -> None:
        if self.fruit not in self._field.fruit:
            self.fruit = None
        if self.fruit:
            self.at = self.fruit.x, self.fruit.z


class HoppingLock(Lock):
    """Arrows hop from fruit to fruit, and the button clicks.

    It never moves on by itself, so a late press cannot hit a fruit that was not chosen.
    """

    def nudge(self, dx: int, dz: int) -> None:
        self.follow()
        self.fruit = self.next_toward(dx, dz) or self.fruit
        self.follow()

    def next_toward(self, dx: int, dz: int) -> Falling | None:
        """The nearest that way, with those in line preferred."""

        def cost(fruit: Falling) -> tuple[bool, float]:
            x, z = fruit.x - self.at[0], fruit.z - self.at[1]
            ahead, aside = x * dx + z * dz, abs(x * dz - z * dx)
            wanted = self._round.schedule.is_target(fruit.drop.fruit, self._round.tick)
            return ahead <= 0, math.hypot(ahead, 1.8 * aside) * (_TARGET_LURE if wanted else 1)

        others = [fruit for fruit in self._field.in_view() if fruit is not self.fruit]
        best = min(others, key=cost, default=None)
        return None if best and self.fruit and cost(best)[0] else best

    def act(self) -> None:
        self.follow()
        if self.fruit:
            self._field.click(*self.at)


class PushingLock(Lock):
    """It goes to the lowest fruit that is astray. Arrows push that, and the button moves on."""

    def __init__(self, played: Round, field: SorterField) -> None:
        super().__init__(played)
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
        astray = [its for its in field.in_view() if its.z > _TOO_LOW and not field.is_homing(its)]
        if self.fruit is None or (self.fruit not in astray and not held):
            self.fruit = min(astray, key=lambda fruit: fruit.z, default=self.fruit)
            self._chosen = False


def lock_for(played: Round) -> Lock:
    field = played.field
    if isinstance(field, SorterField):
        return PushingLock(played, field)
    return HoppingLock(played) if isinstance(field, ClickerField) else Lock(played)
