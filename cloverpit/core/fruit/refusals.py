"""Why an action is not allowed."""

from typing import assert_never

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
from cloverpit.core.fruit.minigames import Clock, EndMinigame, Hit, Minigame, Settle, Throw
from cloverpit.core.fruit.nudges import pairing_nudges
from cloverpit.core.fruit.rules import REELS, FruitRules
from cloverpit.core.fruit.state import UNARMED, FruitState, Phase
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import Message, msg

_BUSY = {
    Phase.STOPPING: msg("Wait until the numbers have stopped."),
    Phase.NUDGING: msg("Nudge a reel first, or pull to keep your nudge."),
    Phase.MINIGAME: msg("Finish the minigame first."),
}


def refusal_of(rules: FruitRules, state: FruitState, action: Action) -> Refusal | None:
    if state.is_over:
        return Refusal(msg("This game is over."))
    match action:
        case SetBet() | Arm() | Hold() | Pull() | Collect():
            reason = _BUSY.get(state.phase) or _between_spins(rules, state, action)
        case StopReel() | TimeOut():
            reason = _stopping(rules, state, action)
        case Nudge() | Stand():
            reason = _nudging(state, action)
        case Settle() | Throw() | Hit() | Clock() | EndMinigame():
            if state.minigame:
                return Minigame(rules.minigames, state.minigame).check(action)
            reason = msg("No minigame is being played.")
        case _:
            assert_never(action)
    return Refusal(reason) if reason else None


def _between_spins(
    rules: FruitRules, state: FruitState, action: SetBet | Arm | Hold | Pull | Collect
) -> Message | None:
    match action:
        case SetBet() | Arm() if state.square:
            return msg("The bet and the multiplier ride with the token until you collect.")
        case SetBet(bet) if bet < 1:
            return msg("The smallest bet is 1.")
        case SetBet(bet) if bet > state.money:
            return msg("You cannot bet more than the {held:money} you hold.", held=state.money)
        case SetBet(bet) if rules.betting and bet > rules.betting.most:
            return msg("The largest bet is {bet:money}.", bet=rules.betting.most)
        case Arm(factor) if factor != UNARMED and factor not in state.stock:
            return msg("You have no ×{factor:d} in stock. Minigames win them.", factor=factor)
        case Hold() if not state.holds:
            return msg("You have no hold. Close stops win them.")
        case Hold(reel) if not state.line or reel not in (None, *range(REELS)):
            return msg("There is nothing to hold until you have spun.")
        case Collect() if not state.square:
            return msg("There is nothing to collect until a pair moves the token.")
        case _:
            return None


def _stopping(rules: FruitRules, state: FruitState, action: StopReel | TimeOut) -> Message | None:
    if state.phase is not Phase.STOPPING:
        return msg("No number pin is running.")
    if isinstance(action, StopReel) and not state.tick <= action.tick < rules.pins.time_limit_ms:
        return msg("A pin stops after the one before it, and within the time limit.")
    return None


def _nudging(state: FruitState, action: Nudge | Stand) -> Message | None:
    if state.phase is not Phase.NUDGING:
        return msg("A nudge is offered only when it would make a pair.")
    if isinstance(action, Nudge) and action.reel not in pairing_nudges(state.line, state.above):
        return msg("Nudging that reel would make no pair.")
    return None
