"""Words that the cabinet and its screens share."""

from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.messages import joined
from cloverpit.text.messages import render, tr_in
from cloverpit.text.numbers import number_text


def three_of(number: int) -> str:
    return render(joined([number] * REELS, "·"))


def bag_captions(rules: FruitRules) -> list[str]:
    """The stops that pick each bag, from the worst."""
    if not rules.closeness:
        return [three_of(number) for number in range(NUMBERS)]
    return [
        tr_in("three numbers", "APART"),
        tr_in("three numbers", "CLOSE"),
        tr_in("three numbers", "ALIKE"),
        three_of(rules.closeness.best),
    ]


def chance_text(chance: float) -> str:
    """Only a certainty reads as 100%."""
    return number_text(chance if chance == 1 else min(chance, 0.99), ".0%")
