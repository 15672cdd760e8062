"""Bets, holds, nudges and collects by the situation, unless it is given a habit."""

import gc
from collections.abc import Mapping

from cloverpit.core.fruit.actions import Action, Arm, Collect, Hold, Nudge, Pull, SetBet, Stand
from cloverpit.core.fruit.nudges import hold_choices, pairing_nudges
from cloverpit.core.fruit.pays import opens_minigame, prize_of
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.state import UNARMED, FruitState, Phase
from cloverpit.games.fruit.bots.outlook import Habits, Outlook, Position
from cloverpit.games.fruit.bots.stops import Hand

_KEPT_OUTLOOKS = 3
_SPINS_A_CLIMB = 3
_LARGE_BET = 3
_outlooks: list[tuple[FruitRules, Hand, Habits, Outlook]] = []


def _outlook_for(rules: FruitRules, hand: Hand, habits: Habits) -> Outlook:
    """Each takes a moment to work out, and rules cannot be hashed."""
    for kept_rules, kept_hand, kept_habits, outlook in _outlooks:
        if kept_rules is rules and (kept_hand, kept_habits) == (hand, habits):
            return outlook
    outlook = Outlook(rules, hand.bag_shares(rules), habits)
    _outlooks[:] = [(rules, hand, habits, outlook), *_outlooks][:_KEPT_OUTLOOKS]
    return outlook


def forget_outlooks() -> None:
    """Each holds about 16 MB, and refers to itself."""
    _outlooks.clear()
    gc.collect()


class Planner:
    def __init__(self, hand: Hand, habits: Habits) -> None:
        self._hand, self._habits = hand, habits

    def aim_for(self, rules: FruitRules, wanted: Mapping[str, int]) -> None:
        """A stage's goal other than the score calls for a habit."""
        if rules.trail and {"highest_square", "summits"} & wanted.keys():
            self._habits = Habits(collect_at=rules.trail.top)
        elif {"minigames", "top_prizes", "best_minigame", "money"} & wanted.keys():
            self._habits = Habits(bet=1, collect_at=1)
        else:
            self._habits = Habits()

    def choose(self, rules: FruitRules, state: FruitState, spins_left: int) -> Action:
        outlook = _outlook_for(rules, self._hand, self._habits)
        at = Position(spins_left, state.square, state.bet, state.holds, state.nudges, state.money)
        if state.phase is Phase.NUDGING:
            return self._nudge(rules, state, outlook, at)
        if not spins_left:
            return Collect() if state.square else Pull()
        can_hold = state.holds and state.line and opens_minigame(state.line)
        pair = hold_choices(state.line)[0] if can_hold else None
        value, bet, holds = max(
            (
                outlook.spinning(at._replace(bet=bet), state.line[pair or 0] if hold else None),
                bet,
                hold,
            )
            for bet in self._bets(rules, state, outlook)
            for hold in self._hold_options(pair)
        )
        if state.square and self._collects(state.square, outlook.collecting(at) >= value):
            return Collect()
        if state.bet != bet:
            return SetBet(bet)
        if not state.square and state.armed != (factor := _factor(rules, state, spins_left)):
            return Arm(factor)
        return Pull() if holds == bool(state.held) else Hold(pair if holds else None)

    def _bets(self, rules: FruitRules, state: FruitState, outlook: Outlook) -> list[int]:
        if state.square:
            return [state.bet]
        if self._habits.bet:
            return [min(self._habits.bet, rules.most_bet(state.money))]
        return [bet for bet in outlook.bets if bet <= state.money]

    def _hold_options(self, pair: int | None) -> tuple[bool, ...]:
        if pair is None:
            return (False,)
        return (False, True) if self._habits.holds is None else (self._habits.holds,)

    def _collects(self, square: int, is_best: bool) -> bool:
        return square >= self._habits.collect_at if self._habits.collect_at else is_best

    def _nudge(
        self, rules: FruitRules, state: FruitState, outlook: Outlook, at: Position
    ) -> Action:
        def value(reel: int | None) -> float:
            line = list(state.line)
            if reel is not None:
                line[reel] = state.above[reel]
            after = at._replace(
                square=outlook.square_after(at.square, 1 if reel is None else 2),
                nudges=at.nudges - (reel is not None),
                credits=at.credits + prize_of(rules, line)[1].start * at.bet,
            )
            return outlook.settled(after)

        best = max(pairing_nudges(state.line, state.above), key=value)
        habit = self._habits.nudges
        return Nudge(best) if (value(best) > value(None) if habit is None else habit) else Stand()


def _factor(rules: FruitRules, state: FruitState, spins_left: int) -> int:
    """The best multiplier for a large bet. A small bet takes the worst, if one is spare."""
    if not state.stock:
        return UNARMED
    if not rules.betting or state.bet >= min(_LARGE_BET, rules.betting.most):
        return max(state.stock)
    return min(state.stock) if len(state.stock) * _SPINS_A_CLIMB > spins_left else UNARMED
