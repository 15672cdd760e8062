"""Which of his lines the Collector has for what has just happened.

Each set of lines is read by a count that only rises in a run, such as the floor or the number of
edits. So no line comes twice, even in a run that was saved and taken up again.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core import rng
from cloverpit.core.descent import events as ev
from cloverpit.core.descent.progress import Progress
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import TrailPoint
from cloverpit.core.messages import Message
from cloverpit.games.descent import collector_lines as lines

Manner: TypeAlias = Literal["plain", "greeting", "gloating", "dealing", "stung"]

_DRY_SPINS = 3
_FAVOURITE = 3  # earlier runs in which a charm was held
_DEEP_LANDING = 5  # where he tells more, to those who have won


class Remark(NamedTuple):
    line: Message
    manner: Manner


class _Cue(NamedTuple):
    lines: Sequence[Message]
    number: int  # from 1; past the last line he is silent
    manner: Manner = "plain"
    ware: str = ""


def is_record(pay: int, best: int, debt: int) -> bool:
    """Pays grow all through a run, so one must also stand out to count."""
    return best > 0 and 2 * pay > 3 * best and 2 * pay >= debt


def greeting(memory: Progress) -> Remark:
    """For the start of a run."""
    if not memory.runs:
        return Remark(lines.FIRST_GREETING, "greeting")
    own = lines.GREETINGS_AFTER_A_WIN if memory.wins else lines.GREETINGS
    return Remark(_filled(own[(memory.runs - 1) % len(own)], runs=memory.runs), "greeting")


def remark_on(
    events: Sequence[ev.Event], run: DescentRun, memory: Progress | None
) -> Remark | None:
    """`run` is as `events` left it. The last of them that he has a line for is answered."""
    for event in reversed(events):
        for cue in _cues(event, run, memory):
            if 0 < cue.number <= len(cue.lines):
                dice = rng.words(run.state.seed, "remarks", 0, len(cue.lines))
                line = rng.pick(cue.lines, dice)[cue.number - 1]
                if cue.ware:
                    line = _filled(line, name=run.rules.ware_name(cue.ware))
                return Remark(line, cue.manner)
    return None


def _filled(line: Message, **values: Message | int) -> Message:
    return line._replace(values=tuple(values.items()))


def _cues(event: ev.Event, run: DescentRun, memory: Progress | None) -> Iterator[_Cue]:
    state, feats = run.state, run.state.feats
    match event:
        case ev.Counted(pay=pay):
            yield from _after_spin(run, is_bitten=pay.bite > 0)
        case ev.Bought(item=ware) if ware in run.rules.charms:
            if memory and memory.held.get(ware, 0) >= _FAVOURITE:
                yield _Cue(lines.FAVOURITE, _every(3, feats["purchases"]), ware=ware)
            yield _Cue(lines.BOUGHT, _every(2, feats["purchases"]), "dealing", ware)
        case ev.Sold(charm=ware):
            yield _Cue(lines.SOLD, _every(2, feats["sales"]), "gloating", ware)
        case ev.Edited() if event.source.origin != "boss":
            yield _Cue(lines.EDITED, _every(2, feats["edits"]), "stung")
        case ev.MoveAnswered(by="spin"):
            yield _Cue(lines.ANSWERED, feats["answers"], "stung")
        case ev.MoveAnswered(by="bribe"):
            yield _Cue(lines.BRIBED, feats["bribes"], "dealing")
        case ev.MoveMade() if (
            state.intent and len(state.moves_shown) == 2 and not state.finale_phase
        ):
            yield _Cue(lines.MOVE_MADE, state.floor, "gloating")
        case ev.PhaseBegan(phase=phase):
            yield _Cue(lines.PHASES[phase - 1 : phase], 1, "stung")
        case ev.FloorReached(boss=str(boss)) if memory and memory.ended_by.get(boss):
            yield _Cue(lines.OLD_ENEMY, state.floor // 2 * (state.floor % 2 == 0), "gloating")
        case ev.LeftBehind() if not state.finale_phase:
            yield _Cue(lines.LEFT_BEHIND, state.floor - 1, "gloating")
        case ev.LandingReached(floor=floor):
            if memory and floor == 1:
                yield _Cue(lines.STORY[memory.runs : memory.runs + 1], 1)
            if memory and floor == _DEEP_LANDING:
                yield _Cue(lines.DEEP_STORY[memory.wins : memory.wins + 1], 1)
            yield _Cue(lines.LANDING, floor, "dealing")
        case ev.DoorEntered(door=door) if door.kind == "event":
            yield _Cue(lines.DEAL, len(state.events_met), "dealing")
        case ev.Chosen(won=True):
            yield _Cue(lines.GAMBLE_WON, len(state.events_met), "stung")
        case ev.Chosen(won=False):
            yield _Cue(lines.GAMBLE_LOST, len(state.events_met), "gloating")
        case ev.GameOver():
            yield _Cue(lines.LOST, 1, "gloating")


def _after_spin(run: DescentRun, is_bitten: bool) -> Iterator[_Cue]:
    state, trail = run.state, run.state.trail
    if run.is_paid or not trail:
        return
    here = [point for point in trail if point.floor == state.floor]
    covered = [point.money >= point.debt for point in here]
    if covered[-1] and sum(covered) == 1 and not run.finale_phase:
        if not state.spins_left:
            yield _Cue(lines.SAVED, state.floor, "stung")
        else:
            yield _Cue(lines.COVERED, state.floor, "stung")
    if (records := _records(trail))[-1]:
        yield _Cue(lines.RECORD, sum(records), "stung")
    if is_bitten:
        yield _Cue(lines.BITTEN, state.feats["bites"], "gloating")
    if state.losses == _DRY_SPINS:
        runs = (list(spins) for won, spins in groupby(trail, lambda one: one.pay > 0) if not won)
        yield _Cue(lines.DRY, sum(len(spins) >= _DRY_SPINS for spins in runs), "gloating")
    if len(here) == run.rules.run.spins - 2 and state.spins_left < 4 and not covered[-1]:
        yield _Cue(lines.CLOSE, state.floor, "gloating")


def _records(trail: Sequence[TrailPoint]) -> list[bool]:
    bests = accumulate((point.pay for point in trail), max, initial=0)
    return [is_record(one.pay, best, one.debt) for one, best in zip(trail, bests, strict=False)]


def _every(nth: int, count: int) -> int:
    """For things that happen too often to be remarked on each time."""
    return count // nth + 1 if count % nth == 1 else 0
