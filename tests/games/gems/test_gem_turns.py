from collections import Counter
from copy import deepcopy
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter, ValidationError

from cloverpit.core.gems.actions import Pull, Roll
from cloverpit.core.gems.board import ARROWS, GEMS, Arrow, Gem
from cloverpit.core.gems.counters import Counters
from cloverpit.core.gems.events import (
    AllLampsLit,
    BigWin,
    CascadeStopped,
    GameOver,
    Matched,
    Pulled,
    Refilled,
    Rolled,
    TargetsPassed,
)
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.state import GemsState, check_state
from cloverpit.core.machine import RefusedError
from cloverpit.text.messages import render
from tests.games.gems.support import (
    QUIET,
    RULES,
    board,
    brute_force,
    machine,
    mid_turn,
    only,
    rules_with,
    shifted,
)

# Most shifts of the top row put a ruby over the two below it.
NEARLY = "errer/r..../r..../...../....."


def one_ruby_match(**fields):
    """The first game in which rolling the top row makes a trio of rubies, and no more."""
    for seed in count():
        game = mid_turn(NEARLY, str(seed), **fields)
        events = game.apply(Roll(Arrow.ROW_1))
        if [event.match for event in only(Matched, events)] == [("ruby", 0, 0, 3, 1)]:
            return game.state, events
    raise AssertionError


def assert_refused(game, action, reason):
    before = deepcopy(game.state)
    assert reason in render(game.check(action).reason)
    with pytest.raises(RefusedError):
        game.apply(action)
    assert game.state == before


def test_a_pull_costs_20_and_gives_ten_rolls():
    game = machine()
    assert_refused(game, Roll(Arrow.ROW_1), "Pull the lever")
    game.apply(Pull())
    assert (game.state.money, len(game.state.arrows)) == (80, 10)


def test_an_arrow_rolls_once_for_each_pull():
    game = mid_turn(QUIET)
    game.apply(Roll(Arrow.COLUMN_2))
    assert_refused(game, Roll(Arrow.COLUMN_2), "once for each pull")
    game.apply(Pull())
    assert game.check(Roll(Arrow.COLUMN_2)) is None


def test_shifts_are_one_to_four_and_equally_likely():
    rolls = (mid_turn(QUIET, str(seed)).apply(Roll(Arrow.ROW_3))[0] for seed in range(2000))
    shifts = Counter(roll.shift for roll in rolls)
    assert sorted(shifts) == [1, 2, 3, 4]
    assert all(abs(times - 500) < 78 for times in shifts.values())  # four standard deviations


def test_with_too_few_credits_the_rolls_remain_and_then_the_game_is_over():
    game = mid_turn(QUIET, money=19, arrows=(Arrow.ROW_1,))
    assert_refused(game, Pull(), "A pull costs 20 credits, and you have 19")
    assert game.apply(Roll(Arrow.ROW_1))[-1] == GameOver(0)
    assert_refused(game, Pull(), "over")


@pytest.mark.parametrize(("before", "after"), [(0, 1), (1, 2), (2, 0)])
def test_a_match_lights_a_lamp_and_a_third_darkens_both(before, after):
    state, _ = one_ruby_match(lamps=(before, 1, 2, 0, 0))
    assert (state.lamps, state.score) == ((after, 1, 2, 0, 0), 30)


def test_all_ten_lamps_pay_and_go_dark():
    state, events = one_ruby_match(lamps=(1, 2, 2, 2, 2))
    assert only(AllLampsLit, events) == [AllLampsLit(20)]
    assert (state.lamps, state.money) == ((0,) * 5, 120)
    assert state.feats == Counters(all_lamps=1, biggest_match=3, longest_cascade=1)


def test_a_colour_stays_out_for_the_whole_turn_even_once_its_lamps_are_dark():
    game = machine(lamps=(2, 2, 0, 2, 0))
    events = game.apply(Pull())
    for arrow in ARROWS:
        events += game.apply(Roll(arrow))
    boards = [event.board for event in only(Pulled | Rolled | Refilled, events)]
    assert only(AllLampsLit, events)
    assert {gem for grid in boards for row in grid for gem in row} == {"amethyst", "topaz"}


def test_four_colours_out_pays_once_and_ends_the_turn():
    game = machine(lamps=(2, 2, 1, 2, 2))
    pulled, won, passed = game.apply(Pull())
    assert pulled.board == game.state.board == board("/".join(["aaaaa"] * 5))
    assert won == BigWin(Gem.AMETHYST, 25_000)
    # 500, 1,250, 2,250 and so on: the twelfth is 22,500 and the thirteenth 26,000.
    assert (passed, game.target) == (TargetsPassed(12, 120), 26_000)
    assert (game.state.lamps, game.state.arrows, game.state.money) == ((0,) * 5, (), 200)
    assert game.state.feats == Counters(big_wins=1, most_out=4)


