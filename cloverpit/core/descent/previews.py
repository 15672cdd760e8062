"""What a trick or a tool would do. None of these reads the seed, so they reveal nothing hidden."""

from collections.abc import Collection, Iterator

from cloverpit.core.descent.actions import Action
from cloverpit.core.descent.build import Counts
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.pay import Pay, window_reader
from cloverpit.core.descent.reels import SHIFTS, StoppedReels
from cloverpit.core.descent.run import DescentRun

_HOLD_TRIALS = 200


def nudge(run: DescentRun, reel: int, step: int) -> Pay:
    return run.scorer(run.counts_after("nudge")).pay(run.state.drums.nudged(reel, step))


def roll(run: DescentRun, row: int) -> tuple[Pay, ...]:
    """One pay for each shift. They are equally likely."""
    scorer = run.scorer(run.counts_after("roll"))
    return tuple(scorer.pay(run.state.drums.rolled(row, shift)) for shift in SHIFTS)


def hold(run: DescentRun, reels: Collection[int], trials: int = _HOLD_TRIALS) -> Iterator[int]:
    """The pays of trial respins, from the same draws every time. Their mean is an estimate."""
    held, drawn, drums = run.jammed.union(reels), run.reels(), run.state.drums.visible()
    scorer = run.scorer(run.counts_after("hold", len(held)))
    return (scorer.total(drawn.respin(drums, held, "preview", "hold", at)) for at in range(trials))


def after(run: DescentRun, *actions: Action) -> DescentMachine:
    """A copy of the run with no seed, on which actions that `check` allows have been taken."""
    tried = DescentMachine(run.rules, run.state.copy(), run.build)
    tried.state.seed = ""
    for action in actions:
        tried.carry_out(action)
    return tried


def answer_count(run: DescentRun, drums: StoppedReels, counts: Counts) -> int:
    """What this window comes to, of the count that would stop the boss's move."""
    assert run.coming_move
    wins = run.scorer(counts).wins(drums)
    return window_reader(counts.reader(None), drums, wins)(run.coming_move.answer)
