"""Fruit Fair's turn order: what each action does."""

from bisect import insort
from typing import assert_never

from cloverpit.core import rng
from cloverpit.core.fixed import ONE
from cloverpit.core.fruit import bags, dealing, nudges
from cloverpit.core.fruit.actions import (
    Action,
    Arm,
    Collect,
    Hold,
    Nudge,
    Pull,
    SetBet,
    Stand,
    StopReel,
    TimeOut,
)
from cloverpit.core.fruit.events import (
    Armed,
    BetSet,
    Dealt,
    Event,
    GameOver,
    Held,
    Landed,
    MinigameOpened,
    MultiplierLost,
    Nudged,
    Offered,
    ReelStopped,
    Rewarded,
    Staked,
    TokenMoved,
)
from cloverpit.core.fruit.features import BEST_BAG, WORST_BAG, Allowance
from cloverpit.core.fruit.minigames import (
    Clock,
    EndMinigame,
    Hit,
    Minigame,
    MinigameAction,
    MinigameState,
    Settle,
    Throw,
)
from cloverpit.core.fruit.pays import Prize, most_alike, opens_minigame, prize_of
from cloverpit.core.fruit.refusals import refusal_of
from cloverpit.core.fruit.rules import REELS, FruitRules
from cloverpit.core.fruit.state import UNARMED, Ending, FruitState, Phase
from cloverpit.core.machine import Refusal, RefusedError


