"""Whole runs of Descent under stated conditions, for the balance table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pydantic import TypeAdapter

from cloverpit.core.descent.actions import AcceptBonusRound, FinishBonusRound, Pull
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import progress
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import make_setup, new_run
from cloverpit.core.descent.state import DescentState
from cloverpit.games.descent.bots import make_bot
from cloverpit.games.descent.bots.ablation import charm_gain

_STATE = TypeAdapter(DescentState)


class Conditions(NamedTuple):
    bot: str = "planner"
    stake: int = 1
    machine: str | None = None
    tricks: bool = True
    bonus_rounds: bool = False  # takes each bonus round, and earns its whole reward
    new_profile: bool = False  # with only the charms that are open at first


class Start(NamedTuple):
    """A floor, just before its first pull."""

    charms: list[str]
    state_json: str


class Result(NamedTuple):
    won: bool
    floors: int
    spins: int
    tricks: int
    trades: int
    shelf: list[str]  # at the end
    income: dict[str, int]  # of each charm that was held
    score: int
    starts: list[Start]  # only under the plain conditions, at which charms are judged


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

    def run(self, task: tuple[Conditions, int]) -> tuple[Conditions, int, Result]:
        conditions, number = task
        rules = self._rules if conditions.tricks else self._without_tricks
        return conditions, number, play(rules, conditions, f"{self.seed}/{number}")

    def gain(self, task: tuple[str, Start]) -> tuple[str, float]:
        charm, start = task
        return charm, charm_gain(self._rules, _STATE.validate_json(start.state_json), charm)


def play(rules: DescentRules, conditions: Conditions, seed: str) -> Result:
    charms = progress(rules).charms if conditions.new_profile else None
    state = new_run(rules, seed, make_setup(conditions.stake, conditions.machine, charms))
    machine, bot = DescentMachine(rules, state), make_bot(conditions.bot, f"bot/{seed}")
    starts = []
    while not state.is_over:
        if conditions.bonus_rounds and (game := state.side_go):
            machine.apply(AcceptBonusRound())
            machine.apply(FinishBonusRound(rules.side_go.games[game].par))
        action = bot.choose(machine)
        if conditions == Conditions() and action == Pull() and not state.spins_used:
            starts.append(_start_of(state))
        machine.apply(action)
    counters = state.feats
    return Result(
        won=machine.is_won,
        floors=state.floors_cleared,
        spins=state.spins_played,
        tricks=sum(counters.get(name, 0) for name in ("nudges", "rolls", "holds")),
        trades=sum(counters.get(name, 0) for name in ("purchases", "sales", "rerolls")),
        shelf=[held.charm for held in state.shelf],
        income=state.income,
        score=state.score,
        starts=starts,
    )


def _start_of(state: DescentState) -> Start:
    lean = replace(state, pool=(), last_pay=None, income={}, feats={})  # a replay reads none
    return Start([held.charm for held in state.shelf], _STATE.dump_json(lean).decode())
