"""The turn order: which actions are allowed, and what each one does."""

from collections.abc import Sequence
from typing import assert_never

from cloverpit.core.bricks import pays
from cloverpit.core.bricks.actions import (
    STEPS,
    Action,
    Arm,
    Choose,
    Collect,
    Nudge,
    Pull,
    SetBet,
    SetRepeat,
    Stop,
)
from cloverpit.core.bricks.board import next_board
from cloverpit.core.bricks.events import (
    Armed,
    BetSet,
    Chosen,
    Collected,
    Event,
    GameOver,
    Lent,
    Nudged,
    RepeatSet,
    SpedUp,
    Started,
    Stopped,
    TollPaid,
)
from cloverpit.core.bricks.rules import (
    NO_TWIST,
    PARTS,
    REELS,
    BricksRules,
    Effects,
    Modifier,
    Twist,
)
from cloverpit.core.bricks.spin import LAST_TICK, Spin, Timing, draw_spin, timing
from cloverpit.core.bricks.state import BricksState, Phase
from cloverpit.core.bricks.wording import modifier_name
from cloverpit.core.fixed import ONE, scale
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import Message, msg, msg_n

# The phase that each action belongs to, and why it is refused in any other.
_TURN_ORDER: dict[type, tuple[Phase, Message]] = {
    SetBet: (Phase.READY, msg("The bet cannot change until this spin is collected.")),
    Choose: (Phase.READY, msg("The store is shut until this spin is collected.")),
    SetRepeat: (Phase.READY, msg("The store is shut until this spin is collected.")),
    Arm: (Phase.READY, msg("A power is chosen before the pull.")),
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
    def effects(self) -> Effects:
        return self.rules.effects(self.state.modifier, self.state.power)

    @property
    def level_twist(self) -> Twist:
        """Before any power lifts it."""
        if not (twists := self.rules.twists):
            return NO_TWIST
        place = self.level if twists.each == "level" else self.spins_finished
        return twists.cycle[place % len(twists.cycle)]

    @property
    def twist(self) -> Twist:
        return NO_TWIST if self.effects.no_twist else self.level_twist

    @property
    def spins_finished(self) -> int:
        return self.state.spins_played - (self.state.spin is not None)

    def next_toll(self, effects: Effects) -> tuple[int, int] | None:
        """The spins to finish until it is due, and its coins if this spin has these effects."""
        if not self.rules.toll:
            return None
        spins, coins = self.rules.toll.next_after(self.spins_finished)
        return spins, scale(coins, ONE - effects.toll_cut) if spins == 1 else coins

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
        return pays.most_nudges(self.rules, self.effects) - self.state.nudges

    @property
    def nudge_cost(self) -> int:
        return pays.nudge_cost(self.rules, self.effects)

    @property
    def matches(self) -> tuple[pays.Match, ...]:
        """What would be paid for, if it were collected now."""
        if self.state.phase is not Phase.NUDGING:
            return ()
        return pays.matches(self.rules, self.state.positions, self.effects)

    @property
    def pay(self) -> int:
        return self.winnings(self.matches, self.state.nudges)[0]

    @property
    def bounty(self) -> int:
        return self.winnings(self.matches, self.state.nudges)[1]

    def winnings(self, found: Sequence[pays.Match], nudges: int) -> tuple[int, int]:
        """The coins that these heroes pay, and their bounty, which is score only."""
        rules, bet, effects = self.rules, self.state.bet, self.effects
        bounty = pays.bounty_value(rules, self.state.board, found, effects)
        return (
            pays.pay(rules, pays.value_of(rules, found), bet, nudges, effects),
            pays.pay(rules, bounty, bet, nudges, effects),
        )

    def offer(self, hero: str) -> tuple[int, int]:
        """`winnings` for this hero, whole, after the nudges made so far."""
        return self.winnings([pays.Match(hero, 0, tuple(range(REELS)))], self.state.nudges)

    @property
    def richest_hero(self) -> str:
        return max(self.rules.ranked, key=lambda hero: sum(self.offer(hero)))

    def timing(self, reel: int) -> Timing:
        return timing(self.rules, self.spin, reel, self.state.wanted)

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
                self._take(name)
                return [Chosen(name)]
            case SetRepeat(on):
                state.repeat = on
                return [RepeatSet(on)]
            case Arm(hero):
                state.power = hero
                return [Armed(hero)]
            case Pull():
                return self._start()
            case Stop(tick):
                return self._stop(tick)
            case Nudge(reel, direction):
                state.money -= self.nudge_cost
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
            case Arm(hero):
                lent = hero is None or hero in self.state.powers
                return None if lent else msg("Build that hero to borrow the power.")
            case Pull() | Collect() | SetRepeat():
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
        if name in self.rules.sold_out:
            return msg("That is sold out.")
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
        if self.state.money < self.nudge_cost:
            return msg_n(
                "A nudge costs {count} coin, and you have {held}.",
                "A nudge costs {count} coins, and you have {held}.",
                self.nudge_cost,
                held=self.state.money,
            )
        return None

    def _take(self, modifier: str | None) -> None:
        self.state.money += self.modifier.cost - self.rules.modifier(modifier).cost
        self.state.modifier = modifier

    def _start(self) -> list[Event]:
        state = self.state
        speed = self.rules.speed.at(state.score)
        state.spin = draw_spin(state.seed, state.spins_played, speed, self.effects, self.twist)
        state.money -= state.bet
        state.spins_played += 1
        state.last_pay = 0
        state.phase = Phase.SPINNING
        return [Started(state.bet)]

    def _stop(self, tick: int) -> list[Event]:
        state, reel = self.state, self.spin.running[0]
        self.spin.stops.append(tick)
        state.positions[reel] = self.spin.nearest(reel, tick)
        state.tally.perfect_stops += self.timing(reel).is_perfect
        if not self.spin.running:
            state.phase = Phase.NUDGING
        return [Stopped(reel, tick, self.rules.reels[reel][state.positions[reel]])]

    def _collect(self) -> list[Event]:
        state, level, modifier = self.state, self.level, self.state.modifier
        found, toll = self.matches, self.next_toll(self.effects)
        events: list[Event] = [self._pay(found)]
        self._change_board(found)
        events += self._change_powers(found)
        if toll and toll[0] == 1:
            state.money = max(0, state.money - toll[1])
            state.tally.tolls_paid += state.money > 0
            events.append(TollPaid(toll[1]))
        state.spin, state.modifier, state.nudges = None, None, 0
        state.bet = max(1, min(state.bet, state.money))
        state.phase = Phase.READY if state.money else Phase.GAME_OVER
        if state.is_over:
            return [*events, GameOver(state.score)]
        if state.repeat and not self._check_modifier(modifier):
            self._take(modifier)
        return [*events, SpedUp(self.level)] if self.level > level else events

    def _pay(self, found: tuple[pays.Match, ...]) -> Collected:
        state = self.state
        pay, bounty = self.winnings(found, state.nudges)
        state.money += self.rules.bets.coins_kept(state.money, pay)
        state.score += pay + bounty
        state.tally.count_spin(len(found), state.nudges)
        state.heroes = sorted({*state.heroes, *(match.figure for match in found)})
        state.last_pay, state.best_pay = pay + bounty, max(pay + bounty, state.best_pay)
        return Collected(found, pay, state.nudges, state.modifier, bounty)

    def _change_board(self, found: tuple[pays.Match, ...]) -> None:
        state = self.state
        if wanted := self.rules.wanted:
            paid = [match for match in found if match.is_whole or wanted.pair_share]
            caught = {match.figure for match in paid} & {*state.wanted}
            state.tally.bounties += len(caught)
            gone = () if self.effects.keeps_poster else caught
            state.board = next_board(wanted, state.seed, state.spins_played, state.board, gone)

    def _change_powers(self, found: tuple[pays.Match, ...]) -> list[Event]:
        """A power that is in use is not lent again, or one hero would be the target for ever."""
        state = self.state
        lenders = self.rules.hero_powers.keys() - state.powers
        if state.power:
            state.powers.remove(state.power)
            state.tally.powers_used += 1
            state.power = None
        lent = [match.figure for match in found if match.is_whole and match.figure in lenders]
        state.powers += lent
        return [Lent(hero) for hero in lent]
