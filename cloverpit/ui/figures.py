"""Calculated figures as short text."""

from cloverpit.text.messages import tr, tr_in
from cloverpit.text.numbers import money_text, number_text


def mean_text(mean: float) -> str:
    return number_text(mean, ",.1f") if mean < 10_000 else money_text(int(mean))


def chance_text(chance: float) -> str:
    """A percentage, or odds where a percentage would round to nothing."""
    if chance <= 0:
        return tr_in("chance", "none")
    if chance < 0.01:
        return tr("1 in {tries:money}", tries=round(1 / max(chance, 1e-300)))
    if 0.999 < chance < 1 - 1e-12:
        return tr("over {chance:.1%}", chance=0.999)
    return number_text(chance, ".1%")


def shortened(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else text[: max_length - 1] + "…"
