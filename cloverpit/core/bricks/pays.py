"""What the stopped reels are worth. A reel's position is the index of the part in its middle."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.core.bricks.board import Poster
from cloverpit.core.bricks.rules import PARTS, REELS, BricksRules, Effects
from cloverpit.core.fixed import ONE, Fixed, divide_half_up, scale


class Match(NamedTuple):
    figure: str
    column: int  # -1, 0 or 1, from the left
    reels: tuple[int, ...]

    @property
    def is_whole(self) -> bool:
        return len(self.reels) == REELS


def column_of(rules: BricksRules, positions: Sequence[int], column: int = 0) -> list[str]:
    return [strip[(at + column) % PARTS] for strip, at in zip(rules.reels, positions, strict=True)]


def matches(rules: BricksRules, positions: Sequence[int], effects: Effects) -> tuple[Match, ...]:
    found = []
    for column in (-1, 0, 1) if effects.side_columns_win else (0,):
        parts = column_of(rules, positions, column)
        if len(set(parts)) <= 1 + effects.pairs_win:
            figure = max(parts, key=parts.count)
            reels = tuple(reel for reel, part in enumerate(parts) if part == figure)
            found.append(Match(figure, column, reels))
    return tuple(found)


def value_of(rules: BricksRules, found: Sequence[Match]) -> Fixed:
    return sum(rules.figures[match.figure].value for match in found)


def nudge_cost(rules: BricksRules, effects: Effects) -> int:
    return 0 if effects.free_nudges else rules.nudges.cost


def nudge_share(rules: BricksRules, effects: Effects) -> Fixed:
    return 0 if effects.free_nudges else rules.nudges.share


def most_nudges(rules: BricksRules, effects: Effects) -> int:
    return 0 if effects.no_nudges else rules.nudges.most


def pay(rules: BricksRules, value: Fixed, bet: int, nudges: int, effects: Effects) -> int:
    """Rounded once, to the nearest coin."""
    kept = ONE - nudges * nudge_share(rules, effects)
    return divide_half_up(bet * value * kept * (ONE + effects.bonus), ONE**3)


def bounty_value(
    rules: BricksRules, board: Sequence[Poster], found: Sequence[Match], effects: Effects
) -> Fixed:
    """As `value_of`, for the posters that these heroes would take down."""
    if not rules.wanted:
        return 0
    value = sum(
        poster.bounty * (ONE if match.is_whole else rules.wanted.pair_share)
        for poster in board
        for match in found
        if match.figure == poster.hero
    )
    return scale(value, ONE + effects.bounty_bonus)
