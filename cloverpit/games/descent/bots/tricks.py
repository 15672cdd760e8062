"""How the planner plays the stopped reels."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple, TypeAlias

from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import Action, Collect, Hold, Nudge, PlayCharm, Roll
from cloverpit.core.descent.build import Counts
from cloverpit.core.descent.changes.base import Pick
from cloverpit.core.descent.changes.rescues import Rescue
from cloverpit.core.descent.counts import WINDOW_COUNTS
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.pay import window_reader
from cloverpit.core.descent.previews import after
from cloverpit.core.descent.reels import SHIFTS, WINDOW, Place, StoppedReels
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.bots.trials import NUDGES

Options: TypeAlias = Iterator[tuple[float, Action]]  # each with its worth, less its price

_HOLD_TRIALS = 8
_DOUBT = 0.85  # of a hold's estimate, as the best of a few short trials is too high
_TOOL_PRICE = 2.0  # in mean pays
_CELLS = [Place(reel, row) for reel in range(COLUMNS) for row in range(ROWS)]


class Stakes(NamedTuple):
    """All in money."""

    mean: float  # of a spin
    charge: float  # what one would gain if saved
    answer: float  # what stopping the boss's move on this spin is worth


class Judge:
    """What a window is worth under some counts: its pay less its bite, and any answer to a boss."""

    def __init__(self, seen: DescentMachine, counts: Counts, stakes: Stakes) -> None:
        state, move = seen.state, seen.coming_move
        self._scorer, self._read = seen.scorer(counts), counts.reader(None)
        self._cap, self._need = seen.spin_cap, seen.debt - state.money
        # On a last chance, reaching the debt outweighs everything.
        self._saved = 100 * self._need if self._need > 0 and not state.spins_left else 0
        self._answer, self._bonus, self._fixed = None, stakes.answer, 0.0
        if move and stakes.answer > 0:
            answer = move.answer
            if answer.count in WINDOW_COUNTS:
                self._answer = answer
            elif answer.holds(self._read):
                self._fixed = stakes.answer
            elif (short := answer.at_least - self._read(answer)) > 0:
                # An answer that takes several tricks is worth starting on, if it can be finished.
                can_finish = short <= min(
                    counts.run["charges"], seen.rules.tricks.per_spin - counts.run["tricks"]
                )
                self._fixed = can_finish * stakes.answer * (1 - short / answer.at_least)

    def __call__(self, drums: StoppedReels) -> float:
        scorer = self._scorer
        pay = scorer.total(drums)
        net = min(pay, self._cap or pay) - scorer.bite(drums)
        worth = net + self._fixed + (self._saved if net >= self._need else 0)
        if self._answer and self._answer.holds(
            window_reader(self._read, drums, scorer.wins(drums))
        ):
            worth += self._bonus
        return worth


def best_trick(seen: DescentMachine, stakes: Stakes, plans_ahead: bool) -> Action:
    """The one that gains most over what its charges would gain later, if any does."""
    standing = Judge(seen, seen.counts(), stakes)(seen.state.drums)
    best: tuple[float, Action] = standing, Collect()
    state = seen.state
    is_pressed = stakes.answer > 0 or (not state.spins_left and state.money < seen.debt)
    options = [_by_hand(seen, stakes)]
    if seen.tricks_left > 0:
        options += [_nudges(seen, stakes, plans_ahead), _rolls(seen, stakes)]
        is_poor = standing + 2 * stakes.charge < 0.8 * stakes.mean
        if is_pressed or is_poor or "held_reels" in seen.build.reads:
            options.append(_holds(seen, stakes))
    for kind in options:
        best = max(best, *kind, best, key=lambda option: option[0])
    return best[1]


def _nudges(seen: DescentMachine, stakes: Stakes, plans_ahead: bool) -> Options:
    state, cost = seen.state, seen.trick_cost("nudge")
    if cost > state.charges:
        return
    judge, jammed = Judge(seen, seen.counts_after("nudge"), stakes), seen.jammed
    moved = {nudge: state.drums.nudged(*nudge) for nudge in NUDGES if nudge[0] not in jammed}
    for nudge, drums in moved.items():
        yield judge(drums) - cost * stakes.charge, Nudge(*nudge)
    cost += seen.build.trick_cost("nudge", len(state.tricks) + 1)
    if not plans_ahead or seen.tricks_left < 2 or cost > state.charges:
        return
    counts = seen.counts(tricks=len(state.tricks) + 2, charges=state.charges - cost)
    judge, price = Judge(seen, counts, stakes), cost * stakes.charge
    for first, second in combinations_with_replacement(moved, 2):
        # Only strips can be read two faces ahead.
        if first[0] != second[0] or (first == second and state.strips):
            yield judge(moved[first].nudged(*second)) - price, Nudge(*first)


def _rolls(seen: DescentMachine, stakes: Stakes) -> Options:
    if (cost := seen.trick_cost("roll")) <= seen.state.charges:
        judge, drums = Judge(seen, seen.counts_after("roll"), stakes), seen.state.drums
        for row in range(ROWS):
            mean = sum([judge(drums.rolled(row, shift)) for shift in SHIFTS]) / len(SHIFTS)
            yield mean - cost * stakes.charge, Roll(row)


def _holds(seen: DescentMachine, stakes: Stakes) -> Options:
    """It keeps the reels that win. With no win, it keeps the neighbours that match most."""
    drums, reels = seen.state.drums, seen.reels()
    wins = seen.scorer().wins(drums)
    held = {column for win in wins for _, column in win.cells} or _best_pair(drums)
    choices = [held] if len(held) < COLUMNS else []
    move = seen.coming_move
    if "held_reels" in seen.build.reads or (move and move.answer.count == "held_reels"):
        choices += [set(range(COLUMNS)) - {loose} for loose in (0, COLUMNS - 1)]
    for choice in choices:
        if not seen.check(hold := Hold(tuple(sorted(choice | seen.jammed)))):
            judge = Judge(seen, seen.counts_after("hold", len(hold.reels)), stakes)
            place = seen.state.spins_played * _HOLD_TRIALS
            trials = range(place, place + _HOLD_TRIALS)
            total = sum(judge(reels.respin(drums, hold.reels, "bot", "hold", at)) for at in trials)
            yield _DOUBT * total / _HOLD_TRIALS - seen.trick_cost("hold") * stakes.charge, hold


def _by_hand(seen: DescentMachine, stakes: Stakes) -> Options:
    state = seen.state
    for option in pocket.usable(seen):
        change, judge = pocket.changes_of(seen, option)[0], Judge(seen, seen.counts(), stakes)
        price = _TOOL_PRICE * stakes.mean
        if isinstance(option, PlayCharm):
            held = state.shelf[option.slot]
            play = seen.rules.charms[held.charm].play
            assert play
            spins_a_use = state.spins_left / (play.uses - held.uses)
            price = min(1.5, spins_a_use / 3) * stakes.mean + play.charges * stakes.charge
        elif state.money >= seen.debt:
            continue
        if isinstance(change, Rescue):
            for places in _picks(seen, change.picks):
                drums = change.window_after(seen, places or change.aim(seen).places)
                yield judge(drums) - price - 1, replace(option, places=places)
        elif change.kind == "respin":
            yield stakes.mean * 0.7 - price / 3, option
        elif change.kind == "modifier" and not isinstance(option, PlayCharm):
            used = after(seen, option)
            yield Judge(used, used.counts(), stakes)(state.drums) - 2 * price, option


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
