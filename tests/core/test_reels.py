from collections import Counter
from hashlib import shake_128

import pytest
from pytest import approx

from cloverpit.core import rng
from tests.core.support import RULES, rules_with


def test_a_stream_is_a_hash_of_its_name_place_and_seed():
    digest = shake_128("reels:7:żółć".encode()).digest(8)
    expected = (int.from_bytes(digest[:4], "little"), int.from_bytes(digest[4:], "little"))
    assert rng.words("żółć", "reels", 7, 2) == expected


def test_pick_is_even_and_never_repeats():
    picks = Counter(tuple(rng.pick("abc", rng.words("s", "t", at, 5))) for at in range(6000))
    assert all(sorted(pick) == ["a", "b", "c"] for pick in picks)
    assert list(picks.values()) == approx([1000] * 6, abs=120)


@pytest.mark.parametrize(("luck", "factor"), [(0, 1), (10_000, 2), (-5000, 0.5), (-30_000, 0.05)])
def test_luck_scales_only_the_left_neighbour(luck, factor):
    terms = RULES.bare_terms(dial_luck=luck)
    rows = [row for spin in range(6000) for row in terms.draw("luck", spin).grid]
    assert sum(row[0] == "cherry" for row in rows) / len(rows) == approx(30 / 68, abs=0.015)
    after = Counter(row[at + 1] for row in rows for at in range(4) if row[at] == "clover")
    total = 48 + 20 * factor
    assert after["clover"] / after.total() == approx(20 * factor / total, abs=0.015)
    assert after["cherry"] / after.total() == approx(30 / total, abs=0.015)


def test_no_symbol_vanishes():
    effects = [{"kind": "symbol_bonus", "symbol": "cherry", "amount": -5}]
    terms = rules_with(store__items__cherry_booster__effects=effects).bare_terms(
        ("cherry_booster",)
    )
    cells = [cell for spin in range(2000) for row in terms.draw("floor", spin).grid for cell in row]
    assert cells.count("cherry") / len(cells) == approx(1.5 / 39.5, abs=0.005)


def test_the_smallest_and_largest_words_draw_the_first_and_last_symbols():
    reels = RULES.bare_terms().reels
    assert reels.draw([0] * 15) == (("cherry",) * 5,) * 3
    assert reels.draw([2**32 - 1] * 15) == (("seven",) * 5,) * 3
