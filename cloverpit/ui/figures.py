"""Calculated figures as short text."""

from cloverpit.text.numbers import money_text


def mean_text(mean: float) -> str:
    return f"{mean:,.1f}" if mean < 10_000 else money_text(int(mean))


def chance_text(chance: float) -> str:
    """A percentage, or odds where a percentage would round to nothing."""
    if chance <= 0:
        return "none"
    if chance < 0.01:
        return f"1 in {money_text(round(1 / max(chance, 1e-300)))}"
    return "over 99.9%" if 0.999 < chance < 1 - 1e-12 else f"{chance:.1%}"


def counted(count: int, noun: str) -> str:
    return f"{money_text(count)} {noun}{'s' * (count != 1)}"


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
