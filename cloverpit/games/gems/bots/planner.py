"""The `planner` bot, as its three choices. A habit replaces one of them."""

from collections.abc import Callable
from dataclasses import dataclass

from cloverpit.core.gems.actions import Action, Pull, Roll, Shift
from cloverpit.core.gems.board import Arrow
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.games.gems.bots.appraisal import Appraisal, Goal


@dataclass(frozen=True)
class Planner:
    pulls: Callable[[Appraisal, Shift | None], bool] = Appraisal.should_pull
    aims: Callable[[Appraisal], Shift | None] = Appraisal.shift_worth_spending
    rolls: Callable[[Appraisal], Arrow] = Appraisal.best_arrow

    def __call__(self, run: GemsMachine, goal: Goal) -> Action:
        seen = Appraisal(run, goal)
        shift = self.aims(seen)
        if seen.may_pull and self.pulls(seen, shift):
            return Pull()
        return shift or Roll(self.rolls(seen))
