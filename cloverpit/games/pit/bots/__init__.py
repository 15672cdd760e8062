"""Classic's bots. They see only what a person would see."""

from collections.abc import Callable

from cloverpit.core.pit.actions import Action, Buy, CashOut, Continue, Pull, Reroll
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase
from cloverpit.games.pit.bots.greedy import GreedyShopper
from cloverpit.games.pit.bots.planner import Planner
from cloverpit.games.pit.bots.random_shopper import RandomShopper
from cloverpit.games.pit.bots.view import Shopper, view_of

SHOPPERS: dict[str, Callable[[str], Shopper]] = {
    "random": RandomShopper,
    "greedy": lambda _seed: GreedyShopper(),
    "planner": lambda _seed: Planner(),
}

_MAX_SHOPPING_MONEY = 10**150  # only a mod gets here; more would overflow a float
_PULL, _CONTINUE = Pull(), Continue()


class Bot:
    """The shopper gets a `View` and never the machine, whose seed predicts every spin.

    With no shopper, the bot only spins.
    """

    def __init__(self, shopper: Shopper | None = None) -> None:
        self._shopper = shopper

    def choose(self, machine: PitMachine) -> Action:
        if machine.state.phase is Phase.WIN:
            return CashOut() if machine.check(_CONTINUE) else _CONTINUE
        if self._shopper and self._shopper.browses() and machine.state.money < _MAX_SHOPPING_MONEY:
            view = view_of(machine)
            if (slot := self._shopper.pick(view)) is not None:
                return Buy(slot)
            if view.can_reroll and self._shopper.rerolls(view):
                return Reroll()
        return _PULL


def make_bot(name: str, seed: str) -> Bot:
    """`seed` is for the bot's own random choices, not the reels. The bot "none" only spins."""
    return Bot(None if name == "none" else SHOPPERS[name](seed))