@pytest.mark.parametrize(("score", "money"), [(469, 100), (470, 110)])
def test_reaching_the_target_pays(score, money):
    assert one_ruby_match(score=score)[0].money == money


@given(st.integers(1, 10**6), st.integers(1, 10**6), st.integers(0, 300))
def test_targets_are_counted_as_by_walking_past_them(first, widening, passed):
    targets = rules_with(targets={"first": first, "widening": widening}).targets
    target = sum(first + gap * widening for gap in range(passed + 1))
    assert targets.after(passed) == target
    assert (targets.passed_by(target - 1), targets.passed_by(target)) == (passed, passed + 1)


def test_a_cascade_ends_the_turn_at_the_limit():
    game = machine(rules=rules_with(scoring={"longest_cascade": 2}), lamps=(2, 2, 2, 0, 0))
    events = game.apply(Pull())
    assert (len(only(Refilled, events)), events[-1]) == (2, CascadeStopped(2))
    assert brute_force(game.state.board)
    assert game.state.arrows == ()


def test_even_gems_that_always_match_stop_after_100_steps(monkeypatch):
    monkeypatch.setattr("cloverpit.core.rng.below", lambda _limit, _word: 0)
    game = machine()
    events = game.apply(Pull())
    assert [event.pay for event in only(Matched, events)] == [5750] * 100
    assert game.state.feats == Counters(biggest_match=25, longest_cascade=100)


@pytest.mark.parametrize(
    "change",
    [
        {"scoring": {"longest_cascade": 0}},
        {"scoring": {"longest_cascade": 10**9}},
        {"targets": {"widening": 0}},
        {"credits": {"pull": 0}},
        {"credits": {"start": 19}},
        {"shapes": {"1x2": "Pair"}},
    ],
    ids=str,
)
def test_rules_that_could_not_be_played_are_refused(change):
    with pytest.raises(ValidationError):
        rules_with(**change)


@pytest.mark.parametrize(
    "damage",
    [
        {"money": -1},
        {"board": board("reast/astre")},
        {"board": board("rrr../...../...../...../.....")},
        {"lamps": (3, 0, 0, 0, 0)},
        {"lamps": (2,) * 5},
        {"out": GEMS},
        {"score": 10**6},
        {"money": 0, "arrows": ()},
    ],
    ids=lambda damage: "-".join(damage),
)
def test_a_state_that_the_rules_cannot_reach_is_refused(damage):
    state = mid_turn(QUIET).state
    check_state(RULES, state)
    with pytest.raises(ValueError, match="its "):
        check_state(RULES, replace(state, **damage))


def audit(grid, events):
    """Follows the events by the written rules, and gives the board that they leave."""
    due = []
    for event in events:
        match event:
            case Matched(found, pay):
                assert found == due.pop(0)
                assert pay == 10 * (found.size - 2) * found.size
            case Rolled(arrow, shift, after):
                assert after == shifted(grid, arrow, shift)
            case Refilled(gone, after):
                assert not due
                for at in range(5):
                    left = [grid[row][at] for row in range(5) if (row, at) not in gone]
                    assert [row[at] for row in after][5 - len(left) :] == left
            case BigWin():
                due = []
        if isinstance(event, Pulled | Rolled | Refilled):
            grid, due = event.board, brute_force(event.board)
    assert not due
    return grid


STORED = TypeAdapter(GemsState)


@settings(max_examples=30)
@given(
    st.text(max_size=4),
    st.tuples(*[st.integers(0, 2)] * 4, st.integers(0, 1)),
    st.lists(st.sampled_from([Pull(), *map(Roll, ARROWS)]), min_size=10, max_size=30),
)
def test_any_game_follows_the_rules_and_survives_a_save(seed, lamps, actions):
    game = machine(seed, lamps=lamps)
    for action in (Pull(), *actions):
        if game.check(action):
            continue
        resumed = GemsMachine(RULES, STORED.validate_json(STORED.dump_json(game.state)))
        before, events = deepcopy(game.state), game.apply(action)
        state = game.state
        assert (resumed.apply(action), resumed.state) == (events, state)
        assert audit(before.board, events) == state.board
        earned = sum(event.credits for event in only(AllLampsLit | TargetsPassed, events))
        assert state.money == before.money + earned - 20 * isinstance(action, Pull)
        assert state.score == before.score + sum(
            event.pay for event in only(Matched | BigWin, events)
        )
        check_state(RULES, state)
