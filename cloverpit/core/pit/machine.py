"""Classic's turn order: which actions are allowed, and what each one does."""

from typing import assert_never

from cloverpit.core import store
from cloverpit.core.difficulty import Adaptation, Dials
from cloverpit.core.effects import Modifiers
from cloverpit.core.fixed import scale
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import listed, msg
from cloverpit.core.pit.actions import (
    Action,
    Buy,
    CashOut,
    Continue,
    Pull,
    Reroll,
    RunCommand,
    SetAdaptation,
)
from cloverpit.core.pit.commands import COMMANDS
from cloverpit.core.pit.director import Decision, Policy
from cloverpit.core.pit.events import (
    Bought,
    CashedOut,
    EffectEnded,
    Event,
    GameOver,
    Rerolled,
    Restocked,
    RoundStarted,
    RoundWon,
    Spun,
)
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import Ending, Forced, Phase, PitState
from cloverpit.core.pit.terms import Outcome


class PitMachine(PitRun):
    """With no `agent`, adaptation by agent falls back on the fixed steps."""

    def __init__(self, rules: PitRules, state: PitState, agent: Policy | None = None) -> None:
        super().__init__(rules, state)
        self.agent = agent

    def check(self, action: Action) -> Refusal | None:
        state = self.state
        if state.phase is Phase.PLAYING:
            if isinstance(action, Pull):
                return None  # a round with no spin left to play has already ended
            if isinstance(action, Buy):
                return self._check_purchase(action.slot)
            if isinstance(action, Reroll):
                return self._check_reroll()
        if state.is_over:
            return Refusal(msg("This run is over."))
        match action:
            case Pull() | Buy() | Reroll() | RunCommand() if state.phase is Phase.WIN:
                return Refusal(msg("The round is won. Continue, or cash out."))
            case Continue() | CashOut() if state.phase is Phase.PLAYING:
                return Refusal(msg("Win the round first."))
            case Continue():
                cost = self.cost_in_round(state.round + 1)
                if state.money < cost and not state.free_spins:
                    return Refusal(
                        msg("A spin would cost {cost:money}, more than you have.", cost=cost)
                    )
            case RunCommand(command) if command not in COMMANDS:
                return Refusal(msg("The commands are {names}.", names=listed(COMMANDS, "comma")))
        return None

    def apply(self, action: Action) -> list[Event]:
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        state = self.state
        match action:
            case Pull():
                return self._spin()
            case Buy(slot):
                return self._buy(slot)
            case Reroll():
                return self._reroll()
            case Continue():
                return self._start_next_round()
            case CashOut():
                state.phase = Phase.CASHED_OUT
                return [CashedOut(state.score)]
            case SetAdaptation(adaptation):
                return self._set_adaptation(adaptation)
            case RunCommand(command):
                COMMANDS[command].execute(self.rules, state, self.net_luck)
                state.commands_used += 1
                return []
            case _:
                assert_never(action)

    def _spin(self) -> list[Event]:
        state, rules = self.state, self.rules
        modifiers, paid_cost = self.modifiers, self.spin_cost
        grid, groups, pay = self._draw(modifiers, paid_cost)

        if state.free_spins:
            state.free_spins -= 1
            cost = 0
        else:
            state.spins_left -= 1
            cost = paid_cost
        refund = 0
        if state.dials.loss_protection:
            refund = max(0, cost - pay - scale(cost, rules.adaptation.protected_loss))
        state.money += pay + refund - cost
        state.spins_played += 1
        state.grid, state.last_pay, state.forced = grid, pay, None
        if pay > state.best_pay:
            state.best_pay = pay
        state.history.record(pay, pay > paid_cost, rules.director.recent_pays)

        jackpot = pay >= rules.economy.jackpot(state.round)
        events: list[Event] = [Spun(grid, groups, cost, pay, refund, state.money, jackpot)]
        if state.inventory.running:
            events += map(EffectEnded, state.inventory.count_spin())
        if state.spins_played % rules.store.restock_spins == 0:
            state.offers = store.stock(rules.store, state.seed, state.spins_played, state.offers)
            state.rerolls = 0
            events.append(Restocked(tuple(state.offers)))
        if jackpot or state.money >= state.goal:
            events.append(self._win_round(Ending.JACKPOT if jackpot else Ending.GOAL))
        elif game_over := self._end_if_no_spin_left(paid_cost):
            return events + game_over
        if not modifiers.sure_win:
            events += self._adapt(won=pay > paid_cost)
        return events

    def _draw(self, modifiers: Modifiers, paid_cost: int) -> Outcome:
        state, terms = self.state, self.terms(modifiers)
        if not state.forced and not modifiers.sure_win:
            return terms.draw(state.seed, state.spins_played)
        draws = self.rules.reels.sure_win_draws
        if state.forced is Forced.LOSS:
            return terms.draw_loss(state.seed, state.spins_played, draws)
        return terms.draw_win(state.seed, state.spins_played, paid_cost, draws)

    def _adapt(self, won: bool) -> list[Event]:
        state = self.state
        if self.agent and state.adaptation is Adaptation.AGENT:
            return self.steer(self.agent.decide(self.observe()))
        if state.adaptation is not Adaptation.OFF:
            self._turn_dials(self.rules.adaptation.after_spin(state.dials, won))
        return []

    def steer(self, decision: Decision) -> list[Event]:
        """Carry out a policy's decision. Training calls this in the agent's place."""
        state, director = self.state, self.rules.director
        self._turn_dials(director.turned(state.dials, decision, self.rules.adaptation))
        events: list[Event] = []
        item = director.help_item(decision.help)
        if item and store.put_on_offer(state.offers, item):
            state.helped_with = item
            events.append(Restocked(tuple(state.offers)))
        return events + self._end_if_no_spin_left(self.spin_cost)

    def _turn_dials(self, dials: Dials) -> None:
        state = self.state
        state.earlier_dials, state.dials, state.helped_with = state.dials, dials, None

    def _set_adaptation(self, adaptation: Adaptation) -> list[Event]:
        """The dials go back to their start, so that nobody can freeze them on easy values."""
        state = self.state
        if adaptation is state.adaptation:
            return []
        state.adaptation = adaptation
        dials = self.rules.adaptation.starting_dials()
        if state.money < scale(self.rules.economy.round_cost(state.round), dials.debt_tuning):
            # Changing a setting must not end the run, so keep a discount that the next spin needs.
            dials = dials._replace(debt_tuning=min(dials.debt_tuning, state.dials.debt_tuning))
        self._turn_dials(dials)
        return []

    def _check_purchase(self, slot: int) -> Refusal | None:
        state = self.state
        if not 0 <= slot < len(state.offers):
            return Refusal(msg("There is no such offer."))
        if state.offers[slot].sold:
            return Refusal(msg("Sold out until the store restocks."))
        if (short := self.price(slot) - state.money) > 0:
            return Refusal(msg("You need {short:money} more.", short=short))
        return None

    def _buy(self, slot: int) -> list[Event]:
        state, item, price = self.state, self.item_in(slot), self.price(slot)
        item_id = state.offers[slot].item
        state.offers[slot] = store.Offer(item_id, sold=True)
        state.money -= price
        state.free_spins += item.free_spins
        state.inventory.add(item_id, item)
        return [
            Bought(slot, item_id, price, state.money),
            *self._end_if_no_spin_left(self.spin_cost),
        ]

    def _check_reroll(self) -> Refusal | None:
        state, price = self.state, self.reroll_price
        if price is None:
            return Refusal(msg("This store has no reroll."))
        if all(offer.sold for offer in state.offers):
            return Refusal(msg("Sold out until the store restocks."))
        if len(self.rules.store.items) <= len(state.offers):
            return Refusal(msg("Every item is already on show."))
        if (short := price - state.money) > 0:
            return Refusal(msg("You need {short:money} more.", short=short))
        if state.money - price < self.spin_cost and not state.free_spins:
            return Refusal(msg("That would leave too little for a spin."))
        return None

    def _reroll(self) -> list[Event]:
        state, price = self.state, self.reroll_price or 0
        state.money -= price
        state.rerolls += 1
        state.offers = store.rerolled(
            self.rules.store, state.seed, state.spins_played, state.rerolls, state.offers
        )
        return [Rerolled(price, state.money), Restocked(tuple(state.offers))]

    def _win_round(self, ending: Ending) -> RoundWon:
        state = self.state
        state.phase, state.ending = Phase.WIN, ending
        state.rounds_cleared += 1
        state.money += self.bonus
        state.bonuses += self.bonus
        return RoundWon(ending, self.bonus)

    def _start_next_round(self) -> list[Event]:
        state, economy = self.state, self.rules.economy
        state.goal = self.next_goal
        state.round += 1
        state.phase, state.ending = Phase.PLAYING, None
        state.spins_left = economy.paid_spins(state.round)
        return [RoundStarted(state.round)]

    def _end_if_no_spin_left(self, spin_cost: int) -> list[Event]:
        state = self.state
        can_spin = state.free_spins or (state.spins_left and state.money >= spin_cost)
        if can_spin or state.phase is not Phase.PLAYING:
            return []
        state.phase = Phase.GAME_OVER
        state.ending = Ending.OUT_OF_MONEY if state.spins_left else Ending.OUT_OF_SPINS
        return [GameOver(state.ending)]
