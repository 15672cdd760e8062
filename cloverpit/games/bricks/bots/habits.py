"""Planners with one choice fixed, which show what choosing by the situation is worth."""

from collections.abc import Callable

from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.games.bricks.bots.bots import HUMAN_ERROR_MS
from cloverpit.games.bricks.bots.planner import PlannerBot


class OneHeroBot(PlannerBot):
    """Picks its hero by one rule, and aims all three stops at it."""

    def __init__(self, seed: str, pick: Callable[[BricksMachine], str]) -> None:
        super().__init__(seed)
        self._pick = pick

    def hero(self, machine: BricksMachine) -> str | None:
        return self._pick(machine)


class OneModifierBot(PlannerBot):
    """Takes the same modifier whenever it can pay for it."""

    def __init__(self, seed: str, modifier: str | None, error_ms: float = HUMAN_ERROR_MS) -> None:
        super().__init__(seed, error_ms)
        self._modifier = modifier

    def modifiers(self, machine: BricksMachine) -> list[str | None]:
        return [self._modifier]


class OnePowerBot(PlannerBot):
    """Always uses the power at this place among those that it holds, or with None never any."""

    def __init__(self, seed: str, place: int | None) -> None:
        super().__init__(seed)
        self._place = place

    def powers(self, machine: BricksMachine) -> list[str | None]:
        held = machine.state.powers
        return [held[self._place] if held and self._place is not None else None]
