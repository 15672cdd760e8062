"""Gem Roll's bots. They see what the cabinet shows, and never the seed."""

from collections.abc import Callable
from dataclasses import replace

from cloverpit.core.gems.actions import Action, Pull
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.stages.machine import StageMachine
from cloverpit.games.gems.bots.appraisal import Goal
from cloverpit.games.gems.bots.planner import Planner
from cloverpit.games.gems.bots.strategies import Strategy, likeliest_roll, random_roll

_STRATEGIES: dict[str, Callable[[str], Strategy]] = {
    "random": random_roll,
    "greedy": lambda _seed: likeliest_roll,
    "planner": lambda _seed: Planner(),
}


class GemsBot:
    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def choose(self, machine: GemsMachine) -> Action:
        return self._choose(machine, Goal())

    def choose_in_stage(self, run: StageMachine) -> Action:
        return self._choose(run.cabinet, Goal(run.wanted, run.spins_left))

    def _choose(self, machine: GemsMachine, goal: Goal) -> Action:
        if not machine.state.arrows:
            return Pull()
        return self._strategy(GemsMachine(machine.rules, replace(machine.state, seed="")), goal)


def make_bot(name: str, seed: str) -> GemsBot:
    """`seed` is for the bot's own random choices, and does not affect the gems."""
    return GemsBot(_STRATEGIES[name](seed))
