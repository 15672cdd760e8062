"""Money as text. It is an exact integer in the rules, and short on screen."""

from decimal import ROUND_DOWN, Context, Decimal

_SUFFIXES = {2: "M", 3: "B", 4: "T"}
# Rounding down never shows a goal as reached before it is.
_THREE_FIGURES = Context(prec=3, rounding=ROUND_DOWN)


def money_text(amount: int) -> str:
    """At most eight characters up to 10^1000: "999,999", "1.23M", "456T", "7.89e18"."""
    if amount < 0:
        return "-" + money_text(-amount)
    if amount < 1_000_000:
        return f"{amount:,}"
    short = _THREE_FIGURES.plus(Decimal(amount))
    power = short.adjusted()
    if suffix := _SUFFIXES.get(power // 3):
        return f"{short.scaleb(-3 * (power // 3)):f}{suffix}"
    return f"{short.scaleb(-power):f}e{power}"
