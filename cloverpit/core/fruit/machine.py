"""Fruit Fair's turn order: which actions are allowed, and what each one does."""

from bisect import insort
from typing import assert_never

from cloverpit.core import rng
from cloverpit.core.fruit import bags
from cloverpit.core.fruit.actions import Action, Arm, Pull, SetBet, StopReel, TimeOut
from cloverpit.core.fruit.events import (
    Armed,
    BetSet,
    Dealt,
    Event,
    GameOver,
    MinigameOpened,
    MultiplierLost,
    ReelStopped,
    Rewarded,
    Staked,
)
from cloverpit.core.fruit.minigames import (
    Clock,
    EndMinigame,
    Minigame,
    MinigameAction,
    MinigameState,
    Settle,
    begin,
)
from cloverpit.core.fruit.pays import Prize, opens_minigame, prize_of
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.fruit.state import UNARMED, Ending, FruitState, Phase
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import msg


class FruitMachine:
    def __init__(self, rules: FruitRules, state: FruitState) -> None:
        self.rules = rules
        self.state = state

    def check(self, action: Action) -> Refusal | None:
        state = self.state
        if state.is_over:
            return Refusal(msg("This game is over."))
        match action:
            case SetBet() | Arm() | Pull() if state.phase is Phase.STOPPING:
                return Refusal(msg("Wait until the pins have stopped."))
            case SetBet() | Arm() | Pull() if state.phase is Phase.MINIGAME:
                return Refusal(msg("Finish the minigame first."))
            case SetBet(bet) if bet < 1:
                return Refusal(msg("The smallest bet is 1."))
            case SetBet(bet) if bet > state.money:
                return Refusal(
                    msg("You cannot bet more than the {held:money} you hold.", held=state.money)
                )
            case Arm(factor) if factor != UNARMED and factor not in state.stock:
                return Refusal(
                    msg("You have no ×{factor:d} in stock. Minigames win them.", factor=factor)
                )
            case StopReel() | TimeOut() if state.phase is not Phase.STOPPING:
                return Refusal(msg("No number pin is running."))
            case StopReel(tick) if not state.tick <= tick < self.rules.pins.time_limit_ms:
                return Refusal(
                    msg("A pin stops after the one before it, and within the time limit.")
                )
            case SetBet() | Arm() | Pull() | StopReel() | TimeOut():
                return None
            case Settle() | Clock() | EndMinigame():
                if state.minigame is None:
                    return Refusal(msg("No minigame is being played."))
                return Minigame(self.rules.minigames, state.minigame).check(action)
            case _:
                assert_never(action)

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
            case Pull():
                return self._stake()
            case StopReel(tick):
                state.tick = tick
                return self._stop([self.rules.pins.number_at(tick)], timed_out=False)
            case TimeOut():
                return self._stop([0] * (REELS - len(state.numbers)), timed_out=True)
            case Settle() | Clock() | EndMinigame():
                return self._play_minigame(action)
            case _:
                assert_never(action)

    def _stake(self) -> list[Event]:
        state = self.state
        state.money -= state.bet
        if state.armed != UNARMED:
            state.stock.remove(state.armed)
        state.phase, state.numbers, state.tick = Phase.STOPPING, [], 0
        state.spins_played += 1
        return [Staked(state.bet, state.armed, state.money)]

    def _stop(self, numbers: list[int], timed_out: bool) -> list[Event]:
        state = self.state
        stops = enumerate(numbers, len(state.numbers))
        events: list[Event] = [ReelStopped(reel, number, timed_out) for reel, number in stops]
        state.numbers += numbers
        if len(state.numbers) < REELS:
            return events
        events.append(self._deal())
        if opens_minigame(state.line):
            state.phase = Phase.MINIGAME
            state.minigame = begin(self.rules.minigames, state.seed, state.minigames_played)
            return [*events, MinigameOpened(state.minigame.game)]
        if state.armed != UNARMED:
            events.append(MultiplierLost(state.armed))
        return events + self._end_turn()

    def _deal(self) -> Dealt:
        state = self.state
        state.line = []
        for number in state.numbers:
            state.line.append(bags.deal(self.rules, state.seed, number, state.drawn[number]))
            state.drawn[number] += 1
        prize, pays = prize_of(self.rules, state.line)
        (times,) = rng.pick(pays, rng.words(state.seed, "mystery", state.spins_played, 1))
        pay = times * state.bet
        state.money += pay
        if prize is Prize.TRIPLE:  # a refund is not a win
            state.best_pay = max(state.best_pay, pay)
            state.tally.triples += 1
        state.tally.perfect_spins += min(state.numbers) == NUMBERS - 1
        return Dealt(tuple(state.numbers), tuple(state.line), prize, state.bet, pay, state.money)

    def _play_minigame(self, action: MinigameAction) -> list[Event]:
        """The action that ends a minigame also pays its reward, so both are in one save."""
        events: list[Event] = []
        if minigame := self.state.minigame:
            events += Minigame(self.rules.minigames, minigame).apply(action)
            if minigame.is_over:
                events += [self._reward(minigame), *self._end_turn()]
        return events

    def _reward(self, minigame: MinigameState) -> Rewarded:
        state, points = self.state, minigame.score
        reward = self.rules.reward_for(points)
        credits, won = (reward.credits, reward.multiplier) if reward else (0, None)
        state.minigame = None
        state.minigames_played += 1
        state.score += points * state.armed
        state.money += credits
        if won:
            insort(state.stock, won)
        tally = state.tally
        tally.top_prizes += reward == self.rules.rewards[-1]
        tally.best_minigame = max(tally.best_minigame, points)
        tally.best_multiplied = max(tally.best_multiplied, points * state.armed)
        tally.best_streak = max(tally.best_streak, minigame.best_streak)
        return Rewarded(minigame.game, points, state.armed, credits, won, state.score, state.money)

    def _end_turn(self) -> list[Event]:
        state = self.state
        state.phase, state.armed = Phase.BETTING, UNARMED
        state.tally.most_credits = max(state.tally.most_credits, state.money)
        state.bet = max(1, min(state.bet, state.money))
        if state.money and state.spins_played < self.rules.closing_spin:
            return []
        state.phase = Phase.GAME_OVER
        state.ending = Ending.CLOSING_TIME if state.money else Ending.OUT_OF_CREDITS
        return [GameOver(state.ending)]
