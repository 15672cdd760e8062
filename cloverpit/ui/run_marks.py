"""What the screens say of a run that sets no record."""

from typing import Any

from cloverpit.core.messages import msg
from cloverpit.session.daily import DAILY
from cloverpit.session.save_slot import SaveSlot
from cloverpit.text.messages import render, tr

PRACTICE = msg("A chosen seed is practice: it earns no record, tickets or unlocks.")
DAILY_PRACTICE = msg("Only the day's first go counts. This one is practice, and earns nothing.")


def run_mark(save_slot: SaveSlot[Any]) -> str:
    """The label beside the game's name. Empty for a run that counts."""
    if save_slot.is_modded:
        return tr("MODDED")
    return tr("PRACTICE") if save_slot.is_practice else ""


def why_practice(save_slot: SaveSlot[Any]) -> str:
    return render(DAILY_PRACTICE if save_slot.setup.get(DAILY) else PRACTICE)
