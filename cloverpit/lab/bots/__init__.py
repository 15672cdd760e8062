"""Players that see only what a person would see."""

from collections.abc import Callable
from typing import TypeAlias

from cloverpit.core.pit.actions import Action, Buy, CashOut, Continue, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase
from cloverpit.lab.bots import greedy, planner
from cloverpit.lab.bots.impulse import ImpulseShopper
from cloverpit.lab.bots.view import View, view_of

# Names the slot to buy, or None to spin.
Shopper: TypeAlias = Callable[[View], int | None]

SHOPPERS: dict[str, Callable[[str], Shopper]] = {
    "random": ImpulseShopper,
    "greedy": lambda _seed: greedy.shop,
    "planner": lambda _seed: planner.shop,
}

_PULL, _CONTINUE = Pull(), Continue()


class Bot:
    """Always continues, so bots differ only in how they shop.

    The shopper gets a `View` and never the machine, whose seed would tell it every spin to come.
    """

    def __init__(self, shopper: Shopper) -> None:
        self._shopper = shopper

    def choose(self, machine: PitMachine) -> Action:
        if machine.state.phase is Phase.WIN:
            return CashOut() if machine.check(_CONTINUE) else _CONTINUE
        slot = self._shopper(view_of(machine))
        return _PULL if slot is None else Buy(slot)


def make_bot(name: str, seed: str) -> Bot:
    """`seed` is for the bot's own whims. It has no bearing on the reels."""
    return Bot(SHOPPERS[name](seed))
