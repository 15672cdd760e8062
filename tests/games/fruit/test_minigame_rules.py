"""The minigames' clock, schedule and scoring, with no field."""

from copy import deepcopy
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from cloverpit.core.fruit.minigames import (
    FIELD_GAMES,
    Clock,
    EndMinigame,
    Fate,
    Fruit,
    Minigame,
    MinigameEnded,
    MinigameKind,
    MinigameRules,
    MinigameState,
    Settle,
    begin,
    check_minigame,
)
from cloverpit.core.machine import RefusedError
from cloverpit.games.fruit.bots.minigames import MEASURED, MinigamePlayer
from cloverpit.mods.config import built_in_rules
from cloverpit.text.messages import render

SHIPPED = built_in_rules("fruit").minigames


def changed(**changes):
    return MinigameRules.model_validate(SHIPPED.model_dump() | changes)


# Every figure differs, so that none can stand in for another.
RULES = changed(
    grace=500,
    catcher={"spawn_every": 500, "target_share": 0.4, "gain": 10, "loss": 7},
    sorter={"spawn_every": 500, "gain": 11, "bonus": 25, "wrong_basket": 3, "spikes": 4},
    clicker={"spawn_every": 500, "target_share": 0.4, "gain": 5, "loss": 6, "spikes": 2},
)


def new(game, seed="a test", played=0, rules=RULES):
    return Minigame(rules, MinigameState(game, seed, played))


def worth(minigame, fruit, fate, tick):
    number = next(drop.number for drop in minigame.schedule.drops if drop.fruit is fruit)
    return minigame.points(Settle(tick, number, fate))


def test_targets_change_every_10_then_5_then_3_seconds_and_never_repeat():
    targets = new(MinigameKind.CATCHER, rules=SHIPPED).schedule.targets
    assert [target.start // 1000 for target in targets] == [0, 10, 20, 30, 35, 40, 45, 50, 53, 56]
    assert targets[-1].end == 60_000
    assert all(one.fruit is not other.fruit for one, other in pairwise(targets))


@pytest.mark.parametrize(
    ("tick", "factor"), [(9000, 1), (29_999, 1), (30_000, 2), (49_999, 2), (50_000, 3), (60_000, 3)]
)
def test_the_sorter_pays_by_basket_times_the_phase(tick, factor):
    sorter = new(MinigameKind.SORTER)
    fates = {
        Fate.LEMON_BASKET: 11,
        Fate.CHERRY_BASKET: -3,
        Fate.BANANA_BASKET: -3,
        Fate.BONUS_BASKET: 25,
        Fate.SPIKED: -4,
        Fate.CLICKED: 0,
    }
    assert {fate: worth(sorter, Fruit.LEMON, fate, tick) for fate in fates} == {
        fate: points * factor for fate, points in fates.items()
    }


@pytest.mark.parametrize(
    ("game", "fate", "tick", "old", "target", "other"),
    [
        (MinigameKind.CATCHER, Fate.CAUGHT, 10_499, 10, 10, -7),
        (MinigameKind.CATCHER, Fate.CAUGHT, 10_500, -7, 10, -7),
        (MinigameKind.CATCHER, Fate.SPIKED, 15_000, 0, 0, 0),
        (MinigameKind.CLICKER, Fate.CLICKED, 10_499, 5, 5, -6),
        (MinigameKind.CLICKER, Fate.CLICKED, 10_500, -6, 5, -6),
        (MinigameKind.CLICKER, Fate.SPIKED, 10_499, 0, 0, 0),
        (MinigameKind.CLICKER, Fate.SPIKED, 10_500, 0, -2, 0),
    ],
)
def test_only_the_target_pays_with_a_grace_after_it_changes(game, fate, tick, old, target, other):
    minigame = new(game)
    first, second = (target.fruit for target in minigame.schedule.targets[:2])
    third = next(fruit for fruit in Fruit if fruit not in (first, second))
    found = [worth(minigame, fruit, fate, tick) for fruit in (first, second, third)]
    assert found == [old, target, other]


@pytest.mark.parametrize("game", FIELD_GAMES)
def test_fruit_comes_faster_in_each_phase(game):
    drops = new(game, rules=SHIPPED).schedule.drops
    rates = [
        sum(start <= drop.tick // 1000 < end for drop in drops) / (end - start)
        for start, end in ((0, 30), (30, 50), (50, 57))
    ]
    assert rates[0] < rates[1] < rates[2]


def test_each_game_is_drawn_about_as_often():
    drawn = [begin(RULES, "a run", played).game for played in range(1200)]
    assert all(160 < drawn.count(game) < 240 for game in MinigameKind)


def test_a_short_round_keeps_its_phases_and_takes_the_callers_speed():
    state = MinigameState(MinigameKind.SORTER, "a", 30, duration=18_000, speed=15_000)
    sorter = Minigame(RULES, state)
    ticks = (8999, 9000, 14_999, 15_000)
    assert [sorter.points(Settle(tick, 0, Fate.BONUS_BASKET)) for tick in ticks] == [25, 50, 50, 75]
    assert sorter.speed == 15_000
    assert sorter.check(EndMinigame(18_001))
    assert sorter.schedule.drops[-1].tick < 18_000


def test_speed_rises_with_each_minigame_up_to_its_limit():
    speed = changed(speed={"per_game": 0.25, "most": 2}).speed
    assert [speed.after(played) for played in (0, 1, 4, 99)] == [10_000, 12_500, 20_000, 20_000]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Settle(6000, 0, Fate.BONUS_BASKET), "already scored"),
        (Settle(6000, 50, Fate.BONUS_BASKET), "not on the field"),
        (Settle(6000, -1, Fate.BONUS_BASKET), "not on the field"),
        (Settle(6000, 1, Fate.CLICKED), "scores nothing"),
        (Clock(4999), "backwards"),
        (EndMinigame(60_001), "past its end"),
    ],
)
def test_a_refusal_changes_nothing(action, reason):
    sorter = new(MinigameKind.SORTER)
    sorter.apply(Settle(5000, 0, Fate.BONUS_BASKET))
    before = deepcopy(sorter.state)
    with pytest.raises(RefusedError, match=reason):
        sorter.apply(action)
    assert sorter.state == before


