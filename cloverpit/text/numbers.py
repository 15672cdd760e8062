"""Numbers and dates as the player's language writes them."""

from datetime import date
from decimal import ROUND_DOWN, Context, Decimal
from fractions import Fraction

from cloverpit.text.language import language

Number = int | float | Decimal | Fraction

# Rounding down never shows a goal as reached before it is.
_THREE_FIGURES = Context(prec=3, rounding=ROUND_DOWN)


def number_text(number: Number, spec: str = "") -> str:
    """`spec` is Python's, such as ".1%". Python does the digits, as money can be of any size."""
    exact = float(number) if isinstance(number, Fraction) else number
    text = format(exact, spec or ",")
    if text[0] == "-" and not text.strip("-0.%"):  # it was rounded to nothing
        text = text.replace("-", "+" * spec.startswith("+"))
    return text.translate(language().number_symbols)


def money_text(amount: int) -> str:
    """At most eight characters up to 10^1000: "999,999", "1.23M", "456T", "7.89e18"."""
    if amount < 0:
        return "-" + money_text(-amount)
    if amount < 1_000_000:
        return number_text(amount)
    short = _THREE_FIGURES.plus(Decimal(amount))
    power, symbols = short.adjusted(), language().number_symbols
    if unit := language().large_units.get(power):
        digits, suffix = unit
        return format(short.scaleb(digits - 1 - power), "f").translate(symbols) + suffix
    return f"{number_text(short.scaleb(-power), 'f')}e{power}"


def day_text(day: date) -> str:
    """The day and the month, such as "2 May"."""
    from babel.dates import format_skeleton

    return format_skeleton("MMMd", day, locale=language().locale)
