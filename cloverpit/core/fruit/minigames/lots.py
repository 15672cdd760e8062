"""What a booth puts up to be hit, and when. All of it follows from the seed."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.fruit.minigames.booth_rules import ROWS, PusherRules, ShyRules

CUPS = 19  # in a row of the shy, from where they come in to where they leave


class Grade(Enum):
    PLAIN = auto()
    GOLDEN = auto()
    FORFEIT = auto()


class Lot(NamedTuple):
    """A coconut or a vase in the shy, or a fruit or a bomb in the pusher."""

    number: int
    arrives: int
    leaves: int
    grade: Grade
    row: int
    across: Fixed = 0  # from 0 to 1


def _draws(seed: str, stream: str, place: int, wanted: int) -> list[Fixed]:
    return [rng.below(ONE, word) for word in rng.words(seed, stream, place, wanted)]


@lru_cache(maxsize=4)
def shy_lots(rules: ShyRules, seed: str, stream: str, pace: Fixed, end: int) -> tuple[Lot, ...]:
    """The first ones arrive before the start, so that the rows are full."""
    lots: list[Lot] = []
    for row in range(ROWS):
        crossing = rules.crossing[row] * ONE // pace
        for cup, grade in _cups(rules, seed, f"{stream}_row_{row}"):
            arrives = (cup - CUPS) * crossing // CUPS
            if arrives >= end:
                break
            lots.append(Lot(len(lots), arrives, arrives + crossing, grade, row))
    return tuple(lots)


def _cups(rules: ShyRules, seed: str, stream: str) -> Iterator[tuple[int, Grade]]:
    """Things stand alone or in pairs. A golden coconut always has a vase beside it."""
    cup = 0
    for place in count():
        gap, kind, pair, side = _draws(seed, stream, place, 4)
        if kind < rules.golden_share:
            group = [Grade.GOLDEN, Grade.FORFEIT][:: 1 if side < ONE // 2 else -1]
        elif kind < rules.golden_share + rules.forfeit_share:
            group = [Grade.FORFEIT]
        else:
            group = [Grade.PLAIN] * (2 if pair < rules.pair_share else 1)
        yield from enumerate(group, cup)
        cup += len(group) + 2 + gap * 3 // ONE


@lru_cache(maxsize=4)
def pusher_lots(
    rules: PusherRules, seed: str, stream: str, pace: Fixed, end: int
) -> tuple[Lot, ...]:
    lots, across = [], 0
    owed = ONE // 2  # bombs come at an even rate, so that no seed has too many
    for number, due in enumerate(range(-2 * rules.spawn_every, end, rules.spawn_every)):
        jitter, row, step = _draws(seed, stream, number, 3)
        across = (across + ONE // 5 + step * 3 // 5) % ONE  # never in the lane of the last
        owed += rules.forfeit_share
        is_bomb = owed > ONE // 2 + jitter // 2
        owed -= ONE * is_bomb
        arrives = max(0, due)
        leaves = arrives + rules.stay * ONE // pace
        if is_bomb:
            lots.append(Lot(number, arrives, leaves, Grade.FORFEIT, 0, across))
        else:
            lots.append(Lot(number, arrives, leaves, Grade.PLAIN, row * ROWS // ONE, across))
    return tuple(lots)
