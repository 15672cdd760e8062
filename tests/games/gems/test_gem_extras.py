"""What the rules can switch on: spare rolls, multipliers, exact shifts and special gems."""

from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from cloverpit.core.gems.actions import Pull, Roll, Shift
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.events import BigWin, Blasted, Matched, Refilled, ShiftEarned
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.outlook import matching_shifts
from cloverpit.core.gems.specials import Setting, Special
from cloverpit.core.gems.start import GemsStart
from cloverpit.core.gems.state import GemsState, check_state
from cloverpit.games.gems.view.pacing import step_seconds
from cloverpit.mods.config import built_in_rules
from tests.games.gems.support import (
    EXTRAS,
    FULL_RULES,
    QUIET,
    machine,
    mid_turn,
    only,
    rules_with,
    shifted,
)
from tools.balance.gems import turn_score

TOP_BY_ONE = Shift(Arrow.ROW_1, 1)


def column_of(size, rules=FULL_RULES, **fields):
    """Shifting the top row by one makes this many rubies in the second column."""
    rows = ["r....", *[".r..."] * (size - 1), *["....."] * (5 - size)]
    return mid_turn("/".join(rows), rules=rules, **{"exact_shifts": 1, **fields})


def first_step(events):
    return events[: events.index(only(Refilled, events)[0]) + 1]


@pytest.mark.parametrize(("rolls", "pay"), [(0, 25_000), (1, 31_250), (10, 87_500)])
def test_each_spare_roll_adds_a_quarter_to_the_next_turn(rolls, pay):
    game = mid_turn(QUIET, rules=FULL_RULES, lamps=(2, 2, 2, 2, 0), arrows=ARROWS[:rolls])
    assert only(BigWin, game.apply(Pull()))[0].pay == game.state.score == pay
    game.apply(Pull())
    assert game.state.bonus == 0


def test_the_big_win_pays_its_credits():
    rules = rules_with(credits={"big_win": 30}, targets={"credits": 0})
    game = machine(rules=rules, lamps=(2, 2, 2, 2, 0))
    game.apply(Pull())
    assert game.state.money == 100 - 20 + 30


@pytest.mark.parametrize(("out", "factors"), [(0, [1, 2, 3, 4, 5, 5]), (3, [1, 2, 2, 2, 2, 2])])
def test_a_cascade_multiplies_up_to_its_limit(monkeypatch, out, factors):
    monkeypatch.setattr("cloverpit.core.rng.below", lambda _limit, _word: 0)  # all gems alike
    rules = rules_with(cascades=EXTRAS["cascades"], scoring={"longest_cascade": 6})
    events = machine(rules=rules, lamps=(2,) * out + (0,) * (5 - out)).apply(Pull())
    assert [event.pay for event in only(Matched, events)] == [5750 * each for each in factors]


@pytest.mark.parametrize("by", [1, 2, 3, 4])
def test_an_exact_shift_goes_as_far_as_asked_and_spends_its_arrow(by):
    game = mid_turn(QUIET, rules=FULL_RULES, exact_shifts=2)
    before = game.state.board
    assert game.apply(Shift(Arrow.COLUMN_3, by))[0].board == shifted(before, "column_3", by)
    assert game.state.feats.aimed == 1
    assert game.check(Roll(Arrow.COLUMN_3))
    assert game.check(Shift(Arrow.COLUMN_3, 1))


@pytest.mark.parametrize(("held", "by"), [(0, 1), (1, 0), (1, 5), (1, -1)])
def test_a_shift_that_is_not_held_or_not_one_to_four_is_refused(held, by):
    assert mid_turn(QUIET, rules=FULL_RULES, exact_shifts=held).check(Shift(Arrow.ROW_1, by))


@pytest.mark.parametrize("lit", [0, 1, 2])
def test_an_exact_shifts_match_lights_both_lamps(lit):
    events = column_of(3, lamps=(lit, 0, 0, 0, 0)).apply(TOP_BY_ONE)
    assert only(Matched, events)[0].lamps == (2, 0, 0, 0, 0)


@pytest.mark.parametrize(("size", "already", "earns"), [(3, 0, 0), (4, 0, 1), (4, 1, 0)])
def test_a_large_match_earns_one_exact_shift_a_turn(size, already, earns):
    events = column_of(size, shifts_earned=already).apply(TOP_BY_ONE)
    assert only(ShiftEarned, first_step(events)) == [ShiftEarned(1)] * earns


@pytest.mark.parametrize(("size", "left"), [(3, []), (4, ["flare"]), (5, ["halo"])])
def test_a_large_match_leaves_its_lowest_gem_in_a_setting(size, left):
    refilled = only(Refilled, column_of(size).apply(TOP_BY_ONE))[0]
    assert list(refilled.specials) == [((size - 1, 1), setting) for setting in left]
    assert len(refilled.gone) == size - len(left)


