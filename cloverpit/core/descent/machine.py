"""Descent's turn order: which actions are allowed, and what each one does."""

from typing import assert_never

from cloverpit.core.descent import (
    bonus_round,
    bosses,
    commands,
    floors,
    guide,
    landing,
    landing_events,
    pocket,
    shop,
    spins,
)
from cloverpit.core.descent.actions import (
    AcceptBonusRound,
    Action,
    Bribe,
    Buy,
    Choose,
    Collect,
    DeclineBonusRound,
    Descend,
    DropTool,
    EnterDoor,
    FinishBonusRound,
    Give,
    GiveUp,
    GoOn,
    Hold,
    Leave,
    LeaveRoom,
    Move,
    Nudge,
    PayDebt,
    PlayCharm,
    Pull,
    Reroll,
    Roll,
    Sell,
    SkipGuide,
    UseTool,
)
from cloverpit.core.descent.events import Event
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.machine import Refusal, RefusedError
from cloverpit.core.messages import msg

_BY_HAND = ("use_tool", "drop_tool", "play_charm")
_OWN_THINGS = ("sell", "move", *_BY_HAND)
_AT_REST = ("buy", "reroll", "pay_debt", *_OWN_THINGS)
# The kinds of action that each phase allows, and the reason for refusing the others.
_PHASES = {
    Phase.READY: (
        ("pull", "give", "bribe", "accept_side_go", "decline_side_go", *_AT_REST),
        msg("Pull the lever first."),
    ),
    Phase.TRICKS: (("nudge", "roll", "hold", "collect", *_BY_HAND), msg("Collect the pay first.")),
    Phase.DUE: (("give_up", *_AT_REST), msg("No spin is left, and the debt is due.")),
    Phase.AWAY: (("finish_side_go",), msg("Finish the go at the other cabinet first.")),
    Phase.LANDING: (("enter_door", "descend", *_OWN_THINGS), msg("Choose a door, or go down.")),
    Phase.STALL: (("buy", "reroll", "leave_room", *_OWN_THINGS), msg("Leave this room first.")),
    Phase.EVENT: (("choose", "leave_room", *_OWN_THINGS), msg("Choose, or walk away.")),
    Phase.ESCAPED: (("go_on", "leave"), msg("You are free. Leave, or go deeper.")),
    Phase.LOST: ((), msg("This run is over.")),
    Phase.LEFT: ((), msg("This run is over.")),
}


class DescentMachine(DescentRun):
    def check(self, action: Action) -> Refusal | None:
        if isinstance(action, SkipGuide):
            return None if guide.lesson(self) else Refusal(msg("There is no lesson to skip."))
        allowed, otherwise = _PHASES[self.state.phase]
        if action.kind not in allowed:
            return Refusal(otherwise)
        match action:
            case Nudge() | Roll() | Hold():
                return spins.check_trick(self, action)
            case Buy() | Sell() | Move() | Reroll():
                return shop.check(self, action)
            case UseTool() | DropTool() | PlayCharm():
                return pocket.check(self, action)
            case EnterDoor(door):
                return landing.check_door(self, door)
            case Choose(choice):
                return landing_events.check(self, choice)
            case Bribe():
                return bosses.check_bribe(self)
            case Give(ware):
                return commands.check_gift(self, ware)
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
        events = self.carry_out(action)
        if self.state.phase is Phase.TRICKS and not self.can_change_spin:
            events += spins.count(self)
        return events + floors.call_in_debt(self)

    @property
    def can_change_spin(self) -> bool:
        """With nothing to play on the stopped reels, the pay counts at once."""
        return self.can_trick or bool(pocket.usable(self))

    def carry_out(self, action: Action) -> list[Event]:
        """The action alone, unchecked. Previews use it; play goes through `apply`."""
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
            case UseTool() | DropTool() | PlayCharm():
                return pocket.apply(self, action)
            case Bribe():
                return bosses.bribe(self)
            case EnterDoor(door):
                return landing.enter(self, door)
            case Choose(choice):
                return landing_events.choose(self, choice)
            case LeaveRoom():
                return landing.leave_room(self)
            case Descend():
                return floors.arrive(self, self.state.floor + 1)
            case SkipGuide():
                self.state.is_guided = False
                return []
            case Give(ware):
                return commands.give(self, ware)
            case GoOn():
                return floors.go_on(self)
            case Leave():
                return floors.leave(self)
            case _:
                assert_never(action)
