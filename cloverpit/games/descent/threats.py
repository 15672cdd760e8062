"""A boss's shown move as the player reads it: when it comes, where, and what would stop it."""

from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Hold, Nudge, Roll, TrickAction
from cloverpit.core.descent.changes import gains
from cloverpit.core.descent.changes.base import Change, Target
from cloverpit.core.descent.changes.edits import FaceEdit
from cloverpit.core.descent.changes.hexes import HexChange, HexKind
from cloverpit.core.descent.counts import MAX_COUNT, WINDOW_COUNTS
from cloverpit.core.descent.reels import SHIFTS
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.messages import Message, msg, msg_in, msg_n

AimKind: TypeAlias = HexKind | Literal["reel", "money", "spins", "debt", "pocket"]

_AIMS: dict[type[Change], AimKind] = {
    gains.MoneyChange: "money",
    gains.SpinsChange: "spins",
    gains.DebtChange: "debt",
    gains.LoseTool: "pocket",
}
STOPPED = msg_in("a boss's move", "Stopped")


class Aim(NamedTuple):
    kind: AimKind
    name: str = ""  # as in a hex


class Verdict(NamedTuple):
    text: Message
    stops: bool | None  # None if it is up to chance


def aims_of(run: DescentRun) -> list[Aim]:
    """The parts of the machine that the coming move would act on."""
    move, intent = run.coming_move, run.state.intent
    if not (move and intent):
        return []
    aimed = zip(move.does, intent.targets, strict=True)
    return list(dict.fromkeys(aim for pair in aimed for aim in _aims(run, *pair)))


def _aims(run: DescentRun, change: Change, target: Target) -> list[Aim]:
    if change.refusal(run, target):
        return []
    if isinstance(change, HexChange):
        return [Aim(change.lays, target.name)]
    if isinstance(change, FaceEdit):
        return [Aim("reel", str(place.reel)) for place in target.places]
    return [Aim(kind)] if (kind := _AIMS.get(type(change))) else []


def countdown(run: DescentRun) -> Message:
    if not (intent := run.state.intent):
        return msg("Waiting")
    if intent.is_answered:
        return STOPPED
    if run.state.phase is Phase.TRICKS and intent.spins == 1:
        return msg("After this spin")
    return msg_n("In {count:d} spin", "In {count:d} spins", intent.spins)


def verdict(run: DescentRun, trick: TrickAction | None) -> Verdict | None:
    """Whether collecting after `trick`, or now, would stop the coming move."""
    if not (move := run.coming_move):
        return None
    drums, answer = run.state.drums, move.answer
    match trick:
        case Nudge(reel, step):
            when, windows = msg("After this nudge"), [drums.nudged(reel, step)]
        case Roll(row):
            when, windows = msg("After this roll"), [drums.rolled(row, by) for by in SHIFTS]
        case Hold():
            when, windows = msg("After the respin"), [drums]
            if answer.count in WINDOW_COUNTS:
                return Verdict(msg("{when}: up to chance", when=when), None)
        case None:
            when, windows = msg("If you collect now"), [drums]
    held = len(run.jammed.union(trick.reels)) if isinstance(trick, Hold) else 0
    counts = run.counts_after(trick.kind, held) if trick else run.counts()
    reached = [previews.answer_count(run, window, counts) for window in windows]
    stopping = sum(answer.at_least <= count <= answer.at_most for count in reached)
    if stopping == len(windows):
        return Verdict(msg("{when}: stopped", when=when), True)
    if stopping:
        odds = {"some": stopping, "all": len(windows)}
        return Verdict(msg("{when}: {some:d} in {all:d} stop it", when=when, **odds), None)
    if answer.at_most < MAX_COUNT:
        return Verdict(msg("{when}: not stopped", when=when), False)
    most = max(reached)
    text = msg(
        "{when}: not stopped, {count:d} of {need:d}", when=when, count=most, need=answer.at_least
    )
    return Verdict(text, False)
