from itertools import product
from random import Random

import pytest

from cloverpit.core.gems.actions import Roll
from cloverpit.core.gems.board import ARROWS, GEMS, OPENING_BOARD, refilled, rolled
from cloverpit.core.gems.events import Matched, Rolled
from cloverpit.core.gems.matching import chance, find_matches, outcomes
from tests.games.gems.support import RULES, board, brute_force, machine, only, shifted


def random_boards(colours, count):
    dice = Random(colours)
    for _ in range(count):
        palette = dice.sample(GEMS, colours)
        yield tuple(tuple(dice.choices(palette, k=5)) for _ in range(5))


def settled_boards(colours, count):
    boards = (grid for grid in random_boards(colours, 10**7) if not find_matches(grid))
    return [next(boards) for _ in range(count)]


@pytest.mark.parametrize("colours", [2, 3, 4, 5])
def test_it_agrees_with_brute_force_on_random_boards(colours):
    for grid in random_boards(colours, 1000):
        assert find_matches(grid) == brute_force(grid)


# Each match is its top, left, height and width.
PICTURES = {
    "an L gives its corner to the top arm": ("r..../r..../rrr../...../.....", [(0, 0, 3, 1)]),
    "an L with a longer foot": ("r..../r..../rrrr./...../.....", [(2, 0, 1, 4)]),
    "a corner goes to the wider arm": ("rrr../r..../r..../...../.....", [(0, 0, 1, 3)]),
    "a long L is two matches": ("rrrrr/r..../r..../r..../r....", [(0, 0, 1, 5), (1, 0, 4, 1)]),
    "a T": ("rrr../.r.../.r.../...../.....", [(0, 0, 1, 3)]),
    "a T with a long stem": ("rrr../.r.../.r.../.r.../.....", [(0, 1, 4, 1)]),
    "a small cross": ("...../..r../.rrr./..r../.....", [(1, 2, 3, 1)]),
    "a large cross": ("..r../..r../rrrrr/..r../..r..", [(0, 2, 5, 1)]),
    "squares that share a gem": ("rr.../rrr../.rr../...../.....", [(0, 0, 2, 2)]),
    "a block that a line crosses": ("rr.../rrrrr/rr.../...../.....", [(0, 0, 3, 2), (1, 2, 1, 3)]),
    "a line that beats a square": ("rr.../rrrrr/...../...../.....", [(1, 0, 1, 5)]),
    "a tie goes left": ("r.r../r.r../r.r../...../.....", [(0, 0, 3, 1), (0, 2, 3, 1)]),
    "a ring": (
        "rrrrr/r...r/r...r/r...r/rrrrr",
        [(0, 0, 1, 5), (4, 0, 1, 5), (1, 0, 3, 1), (1, 4, 3, 1)],
    ),
    "no match wraps round": ("r..rr/r..../...../...../r....", []),
    "no match runs on to the next row": ("...rr/rr.../...../...../.....", []),
}


@pytest.mark.parametrize(("picture", "expected"), PICTURES.values(), ids=PICTURES)
def test_awkward_shapes(picture, expected):
    grid = board(picture)
    assert find_matches(grid) == [("ruby", *place) for place in expected] == brute_force(grid)


def test_each_of_the_22_orientations_matches_whole_wherever_it_lies():
    sizes = [size for size in product(range(1, 6), repeat=2) if size[0] * size[1] >= 3]
    shapes = set()
    for height, width in sizes:
        for top, left in product(range(6 - height), range(6 - width)):
            line = ("." * left + "r" * width).ljust(5, ".")
            rows = [line if top <= row < top + height else "....." for row in range(5)]
            (found,) = find_matches(board("/".join(rows)))
            assert found == ("ruby", top, left, height, width)
            shapes.add(found.shape)
    assert (len(sizes), len(shapes)) == (22, 13)
    assert shapes == set(RULES.shapes)


def test_pays():
    assert [RULES.scoring.pay(size) for size in (3, 4, 5, 6, 25)] == [30, 80, 150, 240, 5750]


def test_the_opening_board_matches_nothing():
    assert brute_force(OPENING_BOARD) == []


def test_gems_fall_in_order_and_new_ones_land_on_top():
    before = board("reast/astre/treas/eastr/strea")
    after = refilled(before, {(2, 0), (4, 0), (0, 4)}, iter(board("ssr")[0]))
    assert after == board("seasr/sstre/rreas/aastr/etrea")


@pytest.mark.parametrize("colours", [3, 4, 5])
def test_an_arrows_chance_is_what_its_four_shifts_give(colours):
    seen = set()
    for grid, arrow in product(settled_boards(colours, 15), ARROWS):
        boards = [shifted(grid, arrow, shift) for shift in (1, 2, 3, 4)]
        expected = [brute_force(after) for after in boards]
        assert [rolled(grid, arrow, shift) for shift in (1, 2, 3, 4)] == boards
        assert outcomes(grid, arrow) == expected
        assert chance(grid, arrow) == sum(map(bool, expected))
        seen.add(chance(grid, arrow))
    assert seen >= {0, 1, 2, 3}


def test_real_rolls_match_for_just_as_many_shifts_as_the_chance_says():
    for grid, arrow in product(settled_boards(4, 3), ARROWS):
        matched = {}
        for seed in range(40):
            events = machine(str(seed), board=grid, arrows=ARROWS).apply(Roll(arrow))
            matched[only(Rolled, events)[0].shift] = bool(only(Matched, events))
        assert sorted(matched) == [1, 2, 3, 4]
        assert sum(matched.values()) == chance(grid, arrow)
