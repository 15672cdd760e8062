"""Whole runs of Descent under stated conditions, for the balance table."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cloverpit.core.descent.actions import AcceptSideGo, FinishSideGo
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import progress
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import make_setup, new_run
from cloverpit.lab.descent import make_bot


class Conditions(NamedTuple):
    bot: str = "planner"
    stake: int = 1
    machine: str | None = None
    tricks: bool = True
    side_goes: bool = False  # takes each one, and earns its whole reward
    new_profile: bool = False  # with only the charms that are open at first


class Result(NamedTuple):
    won: bool
    floors: int
    spins: int
    tricks: int
    trades: int
    shelf: list[str]  # at the end
    income: dict[str, int]  # of each charm that was held
    score: int


@dataclass(frozen=True)
class Study:
    """The rules travel as JSON, since they cache things that cannot be pickled."""

    rules_json: str
    seed: str

    @cached_property
    def _rules(self) -> DescentRules:
        return DescentRules.model_validate_json(self.rules_json)

    @cached_property
    def _without_tricks(self) -> DescentRules:
        rules = DescentRules.model_validate_json(self.rules_json)
        return rules.model_copy(update={"tricks": rules.tricks.model_copy(update={"per_spin": 0})})

    def __call__(self, task: tuple[Conditions, int]) -> tuple[Conditions, int, Result]:
        conditions, number = task
        rules = self._rules if conditions.tricks else self._without_tricks
        return conditions, number, play(rules, conditions, f"{self.seed}/{number}")


def play(rules: DescentRules, conditions: Conditions, seed: str) -> Result:
    charms = progress(rules, []).charms if conditions.new_profile else None
    state = new_run(rules, seed, make_setup(conditions.stake, conditions.machine, charms))
    machine, bot = DescentMachine(rules, state), make_bot(conditions.bot, f"bot/{seed}")
    while not state.is_over:
        if conditions.side_goes and (game := state.side_go):
            machine.apply(AcceptSideGo())
            machine.apply(FinishSideGo(rules.side_go.games[game].par))
        machine.apply(bot.choose(machine))
    feats = state.feats
    return Result(
        won=machine.is_won,
        floors=state.floors_cleared,
        spins=state.spins_played,
        tricks=sum(feats.get(feat, 0) for feat in ("nudges", "rolls", "holds")),
        trades=sum(feats.get(feat, 0) for feat in ("purchases", "sales", "rerolls")),
        shelf=[held.charm for held in state.shelf],
        income=state.income,
        score=state.score,
    )
