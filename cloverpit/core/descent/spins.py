"""One spin: the pull, the tricks, and the counting of the pay."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import assert_never

from cloverpit.core import rng
from cloverpit.core.descent import bosses, guide, shop
from cloverpit.core.descent.actions import Hold, Nudge, Roll, TrickAction
from cloverpit.core.descent.counters import RunCounter, record
from cloverpit.core.descent.effects.triggered import Trigger
from cloverpit.core.descent.events import (
    Bitten,
    Counted,
    EffectEnded,
    Event,
    ModifierEnded,
    Nudged,
    Respun,
    Rolled,
    Spun,
)
from cloverpit.core.descent.firing import Firing
from cloverpit.core.descent.income import add_income
from cloverpit.core.descent.parts import Trick
from cloverpit.core.descent.pay import Pay, Win, window_reader
from cloverpit.core.descent.reels import SHIFTS, StoppedReels
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import DescentState, Phase, TrailPoint
from cloverpit.core.descent.triggers import fire
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import Message, msg, msg_n
from cloverpit.core.symbols import COLUMNS, ROWS

_COUNTER_OF: dict[str, RunCounter] = {"nudge": "nudges", "roll": "rolls", "hold": "holds"}


def pull(run: DescentRun) -> list[Event]:
    state = run.state
    if guide.is_set_up(run):
        _spin_until(run, partial(guide.suits, run))
    else:
        _spin_until(run, run.scorer().total if run.build.items.sure_win else lambda _: True)
    state.spins_left -= 1
    state.lasting += tuple(charm for charm in run.build.costly if charm not in state.lasting)
    state.phase, state.side_go = Phase.TRICKS, None
    return [Spun(state.drums, state.spins_left)]


def _spin_until(run: DescentRun, suits: Callable[[StoppedReels], object]) -> None:
    """The last draw stands if none suits."""
    state, reels = run.state, run.reels()
    state.drums = reels.spin(state.seed, "reels", state.spins_played)
    for attempt in range(1, run.rules.reels.sure_win_draws):
        if suits(state.drums):
            break
        state.drums = reels.spin(state.seed, f"reels {attempt}", state.spins_played)


def check_trick(run: DescentRun, action: TrickAction) -> Refusal | None:
    reels = range(COLUMNS)
    match action:
        case Nudge(reel, step) if reel not in reels or step not in (-1, 1):
            return Refusal(msg("A nudge moves one of the five reels by one step."))
        case Nudge(reel, _) if reel in run.jammed:
            return Refusal(msg("That reel is jammed."))
        case Roll(row) if row not in range(ROWS):
            return Refusal(msg("There is no such row."))
        case Hold(held) if not set(held) <= set(reels):
            return Refusal(msg("There is no such reel."))
        case Hold(held) if len(run.jammed.union(held)) == COLUMNS:
            return Refusal(msg("Leave a reel free to spin."))
    if (cost := run.trick_cost(action.kind)) > run.state.charges:
        return Refusal(_too_few_charges(action.kind, cost, run.state.charges))
    return None


def _too_few_charges(trick: Trick, cost: int, held: int) -> Message:
    match trick:
        case "nudge":
            return msg_n(
                "A nudge takes {count} charge, and you have {held}.",
                "A nudge takes {count} charges, and you have {held}.",
                cost,
                held=held,
            )
        case "roll":
            return msg_n(
                "A roll takes {count} charge, and you have {held}.",
                "A roll takes {count} charges, and you have {held}.",
                cost,
                held=held,
            )
        case "hold":
            return msg_n(
                "A hold takes {count} charge, and you have {held}.",
                "A hold takes {count} charges, and you have {held}.",
                cost,
                held=held,
            )
        case _:
            assert_never(trick)


def play_trick(run: DescentRun, action: TrickAction) -> list[Event]:
    state, reels = run.state, run.reels()
    stream = f"{action.kind} {len(state.tricks)}"
    state.charges -= run.trick_cost(action.kind)
    state.tricks.append(action.kind)
    record(state.feats, _COUNTER_OF[action.kind])
    match action:
        case Nudge(reel, step):
            state.drums = state.drums.nudged(reel, step)
            return [Nudged(reel, step, state.drums, state.charges)]
        case Roll(row):
            (shift,) = rng.pick(SHIFTS, rng.words(state.seed, stream, state.spins_played, 1))
            state.drums = state.drums.rolled(row, shift)
            return [Rolled(row, shift, state.drums, state.charges)]
        case Hold(kept):
            held = tuple(sorted(run.jammed.union(kept)))
            state.drums = reels.respin(state.drums, held, state.seed, stream, state.spins_played)
            state.held_reels = len(held)
            return [Respun(held, state.drums, state.charges)]
        case _:
            assert_never(action)


def count(run: DescentRun) -> list[Event]:
    state, counts = run.state, run.counts()
    scorer = run.scorer(counts)
    pay, wins = scorer.pay(state.drums), scorer.wins(state.drums)
    is_answered = bosses.is_answered_by(run, window_reader(counts.reader(None), state.drums, wins))
    kept = min(pay.total, run.spin_cap or pay.total)
    is_saved = not state.spins_left and state.money < run.debt <= state.money + kept - pay.bite
    state.earn(pay.total)
    _record_spin(state, pay, wins)
    add_income(state, run.build, pay)
    record(state.feats, "last_spin_saves", is_saved)

    events: list[Event] = [Counted(pay, state.money)]
    Firing(run, Source("boss", state.boss or ""), events).take(pay.total - kept)
    triggers: list[Trigger] = ["spin", "win" if pay.total else "loss"]
    if pay.bite:
        state.added_debt += pay.bite
        events.append(Bitten(pay.bite, run.debt))
        triggers.append("bite")
    if is_answered:
        triggers.append("answer")
    events += _charges_from_marks(run, wins)
    state.phase, state.tricks, state.held_reels = Phase.READY, [], 0
    timed = len(state.modifiers)  # those that this spin starts do not count it
    events += fire(run, triggers, counts, wins)

    events += map(EffectEnded, state.inventory.count_spin())
    events += _count_down(state, timed)
    events += bosses.after_spin(run, is_answered)
    state.trail += (TrailPoint(state.floor, pay.total, state.money, run.debt),)
    if terms := run.rules.assessment:
        stretch = sum([point.pay for point in state.trail[-terms.spins :]])
        state.best_stretch = max(state.best_stretch, stretch)
    if state.spins_left and state.spins_used % run.rules.store.restock_spins == 0:
        events.append(shop.restock(run))
    return events


def _count_down(state: DescentState, timed: int) -> list[Event]:
    """Takes a spin off each of the first `timed` modifiers."""
    left = [
        one._replace(spins=one.spins - 1) if one.spins and at < timed else one
        for at, one in enumerate(state.modifiers)
    ]
    state.modifiers = [one for one in left if one.spins != 0]
    return [ModifierEnded(one.modifier) for one in left if one.spins == 0]


def _charges_from_marks(run: DescentRun, wins: Sequence[Win]) -> list[Event]:
    borne = [mark for win in wins for mark in win.marks if mark]
    events: list[Event] = []
    for mark, cells in Counter(borne).items() if borne else ():
        Firing(run, Source("mark", mark), events).give_charges(
            run.rules.marks[mark].charges * cells
        )
    return events


def _record_spin(state: DescentState, pay: Pay, wins: Sequence[Win]) -> None:
    state.spins_played += 1
    state.spins_used += 1
    state.last_pay, state.best_pay = pay, max(state.best_pay, pay.total)
    state.wins, state.losses = (state.wins + 1, 0) if pay.total else (0, state.losses + 1)

    counters = state.feats
    record(counters, "spins")
    record(counters, "bites", pay.bite > 0)
    record(counters, "best_pay", pay.total)
    record(counters, "win_streak", state.wins)
    record(counters, "loss_streak", state.losses)
    record(counters, "most_groups", len(wins))
    record(counters, "most_symbols", len({win.run.symbol for win in wins}))
    shapes = [win.payline.shape for win in wins]
    record(counters, "columns", shapes.count("column"))
    record(counters, "diagonals", shapes.count("diagonal"))
    record(counters, "fives", sum([win.run.length == COLUMNS for win in wins]))
    record(counters, "wild_groups", sum([win.run.wilds > 0 for win in wins]))
    record(counters, "marked_groups", sum([any(win.marks) for win in wins]))
