"""The booths' racks and scoring, with no Bullet."""

from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cloverpit.core.fruit.minigames import (
    BOOTHS,
    FIELD_GAMES,
    Fate,
    Hit,
    Minigame,
    MinigameKind,
    MinigameRules,
    MinigameState,
    Settle,
    Throw,
    begin,
    check_minigame,
)
from cloverpit.core.fruit.minigames.judges import BED, COIN
from cloverpit.core.fruit.minigames.lots import Grade
from cloverpit.core.machine import RefusedError
from cloverpit.mods.config import built_in_rules

SHY, PUSHER, TOSS = BOOTHS
_SHIPPED = built_in_rules("fruit").minigames.model_dump()
_RACK = {"rack": 3, "refill": 1000, "cost": 2}
RULES = MinigameRules.model_validate(
    _SHIPPED
    | {
        SHY: _SHIPPED[SHY]
        | _RACK
        | {"rows": [5, 7, 11], "golden": 3, "second_hit": 2, "forfeit": 4},
        PUSHER: _SHIPPED[PUSHER] | _RACK | {"rows": [10, 20, 30], "coin": 1, "forfeit": 15},
        TOSS: _SHIPPED[TOSS] | _RACK | {"rows": [10, 100, 1000], "golden": 1, "line": 2},
    }
)


def new(game, rules=RULES):
    return Minigame(rules, MinigameState(game, "a test", 0))


def lot_of(minigame, grade, row):
    lots = minigame.judge.lots
    return next(lot for lot in lots if (lot.grade, lot.row) == (grade, row) and lot.arrives >= 0)


def ring(toss, *bottles):
    """The points of the last."""
    for bottle in bottles:
        tick = toss.state.tick + 1000
        toss.apply(Throw(tick))
        (scored,) = toss.apply(Hit(tick, bottle, len(toss.state.throws) - 1))
    return scored.points


@pytest.mark.parametrize("game", BOOTHS)
def test_the_rack_empties_and_refills_but_never_overfills(game):
    booth = new(game)
    for tick in (9000, 9000, 9000):
        booth.apply(Throw(tick))
    assert booth.check(Throw(9999))
    booth.apply(Throw(10_000))
    assert booth.check(Throw(10_999))


def test_a_throw_is_paid_for_as_it_leaves_the_hand_at_the_phases_rate():
    toss = new(TOSS)
    ring(toss, 0)
    for tick, score in ((2000, 8), (30_000, 4), (50_000, 0)):
        toss.apply(Throw(tick))
        assert toss.state.score == score


@pytest.mark.parametrize(
    ("game", "grade", "row", "points"),
    [
        (SHY, Grade.PLAIN, 0, 5),
        (SHY, Grade.PLAIN, 2, 11),
        (SHY, Grade.GOLDEN, 1, 21),
        (SHY, Grade.FORFEIT, 1, -4),
        (PUSHER, Grade.PLAIN, 2, 30),
        (PUSHER, Grade.FORFEIT, 0, -15),
    ],
)
def test_a_lot_pays_once_and_only_while_it_is_there(game, grade, row, points):
    booth = new(game)
    lot = lot_of(booth, grade, row)
    booth.apply(Throw(0))
    assert booth.check(Hit(lot.arrives - 1, lot.number, 0))
    assert booth.check(Hit(lot.leaves + 1, lot.number, 0))
    hit = Hit(lot.arrives, lot.number, 0)
    assert booth.apply(hit)[0].points == points * RULES.phase(hit.tick).points
    assert booth.check(hit)


def test_a_balls_second_coconut_is_doubled():
    shy = new(SHY)
    first, second, *_ = (lot for lot in shy.judge.on_show(0) if lot.grade is Grade.PLAIN)
    shy.apply(Throw(0))
    shy.apply(Throw(0))
    shy.apply(Hit(0, first.number, 0))
    worth = (5, 7, 11)[second.row]
    assert [shy.points(Hit(0, second.number, throw)) for throw in (0, 1)] == [2 * worth, worth]


def test_no_more_coins_fall_than_were_put_in():
    pusher = new(PUSHER)
    pusher.apply(Throw(0))
    for _ in range(BED + 1):
        pusher.apply(Hit(0, COIN, 0))
    assert pusher.check(Hit(0, COIN, 0))


def test_a_line_pays_its_bottles_again_and_frees_only_them():
    toss = new(TOSS)
    assert ring(toss, 1, 0, 4) == 100
    assert ring(toss, 8) == 1000 + 2 * 1110
    assert toss.state.ringed == [1]


def test_one_ring_can_finish_two_lines():
    assert ring(new(TOSS), 1, 2, 3, 6, 0) == 10 + 2 * 30 + 2 * 1110


def test_a_bottle_that_was_golden_at_the_throw_pays_as_golden():
    rules = RULES.model_copy(update={TOSS: RULES.ring_toss.model_copy(update={"golden": 5})})
    toss = new(TOSS, rules)
    every, golden = rules.ring_toss.golden_every, toss.judge.golden(0)
    change = next(at for at in range(0, 29_000, every) if toss.judge.golden(at) != golden)
    toss.apply(Throw(change - 1))
    assert toss.points(Hit(change + 800, golden, 0)) == 5 * (10, 100, 1000)[golden // 3]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Hit(1000, 1, 0), "scores nothing"),
        (Hit(1000, 1, 1), "not been made"),
        (Hit(1000, 1, -1), "not been made"),
        (Hit(1000, 0, 0), "not there"),
        (Hit(1000, 9, 0), "not there"),
        (Settle(1000, 0, Fate.CAUGHT), "scores nothing"),
        (Throw(999), "backwards"),
    ],
)
def test_a_refusal_changes_nothing(action, reason):
    toss = new(TOSS)
    ring(toss, 0)
    before = deepcopy(toss.state)
    with pytest.raises(RefusedError, match=reason):
        toss.apply(action)
    assert toss.state == before


def test_nothing_can_be_thrown_at_falling_fruit():
    assert new(MinigameKind.CATCHER).check(Throw(0))


@given(st.sampled_from(BOOTHS), st.lists(st.tuples(st.integers(0, 2000), st.integers(-3, 12))))
def test_any_reports_leave_a_state_that_can_be_stored(game, reports):
    booth = new(game)
    for wait, target in reports:
        tick, last = booth.state.tick + wait, len(booth.state.throws) - 1
        for action in (Hit(tick, target, last), Throw(tick)):
            if booth.check(action) is None:
                booth.apply(action)
    check_minigame(RULES, booth.state)


@pytest.mark.parametrize(
    "damage",
    [
        {"throws": [1000] * 4},
        {"throws": [5000]},
        {"ringed": [0, 1, 2]},
        {"ringed": [9]},
        {"gains": 2},
        {"scored_throws": [1]},
        {"settled": [0]},
        {"score": 10**6},
    ],
)
def test_an_impossible_stored_booth_is_refused(damage):
    toss = new(TOSS)
    ring(toss, 0)
    with pytest.raises(ValueError, match="minigame"):
        check_minigame(RULES, replace(toss.state, **damage))


def test_rules_without_booths_never_open_one():
    rules = RULES.model_copy(update=dict.fromkeys(BOOTHS))
    assert {begin(rules, "a run", played).game for played in range(40)} == set(FIELD_GAMES)
    with pytest.raises(ValueError, match="no such minigame"):
        check_minigame(rules, new(SHY).state)
