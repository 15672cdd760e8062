"""A boss's turns: it shows a move, the player has some spins to answer, and then it acts."""

from collections.abc import Callable, Iterable, Mapping
from typing import assert_never

from cloverpit.core.descent.counters import record
from cloverpit.core.descent.counts import Measure
from cloverpit.core.descent.encounters import Boss, Trait
from cloverpit.core.descent.events import Event, MoveAnswered, MoveMade, MoveShown
from cloverpit.core.descent.firing import Firing
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Intent
from cloverpit.core.descent.strips import stacks
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import msg

_WHOLE = 100  # how far a build can lean on one trait
_PER_STACK, _PER_TOOL = 12, 30


def begin(run: DescentRun, boss: str | None) -> list[Event]:
    state = run.state
    state.boss, state.intent, state.hexes, state.moves_shown = boss, None, (), ()
    if boss and boss not in state.bosses_met:
        state.bosses_met += (boss,)
    return _show_move(run) if boss else []


def _show_move(run: DescentRun) -> list[Event]:
    """It prefers a move that it has shown least, and then one against the build's strength."""
    state, boss = run.state, run.boss
    assert boss
    for at in sorted(range(len(boss.moves)), key=lambda at: _rank(run, boss, at)):
        changes = boss.moves[at].does
        targets = tuple(change.aim(run) for change in changes)
        if not changes[0].refusal(run, targets[0]):
            state.intent = Intent(at, targets, run.pace_of(boss))
            state.moves_shown += (at,)
            state.draws += 1
            return [MoveShown(state.intent)]
    state.intent = None  # it waits until it has something to act on
    return []


def _rank(run: DescentRun, boss: Boss, at: int) -> tuple[int, int]:
    against = boss.moves[at].against
    return run.state.moves_shown.count(at), -leaning(run, against) if against else 0


def leaning(run: DescentRun, trait: Trait) -> int:
    """How much the build relies on something, from 0 to about 100."""
    state = run.state
    match trait:
        case "charm":
            return _top_share(state.income, run.loadout.charms)
        case "symbol":
            return _top_share(state.symbol_income, state.symbol_income)
        case "line":
            return _top_share(state.line_income, run.build.lines)
        case "tricks":
            played = sum(state.feats.get(name, 0) for name in ("nudges", "rolls", "holds"))
            return _WHOLE * played // max(1, state.spins_played)
        case "stacks":
            return min(_WHOLE, _PER_STACK * sum(map(stacks, state.strips or ())))
        case "pocket":
            return _PER_TOOL * len(state.pocket)
        case _:
            assert_never(trait)


def _top_share(income: Mapping[str, int], names: Iterable[str]) -> int:
    earned = [income.get(name, 0) for name in names]
    return _WHOLE * max(earned, default=0) // max(1, sum(earned))


def is_answered_by(run: DescentRun, read: Callable[[Measure], int]) -> bool:
    """Whether a spin with these counts would stop the move that is on its way."""
    move = run.coming_move
    return move is not None and move.answer.holds(read)


def after_spin(run: DescentRun, is_answered: bool) -> list[Event]:
    state, events = run.state, list[Event]()
    if not (boss := run.boss):
        return events
    if not (intent := state.intent):
        return _show_move(run)
    is_stopped = intent.is_answered or is_answered
    state.intent = intent = intent._replace(spins=intent.spins - 1, is_answered=is_stopped)
    if is_answered:
        record(state.feats, "answers")
        events.append(MoveAnswered(intent, "spin", state.money))
    if intent.spins:
        return events
    if not is_stopped:
        assert state.boss
        events.append(MoveMade(intent))
        firing = Firing(run, Source("boss", state.boss), events)
        firing.make(boss.moves[intent.move].does, intent.targets)
    state.intent = None
    return events + (_show_move(run) if state.spins_left else [])


def check_bribe(run: DescentRun) -> Refusal | None:
    if not run.coming_move:
        return Refusal(msg("No boss threatens you."))
    if (price := run.bribe_price) is None:
        return Refusal(msg("This one takes no bribes."))
    if (short := price - run.state.money) > 0:
        return Refusal(msg("You need {short:money} more.", short=short))
    return None


def bribe(run: DescentRun) -> list[Event]:
    state, price = run.state, run.bribe_price
    assert state.intent and price is not None
    state.money -= price
    record(state.feats, "bribes")
    state.intent = state.intent._replace(is_answered=True)
    return [MoveAnswered(state.intent, "bribe", state.money)]