def test_a_flare_rolls_with_its_gem_and_clears_its_row_and_column_but_for_special_gems():
    specials = Special((0, 0), Setting.FLARE), Special((3, 1), Setting.HALO)
    step = first_step(column_of(3, specials=specials, bonus=50).apply(TOP_BY_ONE))
    (blast,) = only(Blasted, step)
    assert set(blast.cells) == {(0, 0), (0, 2), (0, 3), (0, 4), (4, 1)}
    assert blast.pay == 5 * 20 * 1.5
    assert step[-1].specials == (((4, 1), "halo"),)  # it has fallen into the cleared cell


def test_a_halo_lights_both_lamps_in_place_of_darkening_them():
    rules = rules_with(**EXTRAS | {"exact_shifts": EXTRAS["exact_shifts"] | {"lights_pair": False}})
    for specials, lit in (((), 0), ((Special((2, 1), Setting.HALO),), 2)):
        events = column_of(3, rules, lamps=(2, 0, 0, 0, 0), specials=specials).apply(TOP_BY_ONE)
        assert only(Matched, events)[0].lamps[0] == lit


def test_a_colours_factor_multiplies_its_matches():
    events = column_of(3, rules_with(**EXTRAS, colours={"ruby": 4})).apply(TOP_BY_ONE)
    assert only(Matched, events)[0].pay == 120


def test_a_jammed_arrow_never_lights():
    game = machine(rules=rules_with(jammed=["row_2"]))
    game.apply(Pull())
    assert (len(game.state.arrows), bool(game.check(Roll(Arrow.ROW_2)))) == (9, True)
    with pytest.raises(ValidationError):
        rules_with(jammed=ARROWS)


@pytest.mark.parametrize(
    "start",
    [
        {"board": ["r e a s t"]},
        {"board": ["r e a s t", "a s t r e"] * 2 + ["r e a s x"]},
        {"board": ["r e a s t"] * 5},
        {"board": ["r e a s t", "a s t r e"] * 2 + ["r e a s t"], "out": ["ruby"]},
        {"out": ["ruby"]},
        {"lamps": dict.fromkeys(("ruby", "emerald", "amethyst", "sapphire", "topaz"), 2)},
    ],
)
def test_a_start_that_cannot_be_played_is_refused(start):
    with pytest.raises(ValidationError):
        GemsStart.model_validate(start)


@pytest.mark.parametrize(
    "damage",
    [
        {"exact_shifts": 4},
        {"bonus": 275},
        {"specials": (Special((5, 0), Setting.HALO),)},
        {"specials": (Special((1, 1), Setting.HALO), Special((1, 1), Setting.FLARE))},
    ],
)
def test_a_state_with_more_than_the_rules_allow_is_refused(damage):
    with pytest.raises(ValueError, match="its "):
        check_state(FULL_RULES, replace(mid_turn(QUIET).state, **damage))


STORED = TypeAdapter(GemsState)
MOVES = [Pull(), *map(Roll, ARROWS), *(Shift(arrow, 1 + arrow.line % 4) for arrow in ARROWS)]


@settings(max_examples=20)
@given(st.text(max_size=4), st.lists(st.sampled_from(MOVES), min_size=10, max_size=25))
def test_any_game_does_what_it_showed_and_survives_a_save(seed, actions):
    game = machine(seed, FULL_RULES, lamps=(2, 2, 0, 0, 0), exact_shifts=3)
    for action in (Pull(), *actions):
        if game.check(action):
            continue
        resumed = GemsMachine(FULL_RULES, STORED.validate_json(STORED.dump_json(game.state)))
        before, events = deepcopy(game.state), game.apply(action)
        assert (resumed.apply(action), resumed.state) == (events, game.state)
        paid = sum(event.pay for event in only(Matched | Blasted | BigWin, events))
        assert game.state.score == before.score + paid
        check_state(FULL_RULES, game.state)
        if action != Pull() and only(Refilled, events):
            shown = matching_shifts(FULL_RULES, before, action.arrow, isinstance(action, Shift))
            (outcome,) = (each for each in shown if each.shift == events[0].shift)
            assert only(Matched, outcome.step.events) == only(Matched, first_step(events))


@given(st.lists(st.integers(1, 9), max_size=500), st.floats(3, 5))
def test_any_cascade_is_paced_to_fit(beats, limit):
    seconds = step_seconds(beats, limit)
    assert len(seconds) == len(beats)
    assert sum(seconds) <= limit + 1e-9
    assert all(each > 0 for each in seconds)


@pytest.mark.parametrize("out", range(4))
def test_the_signs_forecast_is_what_such_turns_score(out):
    rules = built_in_rules("gems")
    measured = turn_score(rules, out, 120 if out < 2 else 50, "another sample")
    assert abs(rules.forecast[out] * rules.scoring.gem - measured.mean) < 2 * measured.margin
