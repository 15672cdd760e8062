"""Gem Roll's bots. They see the board, the lamps and the arrows, and never the seed."""

from collections.abc import Callable

from cloverpit.core.gems.actions import Action, Pull, Roll
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.games.gems.bots.planner import plan
from cloverpit.games.gems.bots.strategies import Observation, Strategy, likeliest_roll, random_roll

_STRATEGIES: dict[str, Callable[[str], Strategy]] = {
    "random": random_roll,
    "greedy": lambda _seed: likeliest_roll,
    "planner": lambda _seed: plan,
}


class GemsBot:
    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def choose(self, machine: GemsMachine) -> Action:
        state, rules = machine.state, machine.rules
        if not state.arrows:
            return Pull()
        can_pull = state.money >= rules.credits.pull
        seen = Observation(
            rules.scoring, state.board, state.arrows, state.lamps, state.out, can_pull
        )
        arrow = self._strategy(seen)
        return Roll(arrow) if arrow else Pull()


def make_bot(name: str, seed: str) -> GemsBot:
    """`seed` is for the bot's own random choices, and does not affect the gems."""
    return GemsBot(_STRATEGIES[name](seed))
