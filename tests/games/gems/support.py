"""Boards written as letters, fixed rules for tests, and a brute-force matcher to check against."""

from itertools import product

from cloverpit.core.gems.board import ARROWS, GEMS
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.rules import SHAPES, GemsRules
from cloverpit.core.gems.state import GemsState

LETTERS = {gem[0]: gem for gem in GEMS}
QUIET = "reast/astre/treas/eastr/strea"  # no gem touches another of its colour


def rules_with(**changes):
    written = {
        "credits": {"start": 100, "pull": 20, "all_lamps": 20},
        "targets": {"first": 500, "widening": 250, "credits": 10},
        "scoring": {"gem": 10, "big_win": 25_000, "longest_cascade": 100},
        "shapes": {shape: shape for shape in SHAPES},
    }
    return GemsRules.model_validate(
        changes | {key: values | changes.get(key, {}) for key, values in written.items()}
    )


RULES = rules_with()
EXTRAS = {
    "spare_roll": 25,
    "cascades": {"most": [5, 4, 3, 2]},
    "exact_shifts": {"size": 4, "start": 2, "most": 3, "per_turn": 1, "lights_pair": True},
    "specials": {"flare": 4, "halo": 5, "blast": 2},
}
FULL_RULES = rules_with(**EXTRAS)


def board(text):
    """A `.` is a gem that matches nothing, as long as the picture is drawn in rubies."""
    return tuple(
        tuple(LETTERS.get(letter) or GEMS[1 + (2 * row + at) % 4] for at, letter in enumerate(line))
        for row, line in enumerate(text.split("/"))
    )


def machine(seed="a test", rules=RULES, **fields):
    return GemsMachine(rules, GemsState(seed, **{"money": rules.credits.start, **fields}))


def mid_turn(text, seed="a test", **fields):
    return machine(seed, **{"board": board(text), "arrows": ARROWS, "spins_played": 1, **fields})


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


# Every rectangle of three cells or more, in the order in which the rules prefer them.
_RECTANGLES = [
    (top, left, height, width, set(product(range(top, top + height), range(left, left + width))))
    for top, left, height, width in product(range(5), range(5), range(1, 6), range(1, 6))
    if top + height <= 5 and left + width <= 5 and height * width >= 3
]
_RECTANGLES.sort(key=lambda rect: (-rect[2] * rect[3], rect[0], rect[1], -rect[3]))


def brute_force(grid):
    found, taken = [], set()
    for top, left, height, width, cells in _RECTANGLES:
        gem = grid[top][left]
        if all(grid[row][column] == gem for row, column in cells) and not cells & taken:
            found.append((gem, top, left, height, width))
            taken |= cells
    return found


def shifted(grid, arrow, shift):
    axis, number = arrow.split("_")
    line, moved = int(number) - 1, [list(row) for row in grid]
    for at in range(5):
        if axis == "row":
            moved[line][(at + shift) % 5] = grid[line][at]
        else:
            moved[(at + shift) % 5][line] = grid[at][line]
    return tuple(map(tuple, moved))
