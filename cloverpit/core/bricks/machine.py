"""The turn order: which actions are allowed, and what each one does."""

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
from cloverpit.core.machine import Refusal, RefusedError

# The phase that each action belongs to, and what to say in any other.
_TURN_ORDER: dict[type, tuple[Phase, str]] = {
    SetBet: (Phase.READY, "The bet cannot change until this spin is collected."),
    Choose: (Phase.READY, "The store is shut until this spin is collected."),
    Pull: (Phase.READY, "Finish this spin first."),
    Stop: (Phase.SPINNING, "No reel is running."),
    Nudge: (Phase.NUDGING, "Nudges come after the third stop."),
    Collect: (Phase.NUDGING, "There is nothing to collect until all three reels have stopped."),
}


def coins_text(count: int) -> str:
    return f"{count:,} coin{'' if count == 1 else 's'}"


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
            return Refusal("This run is over.")
        phase, out_of_turn = _TURN_ORDER[type(action)]
        reason = self._objection(action) if self.state.phase is phase else out_of_turn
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

    def _objection(self, action: Action) -> str | None:
        match action:
            case SetBet(bet):
                return self._against_bet(bet)
            case Choose(name):
                return self._against_modifier(name)
            case Stop(tick):
                return self._against_stop(tick)
            case Nudge():
                return self._against_nudge(action)
        return None

    def _against_bet(self, bet: int) -> str | None:
        if bet < 1:
            return "The least bet is 1."
        if bet > self.rules.bets.top_bet:
            return f"The top bet is {self.rules.bets.top_bet}."
        if bet > self.state.money:
            return f"You cannot bet {bet} with {coins_text(self.state.money)}."
        return None

    def _against_modifier(self, name: str | None) -> str | None:
        if name is not None and name not in self.rules.store:
            return "The store does not have that."
        wanted, bet = self.rules.modifier(name), self.state.bet
        purse = self.state.money + self.modifier.cost
        if wanted.cost + bet > purse:
            needed = coins_text(wanted.cost + bet)
            return f"{wanted.name} with a bet of {bet} needs {needed}, and you have {purse:,}."
        return None

    def _against_stop(self, tick: int) -> str | None:
        if tick < self.rules.speed.run_up_ms:
            return "The reels are still getting up to speed."
        if not max(self.spin.stops, default=0) < tick < LAST_TICK + len(self.spin.stops) - REELS:
            return "A stop must come after the one before, within the spin."
        return None

    def _against_nudge(self, nudge: Nudge) -> str | None:
        if nudge.reel not in range(REELS) or nudge.direction not in STEPS:
            return "There is no such arrow."
        if not self.nudges_left:
            return "No nudges are left."
        if self.state.money < (cost := self.rules.nudges.cost):
            return f"A nudge costs {coins_text(cost)}, and you have {self.state.money:,}."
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
