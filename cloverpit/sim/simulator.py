"""Whole runs of any game, played by bots through the same `apply` as the window."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.machine import Bot, Ruleset
from cloverpit.core.schema import Rule
from cloverpit.sim.plan import Plan, TotalsT
from cloverpit.sim.workers import map_unordered

MAX_ACTIONS = 500_000  # in one run, in case a bot stops spinning

_BATCH_RUNS = 10
_BATCHES_PER_JOB = 8  # so that no worker is left alone with a long last batch


class _Batch(NamedTuple, Generic[TotalsT]):
    plan_index: int
    plan: Plan[TotalsT]
    run_numbers: range


def simulate(
    game: GameInfo,
    rules: Rule,
    plans: Sequence[Plan[TotalsT]],
    seed: str,
    runs: int,
    jobs: int = 1,
    keep_going: Callable[[int], bool] = lambda _done: True,
) -> list[TotalsT]:
    """The totals of `runs` runs for each plan. A run stops once it is won.

    A run's seed comes from `seed` and its number alone, so every plan has the same luck, and the
    result does not depend on `jobs`. `keep_going` is told how many runs are done in all, and can
    end the work early.
    """
    min_size = max(plan.min_batch_runs for plan in plans)
    jobs = min(jobs, len(plans) * -(-runs // min_size))
    if jobs > 1:
        size = max(min_size, min(_BATCH_RUNS, runs // (jobs * _BATCHES_PER_JOB) + 1))
    else:
        size = max(1, min_size // 10)  # small, as `keep_going` is asked only between batches
    job = _Job(game.load_ruleset, game.make_bot, rules.model_dump_json(), seed)
    totals, done = [plan.new_totals() for plan in plans], 0
    with closing(map_unordered(job.play_batch, _batches(plans, runs, size), jobs)) as results:
        for result in results:
            if result:
                plan_index, batch_totals = result
                totals[plan_index].add(batch_totals)
                done += batch_totals.runs
            if not keep_going(done):
                break
    return totals


def _batches(plans: Sequence[Plan[TotalsT]], runs: int, size: int) -> Iterator[_Batch[TotalsT]]:
    """Plans advance together, so that work which is cut short can still be compared."""
    for start in range(0, runs, size):
        for index, plan in enumerate(plans):
            yield _Batch(index, plan, range(start, min(start + size, runs)))


@dataclass(frozen=True)
class _Job:
    """What a worker is sent.

    It holds the game's loaders and not its id, since a worker has registered only the built-in
    games. The rules are JSON, since a model may have cached things that cannot be pickled.
    """

    load_ruleset: Callable[[], Ruleset[Any, Any, Any]]
    make_bot: Callable[[str, str], Bot]
    rules_json: str
    seed: str

    @cached_property
    def ruleset(self) -> Ruleset[Any, Any, Any]:
        return self.load_ruleset()

    @cached_property
    def rules(self) -> Rule:
        model: type[Rule] = self.ruleset.rules
        return model.model_validate_json(self.rules_json)

    def play_batch(self, batch: _Batch[TotalsT]) -> tuple[int, TotalsT]:
        totals = batch.plan.new_totals()
        for number in batch.run_numbers:
            self._play_run(batch.plan, number, totals)
        return batch.plan_index, totals

    def _play_run(self, plan: Plan[TotalsT], number: int, totals: TotalsT) -> None:
        seed, outline, max_spins = f"{self.seed}/{number}", self.ruleset.outline, plan.max_spins
        machine = plan.start_run(self.ruleset, self.rules, seed)
        bot = self.make_bot(plan.bots[number % len(plan.bots)], f"bot/{seed}")
        observer = plan.observer(machine, totals)
        can_be_won = outline(machine).won is not None
        for _ in range(MAX_ACTIONS):
            spins = machine.state.spins_played
            if machine.state.is_over or spins >= max_spins or (can_be_won and outline(machine).won):
                break
            machine.apply(bot.choose(machine))
            if observer and machine.state.spins_played > spins:
                observer.after_spin()
        state = machine.state
        totals.count_run(state.spins_played, state.score, outline(machine), is_over=state.is_over)
        if observer:
            observer.after_run()