class FruitMachine:
    def __init__(self, rules: FruitRules, state: FruitState) -> None:
        self.rules = rules
        self.state = state

    def factor_at(self, square: int) -> int:
        """All that would multiply a minigame played on that square."""
        rules, state = self.rules, self.state
        return state.armed * (state.bet if rules.betting else 1) * rules.times_at(square)

    def check(self, action: Action) -> Refusal | None:
        return refusal_of(self.rules, self.state, action)

    def apply(self, action: Action) -> list[Event]:
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        state = self.state
        match action:
            case SetBet(bet):
                state.bet = bet
                return [BetSet(bet)]
            case Arm(factor):
                state.armed = factor
                return [Armed(factor)]
            case Hold(reel):
                state.held = [] if reel is None else nudges.held_with(state.line, reel)
                return [Held(tuple(state.held))]
            case Pull():
                return self._stake()
            case StopReel(tick):
                state.tick = tick
                number = self.rules.pins.number_at(tick, len(state.numbers))
                return self._stop([number], timed_out=False)
            case TimeOut():
                return self._stop([0] * (REELS - len(state.numbers)), timed_out=True)
            case Nudge(reel):
                return self._nudge(reel)
            case Stand():
                return self._settle()
            case Collect():
                return self._open_minigame()
            case Settle() | Throw() | Hit() | Clock() | EndMinigame():
                return self._play_minigame(action)
            case _:
                assert_never(action)

    def _stake(self) -> list[Event]:
        state = self.state
        state.money -= state.bet
        if state.armed != UNARMED and not state.square:  # after that, it rides with the token
            state.stock.remove(state.armed)
        if state.held:
            state.holds -= 1
            state.tally.holds_used += 1
        state.phase, state.numbers, state.tick, state.bag = Phase.STOPPING, [], 0, None
        state.spins_played += 1
        return [Staked(state.bet, state.armed, state.money)]

    def _stop(self, numbers: list[int], timed_out: bool) -> list[Event]:
        rules, state = self.rules, self.state
        stops = enumerate(numbers, len(state.numbers))
        events: list[Event] = [ReelStopped(reel, number, timed_out) for reel, number in stops]
        state.numbers += numbers
        if len(state.numbers) < REELS:
            return events
        if rules.closeness:  # three pins left to stop on 0 are not three good stops
            state.bag = WORST_BAG if timed_out else rules.closeness.bag_for(state.numbers)
        from_bags = state.numbers if state.bag is None else [state.bag] * REELS
        state.tally.perfect_spins += min(from_bags) == BEST_BAG
        events.append(self._draw(from_bags))
        events += self._make_offers(min(from_bags))
        if state.nudges and not opens_minigame(state.line):
            above = nudges.pictures_above(
                rules, state.seed, state.spins_played, from_bags, state.line
            )
            if nudges.pairing_nudges(state.line, above):
                state.phase, state.above = Phase.NUDGING, above
                return events
        return events + self._settle()

    def _draw(self, from_bags: list[int]) -> Landed:
        state = self.state
        kept, state.line = state.line, []
        for reel, bag in enumerate(from_bags):
            if reel in state.held:
                state.line.append(kept[reel])
            else:
                state.line.append(bags.deal(self.rules, state.seed, bag, state.drawn[bag]))
                state.drawn[bag] += 1
        held, state.held = tuple(state.held), []
        return Landed(tuple(state.numbers), state.bag, tuple(state.line), held)

    def _make_offers(self, bag: int) -> list[Event]:
        rules, state = self.rules, self.state
        if not (rules.holds or rules.nudges):
            return []
        for_hold, for_nudge = rng.words(state.seed, "offers", state.spins_played, 2)
        hold = _is_offered(rules.holds, state.holds, bag, for_hold)
        nudge = _is_offered(rules.nudges, state.nudges, bag, for_nudge)
        state.holds += hold
        state.nudges += nudge
        return [Offered(hold, nudge)] if hold or nudge else []

    def _nudge(self, reel: int) -> list[Event]:
        state = self.state
        state.line[reel] = state.above[reel]
        state.nudges -= 1
        state.tally.nudges_used += 1
        return [Nudged(reel, state.line[reel]), *self._settle()]

    def _settle(self) -> list[Event]:
        """Pays the line as it stands, and moves the token."""
        state, trail = self.state, self.rules.trail
        state.phase, state.above = Phase.BETTING, []
        events: list[Event] = [self._pay()]
        if trail:
            before, state.square = state.square, trail.after(state.square, most_alike(state.line))
            state.tally.highest_square = max(state.tally.highest_square, state.square)
            if state.square != before:
                events.append(TokenMoved(before, state.square))
            if 0 < state.square < trail.top and self._can_go_on:
                return events
        if state.square or opens_minigame(state.line):
            return events + self._open_minigame()
        if state.armed != UNARMED:
            events.append(MultiplierLost(state.armed))
        return events + self._end_turn()

    @property
    def _can_go_on(self) -> bool:
        state = self.state
        return state.bet <= state.money and state.spins_played < self.rules.closing_spin

    def _pay(self) -> Dealt:
        state = self.state
        prize, pays = prize_of(self.rules, state.line)
        (times,) = rng.pick(pays, rng.words(state.seed, "mystery", state.spins_played, 1))
        pay = times * state.bet
        state.money += pay
        if prize is Prize.TRIPLE:  # a refund is not a win
            state.best_pay = max(state.best_pay, pay)
            state.tally.triples += 1
        return Dealt(tuple(state.numbers), tuple(state.line), prize, state.bet, pay, state.money)

    def _open_minigame(self) -> list[Event]:
        rules, state = self.rules, self.state
        state.phase, state.held = Phase.MINIGAME, []
        state.minigame = dealing.next_minigame(rules, state, state.square)
        dealing.take_from_bag(rules, state, state.minigame.game)
        return [MinigameOpened(state.minigame.game)]

    def _play_minigame(self, action: MinigameAction) -> list[Event]:
        """The action that ends a minigame also pays its reward, so both are in one save."""
        events: list[Event] = []
        if minigame := self.state.minigame:
            events += Minigame(self.rules.minigames, minigame).apply(action)
            if minigame.is_over:
                events += [self._reward(minigame), *self._end_turn()]
        return events

    def _reward(self, minigame: MinigameState) -> Rewarded:
        rules, state, points = self.rules, self.state, minigame.score
        rewards, factor = rules.rewards_at(state.square), self.factor_at(state.square)
        reward = next((reward for reward in reversed(rewards) if points >= reward.points), None)
        credits, won = (reward.credits, reward.multiplier) if reward else (0, None)
        state.minigame = None
        state.minigames_played += 1
        state.level += bool(reward and rules.dealing)
        state.score += points * factor
        state.money += credits
        if won:
            insort(state.stock, won)
        tally = state.tally
        tally.top_prizes += reward == rewards[-1]
        tally.summits += bool(rules.trail and state.square == rules.trail.top)
        tally.best_minigame = max(tally.best_minigame, points)
        tally.best_multiplied = max(tally.best_multiplied, points * factor)
        tally.best_streak = max(tally.best_streak, minigame.best_streak)
        return Rewarded(minigame.game, points, factor, credits, won, state.score, state.money)

    def _end_turn(self) -> list[Event]:
        state = self.state
        state.phase, state.armed, state.square = Phase.BETTING, UNARMED, 0
        state.tally.most_credits = max(state.tally.most_credits, state.money)
        state.bet = max(1, min(state.bet, state.money))
        if state.money and state.spins_played < self.rules.closing_spin:
            return []
        state.phase = Phase.GAME_OVER
        state.ending = Ending.CLOSING_TIME if state.money else Ending.OUT_OF_CREDITS
        return [GameOver(state.ending)]


def _is_offered(allowance: Allowance | None, banked: int, bag: int, word: int) -> bool:
    if allowance is None or banked >= allowance.most:
        return False
    return rng.below(ONE, word) < allowance.chances[bag]
