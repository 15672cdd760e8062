"""The guided first floor. The lesson follows from the state, so no order of play can lose it."""

from typing import Literal, TypeAlias

from cloverpit.core.descent.actions import Nudge
from cloverpit.core.descent.reels import StoppedReels
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase, Running
from cloverpit.core.store import Offer
from cloverpit.core.symbols import COLUMNS

Lesson: TypeAlias = Literal["line", "debt", "nudge", "charm", "edit", "earn", "pay"]

_NEAR_MISSES = 3  # spins that are set up for a nudge, if the player makes none


def begin(run: DescentRun) -> None:
    """Before the first floor."""
    guide, state = run.rules.guide, run.state
    assert guide
    state.began_guided = state.is_guided = True
    state.modifiers.append(Running(guide.modifier, 1, 1, None))
    if run.has("tools") and run.has("strips"):
        state.pocket.append(guide.tool)


def lesson(run: DescentRun) -> Lesson | None:
    state = run.state
    if not state.is_guided or state.phase not in (Phase.READY, Phase.TRICKS):
        return None
    if not state.spins_played:
        return "line"
    if state.phase is Phase.TRICKS:
        return "nudge" if _awaits_nudge(run) and winning_nudge(run, state.drums) else "earn"
    if state.spins_played == 1:
        return "debt"
    if not state.shelf and any(
        ware in run.rules.charms and not sold and run.price(slot) <= state.money
        for slot, (ware, sold) in enumerate(state.offers)
    ):
        return "charm"
    assert run.rules.guide
    if run.rules.guide.tool in state.pocket and not state.feats.get("edits"):
        return "edit"
    return "pay" if state.money >= run.debt else "earn"


def _awaits_nudge(run: DescentRun) -> bool:
    state = run.state
    can_nudge = run.tricks_left > 0 and run.trick_cost("nudge") <= state.charges
    return can_nudge and state.spins_played <= _NEAR_MISSES and not state.feats.get("nudges")


def winning_nudge(run: DescentRun, drums: StoppedReels) -> Nudge | None:
    """The one that gains most, if any gains."""
    scorer = run.scorer(run.counts_after("nudge"))
    free = (reel for reel in range(COLUMNS) if reel not in run.jammed)
    pays = {
        Nudge(reel, step): scorer.total(drums.nudged(reel, step))
        for reel in free
        for step in (1, -1)
    }
    best = max(pays, key=pays.__getitem__, default=None)
    return best if best and pays[best] > run.scorer().total(drums) else None


def is_set_up(run: DescentRun) -> bool:
    """Whether the next spin is drawn again until it suits the lesson."""
    if not run.state.is_guided or run.build.items.sure_win:
        return False
    return not run.state.spins_played or _awaits_nudge(run)


def suits(run: DescentRun, drums: StoppedReels) -> bool:
    """First one plain row, and then a loss that a nudge turns into a win."""
    scorer = run.scorer()
    if scorer.bite(drums):
        return False
    wins = scorer.wins(drums)
    if run.state.spins_played:
        return not wins and winning_nudge(run, drums) is not None
    return len(wins) == 1 and wins[0].payline.shape == "row" and not wins[0].run.wilds


def offer_charm(run: DescentRun) -> None:
    state, guide = run.state, run.rules.guide
    if state.is_guided and guide and not state.shelf and Offer(guide.charm) not in state.offers:
        state.offers[:1] = [Offer(guide.charm)]
