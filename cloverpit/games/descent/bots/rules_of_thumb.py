"""Rough worths of the changes that are too slow to try out, as a practised player would guess."""

from cloverpit.core.descent.changes.base import Change
from cloverpit.core.descent.changes.edits import Edit, FaceEdit
from cloverpit.core.descent.changes.gains import (
    ChargesChange,
    DebtChange,
    FindTool,
    Gift,
    SpinsChange,
    StartModifier,
)
from cloverpit.core.descent.changes.rescues import Rescue
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.fixed import ONE

_FACE = 0.05  # of the mean pay, for one face edited well
_CRACK = 0.09
_CHARGE, _RESCUE, _OTHER = 0.3, 1.0, 0.4  # in spins
_MODIFIER = 2.0
_SPINS_TO_A_DEBT = 7
# In logarithms of income, for the best of three.
_CHARM_GIFT = {"common": 0.1, "uncommon": 0.25, "rare": 0.45, None: 0.25}
_TOOL_GIFT = 0.12


def edit_gain(change: Change) -> float:
    """What one use adds to every later pay."""
    if isinstance(change, FaceEdit):
        is_harmful = change.kind in ("curse", "riffle")
        each = _CRACK if getattr(change, "mark", "") == "cracked" else _FACE
        return 0 if is_harmful else each * change.faces
    return 1.5 * _FACE if isinstance(change, Edit | FindTool) else 0


def change_spins(change: Change) -> float:
    """What one use is worth on its floor, in spins."""
    match change:
        case Edit() | FindTool():
            return 0
        case SpinsChange():
            return change.amount
        case ChargesChange():
            return _CHARGE * change.amount
        case DebtChange():
            return -_SPINS_TO_A_DEBT * change.share / ONE
        case StartModifier():
            return _MODIFIER
        case Rescue():
            return _RESCUE
    return _OTHER


def spins_worth(run: DescentRun, ware: str) -> float:
    """Of something in the pocket."""
    if tool := run.rules.tools.get(ware):
        return sum(map(change_spins, tool.does))
    item = run.rules.store.items[ware]
    return (item.spins or 0) * (1.0 if item.win_factors else _CHARGE)


def gift_worth(gift: Gift) -> float:
    return gift.take * (_TOOL_GIFT if gift.wares == "tools" else _CHARM_GIFT[gift.rarity])


def prize_worth() -> float:
    return _CHARM_GIFT["rare"]
