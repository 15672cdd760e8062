"""The two simple strategies, which use every roll and never aim."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from cloverpit.core.gems.actions import Action, Roll
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.matching import likeliest
from cloverpit.games.gems.bots.appraisal import Goal

# It is given a run with at least one arrow left.
Strategy: TypeAlias = Callable[[GemsMachine, Goal], Action]


def random_roll(seed: str) -> Strategy:
    # Of Random's methods, only random() is promised to give the same in every Python.
    draw = Random(seed.encode("utf-8", "surrogatepass")).random
    return lambda run, _goal: Roll(run.state.arrows[int(draw() * len(run.state.arrows))])


def likeliest_roll(run: GemsMachine, _goal: Goal) -> Action:
    return Roll(likeliest(run.state.board, run.state.arrows))
