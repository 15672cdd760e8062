"""Descent's turn order: which actions are allowed, and what each one does."""

from typing import assert_never

from cloverpit.core.descent import bonus_round, floors, shop, spins
from cloverpit.core.descent.actions import (
    AcceptBonusRound,
    Action,
    Buy,
    Collect,
    DeclineBonusRound,
    FinishBonusRound,
    GiveUp,
    GoOn,
    Hold,
    Leave,
    Move,
    Nudge,
    PayDebt,
    Pull,
    Reroll,
    Roll,
    Sell,
)
from cloverpit.core.descent.events import Event
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import msg

_AT_REST = ("buy", "sell", "move", "reroll", "pay_debt")
# The kinds of action that each phase allows, and the reason for refusing the others.
_PHASES = {
    Phase.READY: (
        ("pull", "accept_side_go", "decline_side_go", *_AT_REST),
        msg("Pull the lever first."),
    ),
    Phase.TRICKS: (("nudge", "roll", "hold", "collect"), msg("Collect the pay first.")),
    Phase.DUE: (("give_up", *_AT_REST), msg("No spin is left, and the debt is due.")),
    Phase.AWAY: (("finish_side_go",), msg("Finish the go at the other cabinet first.")),
    Phase.ESCAPED: (("go_on", "leave"), msg("You are free. Leave, or go deeper.")),
    Phase.LOST: ((), msg("This run is over.")),
    Phase.LEFT: ((), msg("This run is over.")),
}


class DescentMachine(DescentRun):
    def check(self, action: Action) -> Refusal | None:
        allowed, otherwise = _PHASES[self.state.phase]
        if action.kind not in allowed:
            return Refusal(otherwise)
        match action:
            case Nudge() | Roll() | Hold():
                return spins.check_trick(self, action)
            case Buy() | Sell() | Move() | Reroll():
                return shop.check(self, action)
            case PayDebt() if (short := self.debt - self.state.money) > 0:
                return Refusal(msg("You need {short:money} more.", short=short))
            case AcceptBonusRound() | DeclineBonusRound() if not self.state.side_go:
                return Refusal(msg("No go is on offer."))
            case GiveUp() if self.state.money >= self.debt:
                return Refusal(msg("You have enough to pay the debt."))
        return None

    def apply(self, action: Action) -> list[Event]:
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        events = self._carry_out(action)
        if self.state.phase is Phase.TRICKS and not self.can_trick:
            events += spins.count(self)
        return events + floors.call_in_debt(self)

    def _carry_out(self, action: Action) -> list[Event]:
        match action:
            case Pull():
                return spins.pull(self)
            case Collect():
                return spins.count(self)
            case Nudge() | Roll() | Hold():
                return spins.play_trick(self, action)
            case Buy() | Sell() | Move() | Reroll():
                return shop.apply(self, action)
            case PayDebt():
                return floors.pay_debt(self)
            case GiveUp():
                return floors.lose(self)
            case AcceptBonusRound():
                self.state.phase = Phase.AWAY
                return []
            case DeclineBonusRound():
                self.state.side_go = None
                return []
            case FinishBonusRound(score):
                return bonus_round.finish(self, score)
            case GoOn():
                return floors.arrive(self, self.state.floor + 1)
            case Leave():
                return floors.leave(self)
            case _:
                assert_never(action)
