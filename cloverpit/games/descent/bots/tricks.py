"""How the planner plays the stopped reels. It scores every window within reach in one batch."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import Action, Collect, Hold, Nudge, PlayCharm, Roll
from cloverpit.core.descent.batch import Batch, BatchCounts, Floats, Values, Windows
from cloverpit.core.descent.changes.base import Pick
from cloverpit.core.descent.changes.rescues import Rescue
from cloverpit.core.descent.counts import WINDOW_COUNTS
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.previews import after
from cloverpit.core.descent.reels import SHIFTS, UNMARKED, WINDOW, Place, StoppedReels
from cloverpit.core.descent.windows import Ints
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.bots.trials import NUDGES

_HOLD_TRIALS = 8
_DOUBT = 0.85  # of a hold's estimate, as the best of a few short trials is too high
_TOOL_PRICE = 2.0  # in mean pays
_RESPIN = 0.7  # what one is counted on for, in mean pays
_CELLS = [Place(reel, row) for reel in range(COLUMNS) for row in range(ROWS)]
_ROWS_IN_REACH = (*range(ROWS + 2), -2, -1)


class Stakes(NamedTuple):
    """All in money."""

    mean: float  # of a spin
    charge: float  # what one would gain if saved
    answer: float  # what stopping the boss's move on this spin is worth


class _Option(NamedTuple):
    action: Action
    worth: float  # less its price


class _Reach(NamedTuple):
    """Each window that tricks can make: the standing one, then nudges, pairs of them, and rolls."""

    cells: Ints  # among the faces within reach
    nudges: list[tuple[tuple[int, int], ...]]
    tricks: Ints
    is_roll: Ints


@cache
def _reach() -> _Reach:
    places = tuple(map(str, range(len(_ROWS_IN_REACH) * COLUMNS)))
    start = StoppedReels(places, places)
    pairs = combinations_with_replacement(NUDGES, 2)
    nudges: list[tuple[tuple[int, int], ...]] = [(one,) for one in NUDGES]
    nudges += [(a, b) for a, b in pairs if a[0] != b[0] or a == b]
    moved = [start]
    for plan in nudges:
        moved.append(
            start.nudged(*plan[0]).nudged(*plan[1]) if plan[1:] else start.nudged(*plan[0])
        )
    rolled = [start.rolled(row, shift) for row in range(ROWS) for shift in SHIFTS]
    cells = np.array([drums.symbols[:WINDOW] for drums in moved + rolled]).astype(np.intp)
    tricks = np.array([0, *map(len, nudges), *[1] * len(rolled)])
    return _Reach(cells, nudges, tricks, np.array([0] * len(moved) + [1] * len(rolled)))


def best_trick(seen: DescentMachine, stakes: Stakes, plans_ahead: bool) -> Action:
    """The one that gains most over what its charges would gain later, if any does."""
    state = seen.state
    options = list(_nudges_and_rolls(seen, stakes, plans_ahead))
    standing = options[0].worth
    is_pressed = stakes.answer > 0 or (not state.spins_left and state.money < seen.debt)
    is_poor = standing + 2 * stakes.charge < 0.8 * stakes.mean
    if seen.tricks_left > 0 and (is_pressed or is_poor or "held_reels" in seen.build.reads):
        options += _holds(seen, stakes)
    options += _by_hand(seen, stakes)
    return max(options, key=lambda option: option.worth).action


def _worths(seen: DescentMachine, stakes: Stakes, windows: Windows, counts: BatchCounts) -> Floats:
    """Each window's pay less its bite, and what it does toward answering a boss."""
    state, build, hazard, move = seen.state, seen.build, seen.rules.hazard, seen.coming_move
    batch = Batch(build, windows)
    worths: Floats = np.minimum(batch.pays(build, counts), float(seen.spin_cap or "inf"))
    worths -= float(seen.bite) * (batch.cells(hazard.symbol) >= hazard.bites_at)
    if (need := float(seen.debt - state.money)) > 0 and not state.spins_left:
        worths += 100 * need * (worths >= need)  # on a last chance, nothing else matters
    if move and stakes.answer > 0:
        answer, count = move.answer, batch.reader(counts, None)(move.answer)
        share = (count >= answer.at_least) & (count <= answer.at_most)
        if answer.count not in WINDOW_COUNTS and answer.at_least:
            # An answer that takes several tricks is worth starting on, if it can be finished.
            left = build.tricks - counts.run["tricks"]
            can_finish = answer.at_least - count <= np.minimum(left, counts.run["charges"])
            share = np.where(count < answer.at_least, can_finish * count / answer.at_least, share)
        worths += stakes.answer * share
    return worths


def _coded(seen: DescentMachine, symbols: Sequence[str], marks: Sequence[str]) -> Windows:
    rules = seen.rules
    names, mark_names = list(rules.sorted_symbols), [UNMARKED, *sorted(rules.marks)]
    marked = np.array([*map(mark_names.index, marks)]) if any(marks) else None
    return Windows(np.array([*map(names.index, symbols)]), marked)


def _taken(faces: Windows, cells: Ints) -> Windows:
    return Windows(faces.symbols[cells], None if faces.marks is None else faces.marks[cells])


def _windows_of(seen: DescentMachine, reels: Sequence[StoppedReels]) -> Windows:
    symbols = [symbol for drums in reels for symbol in drums.symbols[:WINDOW]]
    marks = [mark for drums in reels for mark in drums.marks[:WINDOW]]
    return _taken(_coded(seen, symbols, marks), np.arange(len(symbols)).reshape(-1, WINDOW))


