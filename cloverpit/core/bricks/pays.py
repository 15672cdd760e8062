"""What the stopped reels are worth. A reel's position is the index of the part in its middle."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.core.bricks.rules import PARTS, BricksRules, Modifier
from cloverpit.core.fixed import ONE, Fixed, divide_half_up


class Match(NamedTuple):
    figure: str
    column: int  # -1, 0 or 1, from the left
    reels: tuple[int, ...]


def column_of(rules: BricksRules, positions: Sequence[int], column: int = 0) -> list[str]:
    return [strip[(at + column) % PARTS] for strip, at in zip(rules.reels, positions, strict=True)]


def matches(rules: BricksRules, positions: Sequence[int], modifier: Modifier) -> tuple[Match, ...]:
    found = []
    for column in (-1, 0, 1) if modifier.side_columns_win else (0,):
        parts = column_of(rules, positions, column)
        if len(set(parts)) <= 1 + modifier.pairs_win:
            figure = max(parts, key=parts.count)
            reels = tuple(reel for reel, part in enumerate(parts) if part == figure)
            found.append(Match(figure, column, reels))
    return tuple(found)


def value_of(rules: BricksRules, found: Sequence[Match]) -> Fixed:
    return sum(rules.figures[match.figure].value for match in found)


def pay(rules: BricksRules, value: Fixed, bet: int, nudges: int, modifier: Modifier) -> int:
    """Rounded once, to the nearest coin."""
    kept = ONE - nudges * rules.nudges.share
    return divide_half_up(bet * value * kept * (ONE + modifier.bonus), ONE**3)
