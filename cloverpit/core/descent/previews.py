"""What a trick would pay. None of these reads the seed, so they reveal nothing hidden."""

from collections.abc import Collection, Iterator

from cloverpit.core import rng
from cloverpit.core.descent.pay import Pay
from cloverpit.core.descent.reels import SHIFTS, WINDOW, StoppedReels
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
    held, strips = run.jammed.union(reels), run.strips()
    scorer = run.scorer(run.counts_after("hold", len(held)))
    window = StoppedReels(*(faces[:WINDOW] for faces in run.state.drums))
    draws = (rng.words("preview", "hold", trial, 2 * WINDOW) for trial in range(trials))
    return (scorer.total(strips.respin(window, held, words)) for words in draws)
