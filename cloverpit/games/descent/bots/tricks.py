"""How the planner plays the stopped reels."""

import random
from collections.abc import Callable, Iterator
from typing import TypeAlias

from cloverpit.core.descent.actions import Action, Collect, Hold, Nudge, Roll
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.parts import Trick
from cloverpit.core.descent.pay import Scorer
from cloverpit.core.descent.reels import SHIFTS, WINDOW, StoppedReels
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.bots.trials import NUDGES

Worth: TypeAlias = Callable[[Scorer, StoppedReels], float]
Options: TypeAlias = Iterator[tuple[float, Action]]

_HOLD_TRIALS = 8
_REWARDED_BY = {"roll": ("rolls", "tricks"), "hold": ("held_reels",)}
_DOUBT = 0.85  # of a hold's estimate, as the best of a few short trials is too high


class TrickPlayer:
    def __init__(self, seed: str) -> None:
        dice = random.Random(seed)
        self._words = [[dice.getrandbits(32) for _ in range(2 * WINDOW)] for _ in range(64)]
        self._dice = dice

    def choose(self, seen: DescentMachine, charge_worth: float, mean: float) -> Action:
        """The trick that gains most over what its charges would gain later, if any does."""
        state, worth = seen.state, _worth(seen)
        is_last_chance = not state.spins_left and state.money < seen.debt
        best: Action = Collect()
        bar = standing = worth(seen.scorer(), state.drums)
        kinds: tuple[tuple[Trick, Callable[[DescentMachine, Worth], Options]], ...] = (
            ("nudge", self._nudges),
            ("roll", self._rolls),
            ("hold", self._holds),
        )
        for trick, options in kinds:
            cost = seen.trick_cost(trick)
            if cost > state.charges:
                continue
            price = cost * charge_worth
            # A gamble is worth the time to study only when it stands a chance of being chosen.
            is_rewarded = not seen.build.reads.isdisjoint(_REWARDED_BY.get(trick, ()))
            is_long_shot = price > mean + standing / 2 or bar > standing + mean / 2
            if trick != "nudge" and is_long_shot and not (is_rewarded or is_last_chance):
                continue
            for value, action in options(seen, worth):
                if value - price > bar:
                    bar, best = value - price, action
        return best

    def _nudges(self, seen: DescentMachine, worth: Worth) -> Options:
        scorer, drums = seen.scorer(seen.counts_after("nudge")), seen.state.drums
        jammed = seen.jammed
        for reel, step in NUDGES:
            if reel not in jammed:
                yield worth(scorer, drums.nudged(reel, step)), Nudge(reel, step)

    def _rolls(self, seen: DescentMachine, worth: Worth) -> Options:
        scorer, drums = seen.scorer(seen.counts_after("roll")), seen.state.drums
        for row in range(ROWS):
            outcomes = [worth(scorer, drums.rolled(row, shift)) for shift in SHIFTS]
            yield sum(outcomes) / len(outcomes), Roll(row)

    def _holds(self, seen: DescentMachine, worth: Worth) -> Options:
        """It keeps the reels that win. With no win, it keeps the neighbours that match most."""
        window = StoppedReels(*(faces[:WINDOW] for faces in seen.state.drums))
        wins = seen.scorer().wins(window)
        held = {column for win in wins for _, column in win.cells} or _best_pair(window)
        if len(held) == COLUMNS:
            held = {column for _, column in max(wins, key=lambda win: win.pay).cells}
        choices = [held | seen.jammed]
        if "held_reels" in seen.build.reads:
            choices = [set(range(COLUMNS)) - {loose} for loose in (0, COLUMNS - 1)] + choices
        strips = seen.strips()
        for reels in choices:
            if seen.check(hold := Hold(tuple(sorted(reels)))):
                continue
            scorer = seen.scorer(seen.counts_after("hold", len(reels)))
            trials = self._dice.sample(self._words, _HOLD_TRIALS)
            total = sum(worth(scorer, strips.respin(window, reels, words)) for words in trials)
            yield _DOUBT * total / _HOLD_TRIALS, hold


def _worth(seen: DescentMachine) -> Worth:
    """The pay less the bite. On a last chance, reaching the debt outweighs everything."""
    need = seen.debt - seen.state.money
    bonus = 100 * need if need > 0 and not seen.state.spins_left else 0

    def worth(scorer: Scorer, drums: StoppedReels) -> float:
        net = scorer.total(drums) - scorer.bite(drums)
        return net + bonus if net >= need else net

    return worth


def _best_pair(window: StoppedReels) -> set[int]:
    def matches(left: int) -> int:
        mine, next_to_it = window.symbols[left::COLUMNS], window.symbols[left + 1 :: COLUMNS]
        return sum(one == other for one, other in zip(mine, next_to_it, strict=True))

    left = max((1, 2, 0, 3), key=matches)
    return {left, left + 1}
