"""Gem Roll's bots. They see the board, the lamps and the arrows, and never the seed."""

from collections.abc import Callable

from cloverpit.core.gems.actions import Action, Pull, Roll
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.games.gems.bots.planner import plan
from cloverpit.games.gems.bots.rollers import Roller, Sight, at_random, by_chance

_ROLLERS: dict[str, Callable[[str], Roller]] = {
    "random": at_random,
    "greedy": lambda _seed: by_chance,
    "planner": lambda _seed: plan,
}


class Bot:
    def __init__(self, roller: Roller) -> None:
        self._roller = roller

    def choose(self, machine: GemsMachine) -> Action:
        state, rules = machine.state, machine.rules
        if not state.arrows:
            return Pull()
        can_pull = state.money >= rules.credits.pull
        sight = Sight(rules.scoring, state.board, state.arrows, state.lamps, state.out, can_pull)
        arrow = self._roller(sight)
        return Roll(arrow) if arrow else Pull()


def make_bot(name: str, seed: str) -> Bot:
    """`seed` is for the bot's own whims. It has no bearing on the gems."""
    return Bot(_ROLLERS[name](seed))
