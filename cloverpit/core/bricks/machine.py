"""The turn order: which actions are allowed, and what each one does."""

from typing import assert_never

from cloverpit.core.bricks import pays
from cloverpit.core.bricks.actions import STEPS, Action, Choose, Collect, Nudge, Pull, SetBet, Stop
from cloverpit.core.bricks.events import (
    BetSet,
    Chosen,
    Collected,
    Event,
    GameOver,
    Nudged,
    SpedUp,
    Started,
    Stopped,
)
from cloverpit.core.bricks.rules import PARTS, REELS, BricksRules, Modifier
from cloverpit.core.bricks.spin import LAST_TICK, Spin, draw_spin, timing
from cloverpit.core.bricks.state import BricksState, Phase
from cloverpit.core.bricks.wording import modifier_name
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import Message, msg, msg_n

# The phase that each action belongs to, and why it is refused in any other.
_TURN_ORDER: dict[type, tuple[Phase, Message]] = {
    SetBet: (Phase.READY, msg("The bet cannot change until this spin is collected.")),
    Choose: (Phase.READY, msg("The store is shut until this spin is collected.")),
    Pull: (Phase.READY, msg("Finish this spin first.")),
    Stop: (Phase.SPINNING, msg("No reel is running.")),
    Nudge: (Phase.NUDGING, msg("Nudges come after the third stop.")),
    Collect: (
        Phase.NUDGING,
        msg("There is nothing to collect until all three reels have stopped."),
    ),
}


class BricksMachine:
    def __init__(self, rules: BricksRules, state: BricksState) -> None:
        self.rules = rules
        self.state = state

    @property
    def modifier(self) -> Modifier:
        return self.rules.modifier(self.state.modifier)

    @property
    def spin(self) -> Spin:
        if self.state.spin is None:
            raise RefusedError("no spin is in play")
        return self.state.spin

    @property
    def level(self) -> int:
        return self.rules.speed.level(self.state.score)

    @property
    def nudges_left(self) -> int:
        return self.rules.nudges.most - self.state.nudges

    @property
    def matches(self) -> tuple[pays.Match, ...]:
        """What would be paid for, if it were collected now."""
        if self.state.phase is not Phase.NUDGING:
            return ()
        return pays.matches(self.rules, self.state.positions, self.modifier)

    @property
    def pay(self) -> int:
        value = pays.value_of(self.rules, self.matches)
        return pays.pay(self.rules, value, self.state.bet, self.state.nudges, self.modifier)

    def check(self, action: Action) -> Refusal | None:
        if self.state.is_over:
            return Refusal(msg("This run is over."))
        phase, out_of_turn = _TURN_ORDER[type(action)]
        reason = self._why_not(action) if self.state.phase is phase else out_of_turn
        return Refusal(reason) if reason else None

    def apply(self, action: Action) -> list[Event]:
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        state = self.state
        match action:
            case SetBet(bet):
                state.bet = bet
                return [BetSet(bet)]
            case Choose(name):
                state.money += self.modifier.cost - self.rules.modifier(name).cost
                state.modifier = name
                return [Chosen(name)]
            case Pull():
                return self._start()
            case Stop(tick):
                return self._stop(tick)
            case Nudge(reel, direction):
                state.money -= self.rules.nudges.cost
                state.nudges += 1
                state.positions[reel] = (state.positions[reel] + STEPS[direction]) % PARTS
                return [Nudged(reel, direction)]
            case Collect():
                return self._collect()
            case _:
                assert_never(action)

    def _why_not(self, action: Action) -> Message | None:
        match action:
            case SetBet(bet):
                return self._check_bet(bet)
            case Choose(name):
                return self._check_modifier(name)
            case Stop(tick):
                return self._check_stop(tick)
            case Nudge():
                return self._check_nudge(action)
            case Pull() | Collect():
                return None
            case _:
                assert_never(action)

    def _check_bet(self, bet: int) -> Message | None:
        if bet < 1:
            return msg("The least bet is 1.")
        if bet > self.rules.bets.top_bet:
            return msg("The top bet is {bet}.", bet=self.rules.bets.top_bet)
        if bet > self.state.money:
            return msg_n(
                "You cannot bet {bet} with {count} coin.",
                "You cannot bet {bet} with {count} coins.",
                self.state.money,
                bet=bet,
            )
        return None

    def _check_modifier(self, name: str | None) -> Message | None:
        if name is not None and name not in self.rules.store:
            return msg("The store does not have that.")
        needed = self.rules.modifier(name).cost + self.state.bet
        held = self.state.money + self.modifier.cost  # the one in hand would be refunded
        if needed > held:
            return msg_n(
                "{modifier} with a bet of {bet} needs {count} coin, and you have {held}.",
                "{modifier} with a bet of {bet} needs {count} coins, and you have {held}.",
                needed,
                modifier=modifier_name(self.rules, name),
                bet=self.state.bet,
                held=held,
            )
        return None

    def _check_stop(self, tick: int) -> Message | None:
        if tick < self.rules.speed.run_up_ms:
            return msg("The reels are still getting up to speed.")
        if not max(self.spin.stops, default=0) < tick < LAST_TICK + len(self.spin.stops) - REELS:
            return msg("A stop must come after the one before, within the spin.")
        return None

    def _check_nudge(self, nudge: Nudge) -> Message | None:
        if nudge.reel not in range(REELS) or nudge.direction not in STEPS:
            return msg("There is no such arrow.")
        if not self.nudges_left:
            return msg("No nudges are left.")
        if self.state.money < self.rules.nudges.cost:
            return msg_n(
                "A nudge costs {count} coin, and you have {held}.",
                "A nudge costs {count} coins, and you have {held}.",
                self.rules.nudges.cost,
                held=self.state.money,
            )
        return None

    def _start(self) -> list[Event]:
        state = self.state
        speed = self.rules.speed.at(state.score)
        state.spin = draw_spin(state.seed, state.spins_played, speed, self.modifier)
        state.money -= state.bet
        state.spins_played += 1
        state.last_pay = 0
        state.phase = Phase.SPINNING
        return [Started(state.bet)]

    def _stop(self, tick: int) -> list[Event]:
        state, reel = self.state, len(self.spin.stops)
        self.spin.stops.append(tick)
        state.positions[reel] = self.spin.nearest(reel, tick)
        state.tally.perfect_stops += timing(self.rules, self.spin, reel).is_perfect
        if reel == REELS - 1:
            state.phase = Phase.NUDGING
        return [Stopped(reel, tick, self.rules.reels[reel][state.positions[reel]])]

    def _collect(self) -> list[Event]:
        state, pay, level = self.state, self.pay, self.level
        events: list[Event] = [Collected(self.matches, pay, state.nudges, state.modifier)]
        state.money += self.rules.bets.coins_kept(state.money, pay)
        state.score += pay
        state.tally.count_spin(len(self.matches), state.nudges)
        state.heroes = sorted({*state.heroes, *(match.figure for match in self.matches)})
        state.last_pay, state.best_pay = pay, max(pay, state.best_pay)
        state.spin, state.modifier, state.nudges = None, None, 0
        state.bet = max(1, min(state.bet, state.money))
        state.phase = Phase.READY if state.money else Phase.GAME_OVER
        if state.is_over:
            events.append(GameOver(state.score))
        elif self.level > level:
            events.append(SpedUp(self.level))
        return events
