"""The Bullet fields, with no window."""

from itertools import cycle, pairwise

import pytest

from cloverpit.core.fruit.minigames import (
    FIELD_GAMES,
    Fate,
    Fruit,
    Minigame,
    MinigameKind,
    MinigameState,
)
from cloverpit.core.fruit.minigames.schedule import Drop
from cloverpit.games.fruit.view.minigames.field_bot import FieldBot
from cloverpit.games.fruit.view.minigames.field_round import FieldRound
from cloverpit.games.fruit.view.minigames.fields import FIELDS
from cloverpit.games.fruit.view.minigames.fields.field import FASTEST, Appeared, Ended
from cloverpit.games.fruit.view.minigames.lock_on import lock_on_for
from cloverpit.games.fruit.view.minigames.playfield import STEP
from cloverpit.games.fruit.view.minigames.skill import SKILLS
from cloverpit.mods.config import built_in_rules
from tools.balance.minigames import play

RULES = built_in_rules("fruit").minigames
FIRST_PRIZE = built_in_rules("fruit").rewards[0].points


def put(field, fruit, x, z, vx=0.0, vz=0.0):
    field.place = lambda _: (x, z, vx / field.speed, vz / field.speed)
    return field.add(Drop(len(field.fruit), field.tick, fruit, 0, 0, 5000))


def fates(field, seconds):
    for _ in range(seconds * 1000 // STEP):
        if field.fruit:
            field.step()
    return [event.fate for event in field.events if isinstance(event, Ended)]


def played_by_bot(state):
    actions = []
    round_ = FieldRound(RULES, state, actions.append)
    round_.before_step = FieldBot(round_, SKILLS["practised"], "hands")
    return round_, actions


@pytest.mark.parametrize("game", FIELD_GAMES)
def test_aiming_beats_random_clicks_threefold_and_idling_wins_nothing(game):
    scores = {
        who: play(RULES, MinigameState(game, "a test", 0), who)
        for who in ("practised", "keys", "random", "idle")
    }
    assert min(scores["practised"], scores["keys"]) >= 3 * max(scores["random"], FIRST_PRIZE)
    assert scores["idle"] < FIRST_PRIZE


@pytest.mark.parametrize("game", FIELD_GAMES)
def test_the_frame_rate_changes_nothing(game):
    logs = []
    for frames in ([1 / 144], [1 / 15], [0.25, 0.003, 2.0]):
        round_, actions = played_by_bot(MinigameState(game, "a test", 0, tick=48_000))
        for dt in cycle(frames):
            round_.advance(dt)
            if round_.state.is_over:
                break
        logs.append(actions)
    assert round_.state.gains
    assert logs[0] == logs[1] == logs[2]


@pytest.mark.parametrize("fruit", Fruit)
@pytest.mark.parametrize("game", [MinigameKind.CATCHER, MinigameKind.SORTER])
def test_the_fastest_fruit_cannot_pass_through_a_basket(game, fruit):
    for number in range(len(FIELDS[game](1).baskets)):
        for height in (0.5, 0.57, 0.64, 0.71):
            field = FIELDS[game](8)
            field.set_gravity(3)
            basket = field.baskets[number]
            put(field, fruit, basket.x, basket.z + height, vz=-FASTEST)
            assert fates(field, 1) == [basket.fate]


@pytest.mark.parametrize("fruit", Fruit)
def test_the_fastest_fruit_cannot_pass_through_a_panel(fruit):
    for height in (1.0, 1.07, 1.14, 1.21):
        field = FIELDS[MinigameKind.CLICKER](8)
        field.set_gravity(3)
        ramp = field.PANELS[0]  # it slopes down to the right
        falling = put(field, fruit, ramp.x, ramp.z + height, vz=-FASTEST)
        while falling.z > ramp.z - 0.8:
            field.step()
        assert falling.x > ramp.x + ramp.length / 2


@pytest.mark.parametrize("game", FIELD_GAMES)
def test_fruit_left_anywhere_comes_down_by_itself(game):
    """A whole row at once, so that it can wedge against its neighbours too."""
    for z in (6.4, 2.0):
        for shift in (0.0, 0.3, 0.6):
            field = FIELDS[game](1)
            for place, fruit in zip(range(10), cycle(Fruit)):
                put(field, fruit, place * 1.05 - 5 + shift, z)
            assert len(fates(field, 10)) == 10


def test_fruit_balanced_on_a_rim_is_flicked_off():
    field = FIELDS[MinigameKind.SORTER](1)
    basket = field.baskets[1]
    put(field, Fruit.ORANGE, basket.x + basket.half_width, basket.z + 0.47)
    assert len(fates(field, 3)) == 1


def test_fruit_that_is_kept_in_the_air_is_removed():
    field = FIELDS[MinigameKind.SORTER](1)
    juggled = put(field, Fruit.ORANGE, 2, 5)
    for _ in range(15):
        field.push(juggled, 0, 1)
        assert not fates(field, 1)
    assert fates(field, 1) == [None]


def test_a_basket_left_alone_catches_nothing_until_it_is_moved():
    field = FIELDS[MinigameKind.CATCHER](1)
    for _ in range(600):
        field.step()
    put(field, Fruit.LEMON, 0, 2.5)
    assert fates(field, 3) == [None]
    field.point(0.1, 0)
    put(field, Fruit.LEMON, 0, 2.5)
    assert fates(field, 3) == [None, Fate.CAUGHT]


@pytest.mark.parametrize(("side", "fate"), [(1, Fate.LEMON_BASKET), (-1, Fate.BANANA_BASKET)])
def test_a_click_pushes_a_fruit_one_basket_away_from_the_pointer(side, fate):
    field = FIELDS[MinigameKind.SORTER](1)
    put(field, Fruit.CHERRY, 1.5, 6.2 if side > 0 else 3.6)
    field.click(1.5 + 0.6 * side, field.fruit[0].z)
    assert fates(field, 9) == [fate]


def test_the_bonus_basket_takes_a_fruit_pushed_through_the_gap():
    field = FIELDS[MinigameKind.SORTER](1)
    field.push(put(field, Fruit.ORANGE, -3.0, 5.4), -1, 0)
    assert fates(field, 3) == [Fate.BONUS_BASKET]


@pytest.mark.parametrize("game", FIELD_GAMES)
def test_a_reload_keeps_the_clock_and_score_and_drops_no_fruit_twice(game):
    saved, seen = Minigame(RULES, MinigameState(game, "a test", 0)), []
    for seconds in (0.2, 0.95, 7.3, 0.99, 6.0):
        round_, actions = played_by_bot(saved.state)
        assert (round_.tick, round_.state.score) == (saved.state.tick, saved.state.score)
        round_.advance(seconds)
        for action in actions:
            saved.apply(action)
        assert 0 <= round_.tick - saved.state.tick < 1000
        seen += [
            event.fruit.drop.number for event in round_.take_events() if isinstance(event, Appeared)
        ]
    assert saved.state.score > 0
    assert all(earlier < later for earlier, later in pairwise(seen))


def test_the_sight_never_clicks_a_fruit_that_was_not_chosen():
    round_ = FieldRound(RULES, MinigameState(MinigameKind.CLICKER, "a test", 0), lambda _: None)
    field, lock = round_.field, lock_on_for(round_)
    left, right = put(field, Fruit.LEMON, -1, 5), put(field, Fruit.LEMON, 1, 5)
    lock.nudge(1, 0)
    assert lock.fruit is right
    lock.act()
    lock.act()
    assert field.fruit == [left]
