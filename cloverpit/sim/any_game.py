"""Whole runs of any game in the catalogue, through nothing but its ruleset and its bots."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property

from cloverpit.core.catalogue import GAMES
from cloverpit.core.machine import Machine, Setup
from cloverpit.core.schema import Rule
from cloverpit.sim.workers import share_out

# A mod may let a run go on for ever.
MAX_SPINS = 10_000
MAX_ACTIONS = 50 * MAX_SPINS

_MAX_BATCH_RUNS = 10
_BATCHES_PER_JOB = 8  # so that no worker is left alone with a long last batch


@dataclass
class Totals:
    """Whole numbers, so they add up to the same in any order."""

    scores: Counter[int] = field(default_factory=Counter)  # score: runs
    lengths: Counter[int] = field(default_factory=Counter)  # spins played: runs
    rounds: Counter[int] = field(default_factory=Counter)  # rounds cleared: runs
    verdicts: Counter[bool | None] = field(default_factory=Counter)  # `Outline.won`: runs
    unfinished: int = 0

    @property
    def runs(self) -> int:
        return self.scores.total()

    @property
    def spins(self) -> int:
        return sum(length * runs for length, runs in self.lengths.items())

    def add(self, other: "Totals") -> None:
        self.scores.update(other.scores)
        self.lengths.update(other.lengths)
        self.rounds.update(other.rounds)
        self.verdicts.update(other.verdicts)
        self.unfinished += other.unfinished


@dataclass(frozen=True)
class _Job:
    """The rules travel as JSON, since a model may have cached things that cannot be pickled."""

    game_id: str
    rules_json: str
    bot: str
    seed: str
    setup: Setup

    @cached_property
    def rules(self) -> Rule:
        model: type[Rule] = GAMES[self.game_id].ruleset.rules
        return model.model_validate_json(self.rules_json)

    def __call__(self, numbers: range) -> Totals:
        totals = Totals()
        for number in numbers:
            machine = self._play(f"{self.seed}/{number}")
            state, outline = machine.state, GAMES[self.game_id].ruleset.outline(machine)
            totals.scores[state.score] += 1
            totals.lengths[state.spins_played] += 1
            totals.rounds[outline.rounds_cleared] += 1
            totals.verdicts[outline.won] += 1
            totals.unfinished += not (state.is_over or outline.won)
        return totals

    def _play(self, seed: str) -> Machine:
        ruleset = GAMES[self.game_id].ruleset
        machine: Machine = ruleset.machine(
            self.rules, ruleset.new_run(self.rules, seed, self.setup)
        )
        bot = GAMES[self.game_id].make_bot(self.bot, f"bot/{seed}")
        can_be_won = ruleset.outline(machine).won is not None
        for _ in range(MAX_ACTIONS):
            has_ended = machine.state.is_over or machine.state.spins_played >= MAX_SPINS
            if has_ended or (can_be_won and ruleset.outline(machine).won):
                break
            machine.apply(bot.choose(machine))
        return machine


def simulate_game(
    game_id: str,
    rules: Rule,
    bot: str,
    seed: str,
    runs: int,
    setup: Setup | None = None,
    jobs: int = 1,
    keep_going: Callable[[int], bool] = lambda _done: True,
) -> Totals:
    """The result does not depend on `jobs`. A run stops once it is won.

    `keep_going` is told how many runs are done, and can end the work early.
    """
    jobs = min(jobs, runs)
    size = min(_MAX_BATCH_RUNS, runs // (jobs * _BATCHES_PER_JOB) + 1) if jobs > 1 else 1
    batches = (range(start, min(start + size, runs)) for start in range(0, runs, size))
    job = _Job(game_id, rules.model_dump_json(), bot, seed, setup or {})
    totals = Totals()
    with closing(share_out(job, batches, jobs)) as results:
        for result in results:
            if result:
                totals.add(result)
            if not keep_going(totals.runs):
                break
    return totals
