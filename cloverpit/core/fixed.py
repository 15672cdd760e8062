"""Exact arithmetic. Ratios are whole ten-thousandths, so that no float decides any money."""

from decimal import Decimal
from typing import TypeAlias

from cloverpit.core.messages import Message

Fixed: TypeAlias = int

PLACES = 4
ONE: Fixed = 10_000
_HALF = ONE // 2


def divide_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)


def scale(amount: int, ratio: Fixed) -> int:
    return (amount * ratio + _HALF) // ONE


def decimal_text(value: Fixed, *, signed: bool = False) -> str:
    """For the command line: 12_500 reads "1.25", or "+1.25" when signed."""
    whole, part = divmod(abs(value), ONE)
    digits = f"{whole}.{part:0{PLACES}}".rstrip("0").rstrip(".")
    return f"-{digits}" if value < 0 else f"+{digits}" if signed and value else digits


def percent_text(share: Fixed, *, signed: bool = False) -> str:
    return f"{decimal_text(share * 100, signed=signed)}%"


def decimal_message(value: Fixed, *, signed: bool = False) -> Message:
    """As `decimal_text`, but in the number format of the player's language."""
    return _number(value, "+f" if signed and value else "f")


def percent_message(share: Fixed, *, signed: bool = False) -> Message:
    return _number(share, "+%" if signed and share else "%")


def _number(value: Fixed, spec: str) -> Message:
    """It has no words, and so is not extracted for translators."""
    return Message(f"{{number:{spec}}}", (("number", Decimal(decimal_text(value))),))