def test_ending_early_keeps_the_score_once():
    sorter = new(MinigameKind.SORTER)
    sorter.apply(Settle(5000, 0, Fate.BONUS_BASKET))
    assert sorter.apply(EndMinigame(5001)) == [MinigameEnded(MinigameKind.SORTER, 25)]
    assert "over" in render(sorter.check(EndMinigame(5002)).reason)


@given(
    st.sampled_from(FIELD_GAMES),
    st.lists(st.tuples(st.integers(0, 4000), st.integers(0, 30), st.sampled_from(Fate))),
)
def test_any_reports_leave_a_state_that_can_be_stored(game, reports):
    minigame = new(game)
    for wait, fruit, fate in reports:
        settle = Settle(minigame.state.tick + wait, fruit, fate)
        if minigame.check(settle) is None:
            before = minigame.state.score
            (scored,) = minigame.apply(settle)
            assert scored.score == max(0, before + scored.points)
    check_minigame(RULES, minigame.state)


@pytest.mark.parametrize(
    "damage",
    [
        {"tick": 60_001},
        {"duration": 0},
        {"speed": 0},
        {"score": -1},
        {"played": -1},
        {"score": 26},
        {"settled": [0, 0], "gains": 2},
        {"settled": [90], "gains": 1},
    ],
)
def test_an_impossible_stored_state_is_refused(damage):
    with pytest.raises(ValueError, match="minigame"):
        check_minigame(
            RULES, MinigameState(MinigameKind.SORTER, "a", **{"played": 0, "tick": 900} | damage)
        )


@pytest.mark.parametrize(
    ("times_left", "error"), [((50_000, 10_000), "whole duration"), ((60_000, 60_000), "less than")]
)
def test_phases_must_fill_the_game_in_order(times_left, error):
    phase = SHIPPED.phases[0].model_dump()
    with pytest.raises(ValidationError, match=error):
        changed(phases=[phase | {"time_left": left} for left in times_left])


@pytest.mark.parametrize("game", MinigameKind)
def test_the_simulators_player_makes_the_measured_scores_by_legal_actions(game):
    scores = []
    for seed in map(str, range(12)):
        minigame, player = new(game, seed, rules=SHIPPED), MinigamePlayer("practised", seed)
        while not minigame.state.is_over:
            minigame.apply(player.choose(SHIPPED, minigame.state))
        scores.append(minigame.state.score)
    assert sum(scores) / 12 == pytest.approx(MEASURED[game, "practised"][0][0], rel=0.15)
