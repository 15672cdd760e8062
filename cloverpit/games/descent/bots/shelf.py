"""What every bot needs to know about its shelf."""

from collections.abc import Sequence

from cloverpit.core.descent.actions import Action, GiveUp, PayDebt, Sell
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Held


def without(shelf: Sequence[Held], slots: Sequence[int]) -> tuple[Held, ...]:
    return tuple(held for at, held in enumerate(shelf) if at not in slots)


def charms_too_many(seen: DescentMachine, charm: str) -> int:
    """How many must be sold to make room for this one, which may itself change the room."""
    effects = seen.rules.charms[charm].effects
    room = sum(
        effect.by for effect in effects if effect.kind == "adjust" and effect.stat == "slots"
    )
    return max(0, len(seen.state.shelf) + 1 - seen.slots - room)


def settle_up(seen: DescentMachine, selling: int) -> Action:
    """With no spin left: pay, or sell toward the debt."""
    if not seen.check(PayDebt()):
        return PayDebt()
    return Sell(selling) if seen.state.shelf else GiveUp()
