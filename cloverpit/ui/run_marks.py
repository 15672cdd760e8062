"""What the screens say of a run that sets no record."""

from typing import Any

from cloverpit.session.seat import Seat

PRACTICE = "A chosen seed is practice: it earns no record, tickets or unlocks."
DAILY_PRACTICE = "Only the day's first go counts. This one is practice, and earns nothing."


def run_mark(seat: Seat[Any]) -> str:
    """Beside the game's name. Empty for a run that counts."""
    if seat.config.modded:
        return "MODDED"
    return "PRACTICE" if seat.is_practice else ""


def why_practice(seat: Seat[Any]) -> str:
    return DAILY_PRACTICE if seat.setup.get("daily") else PRACTICE