def _nudges_and_rolls(seen: DescentMachine, stakes: Stakes, plans_ahead: bool) -> Iterator[_Option]:
    """Collecting comes first."""
    state, reach, counts = seen.state, _reach(), seen.counts()
    rings = [state.drums.ring(reel) for reel in range(COLUMNS)]
    symbols, marks = zip(*(ring[row] for row in _ROWS_IN_REACH for ring in rings), strict=True)
    nudge, roll = seen.trick_cost("nudge"), seen.trick_cost("roll")
    two = nudge + seen.build.trick_cost("nudge", len(state.tricks) + 1)
    costs = np.where(reach.is_roll, roll, np.array([0, nudge, two])[reach.tricks])
    changed: dict[str, Values] = {
        "tricks": counts.run["tricks"] + reach.tricks,
        "rolls": counts.run["rolls"] + reach.is_roll,
        "charges": np.maximum(0, state.charges - costs),
    }
    windows = _taken(_coded(seen, symbols, marks), reach.cells)
    worths = _worths(seen, stakes, windows, BatchCounts({**counts.run, **changed}, counts.levels))
    steps = min(seen.tricks_left, 2 if plans_ahead else 1)
    is_allowed = (costs <= state.charges) & (reach.tricks <= steps)
    standing, *others = np.where(is_allowed, worths - costs * stakes.charge, -np.inf).tolist()
    yield _Option(Collect(), standing)
    jammed = seen.jammed
    for plan, worth in zip(reach.nudges, others, strict=False):
        is_seen = state.strips or len(set(plan)) == len(plan)  # loose reels hide their backs
        if worth > standing and is_seen and jammed.isdisjoint(reel for reel, _ in plan):
            yield _Option(Nudge(*plan[0]), worth)
    for row, worth in enumerate(np.reshape(others[len(reach.nudges) :], (ROWS, -1)).mean(axis=1)):
        yield _Option(Roll(row), worth)


def _holds(seen: DescentMachine, stakes: Stakes) -> Iterator[_Option]:
    """It keeps the reels that win. With no win, it keeps the neighbours that match most."""
    if (cost := seen.trick_cost("hold")) > seen.state.charges:
        return
    drums, reels, move = seen.state.drums, seen.reels(), seen.coming_move
    held = {column for win in seen.scorer().wins(drums) for _, column in win.cells}
    choices = [held or _best_pair(drums)]
    if "held_reels" in seen.build.reads or (move and move.answer.count == "held_reels"):
        choices += [set(range(COLUMNS)) - {loose} for loose in (0, COLUMNS - 1)]
    first = seen.state.spins_played * _HOLD_TRIALS
    for choice in choices:
        if not seen.check(hold := Hold(tuple(sorted(choice | seen.jammed)))):
            places = range(first, first + _HOLD_TRIALS)
            trials = [reels.respin(drums, hold.reels, "bot", "hold", place) for place in places]
            counts = BatchCounts(*seen.counts_after("hold", len(hold.reels)))
            mean = float(_worths(seen, stakes, _windows_of(seen, trials), counts).mean())
            yield _Option(hold, _DOUBT * mean - cost * stakes.charge)


def _by_hand(seen: DescentMachine, stakes: Stakes) -> Iterator[_Option]:
    state = seen.state
    for option in pocket.usable(seen):
        change, price = pocket.changes_of(seen, option)[0], _TOOL_PRICE * stakes.mean
        if isinstance(option, PlayCharm):
            held = state.shelf[option.slot]
            play = seen.rules.charms[held.charm].play
            assert play
            spins_a_use = state.spins_left / (play.uses - held.uses)
            price = min(1.5, spins_a_use / 3) * stakes.mean + play.charges * stakes.charge + 1
        elif state.money >= seen.debt:
            continue
        if isinstance(change, Rescue) and (picks := list(_picks(seen, change.picks))):
            aimed = [places or change.aim(seen).places for places in picks]
            windows = _windows_of(seen, [change.window_after(seen, places) for places in aimed])
            worths = _worths(seen, stakes, windows, BatchCounts(*seen.counts()))
            yield _Option(replace(option, places=picks[worths.argmax()]), worths.max() - price)
        elif change.kind == "respin":
            yield _Option(option, _RESPIN * stakes.mean - price / 3)
        elif change.kind == "modifier" and not isinstance(option, PlayCharm):
            used = after(seen, option)
            counts, windows = BatchCounts(*used.counts()), _windows_of(seen, [state.drums])
            yield _Option(option, _worths(used, stakes, windows, counts)[0] - 2 * price)


def _picks(seen: DescentMachine, picks: tuple[Pick, ...]) -> Iterator[tuple[Place, ...]]:
    places = _CELLS
    if "face" in picks:
        strips = enumerate(seen.state.strips or ())
        free = [(reel, strip) for reel, strip in strips if reel not in seen.jammed]
        places = [Place(reel, at) for reel, strip in free for at in range(len(strip))]
    return combinations(places, len(picks))


def _best_pair(drums: StoppedReels) -> set[int]:
    window = drums.symbols[:WINDOW]

    def matches(left: int) -> int:
        mine, next_to_it = window[left::COLUMNS], window[left + 1 :: COLUMNS]
        return sum(one == other for one, other in zip(mine, next_to_it, strict=True))

    left = max((1, 2, 0, 3), key=matches)
    return {left, left + 1}
