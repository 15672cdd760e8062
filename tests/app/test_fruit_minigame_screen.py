"""A minigame in the whole game: its controls on each device, its pause, and a reload."""

import pytest

from cloverpit.core.fruit.minigames import MinigameKind
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.fruit.scenarios import approach
from cloverpit.input.intents import Intent, KeyPressed, PointerMoved, PointerPressed
from tests.app.support import tap, texts


def announce(game, kind):
    controller, action = approach(
        game, lambda state: state.minigame and state.minigame.game is kind
    )
    controller.act(action)
    settle(game)
    return controller.view.minigame


def send(game, *inputs):
    for given in inputs:
        game.devices.send(given)
        game.tick(1 / 60)


def begin(game, kind):
    view = announce(game, kind)
    send(game, Intent.CONFIRM)
    tick_until(game, lambda: view.controls.live)
    return view, view._round.field


def pixel(view, x, z):
    spot = view.controls.spot()
    return spot.x0 + spot.width * (x + 5.5) / 11, spot.y1 - spot.height * z / 8


@pytest.fixture
def fair(open_game):
    return open_game(game="fruit")


def test_the_announcement_waits_and_its_demo_scores_nothing(fair):
    view = announce(fair, MinigameKind.CLICKER)
    assert "CLICK THE FRUIT" in texts(fair)
    send(fair, KeyPressed("space"))
    pass_time(fair, 20)
    assert view.announcing
    assert not view.lively
    saved = fair.controller.machine.state.minigame
    assert (saved.tick, saved.score) == (0, 0)


def test_the_basket_follows_the_pointer_and_the_held_arrows(fair, monkeypatch):
    view, field = begin(fair, MinigameKind.CATCHER)
    send(fair, PointerMoved(*pixel(view, 3, 4)))
    pass_time(fair, 0.6)
    assert field.basket.x == pytest.approx(3, abs=0.01)
    monkeypatch.setattr(fair.devices, "steering", lambda: (-1.0, 0.0))
    pass_time(fair, 1.2)
    assert field.basket.x < -4.5


def test_the_basket_waits_its_five_seconds_from_go_and_a_brief_tap_brings_it_back(fair):
    _, field = begin(fair, MinigameKind.CATCHER)
    pass_time(fair, 4.5)
    assert field.basket.is_open
    pass_time(fair, 1)
    assert not field.basket.is_open
    tap(fair, "dpad_left")
    pass_time(fair, 0.3)
    assert field.basket.is_open
    assert -1 < field.basket.x < -0.2


def test_a_click_on_the_target_is_saved_and_a_reload_goes_on_from_there(open_game, tmp_path):
    fair = open_game(game="fruit", data_dir=tmp_path)
    view, field = begin(fair, MinigameKind.CLICKER)
    wanted = view._round.schedule.targets[0].fruit
    tick_until(fair, lambda: field.fruit and field.fruit[-1].drop.fruit is wanted)
    send(fair, PointerPressed(*pixel(view, field.fruit[-1].x, field.fruit[-1].z)))
    before = fair.controller.machine.state.minigame
    assert before.score == view.rules.clicker.gain

    again = open_game(game="fruit", data_dir=tmp_path)
    assert again.controller.view.minigame.state == before
    assert "CARRY ON" in texts(again)


def test_a_gamepad_sorts_a_fruit_then_ends_early_and_keeps_the_score(fair):
    view, field = begin(fair, MinigameKind.SORTER)
    tick_until(fair, field.in_view)
    fruit = field.fruit[0]
    home = next(basket for basket in field.baskets if basket.icon is fruit.drop.fruit)
    while fruit in field.fruit:
        if not field.is_homing(fruit):
            send(fair, Intent.RIGHT if home.x > fruit.x else Intent.LEFT)
        pass_time(fair, 0.3)
    points, score = view.state.score, fair.controller.machine.state.score
    assert points >= view.rules.sorter.gain
    send(fair, Intent.STORE)
    pass_time(fair, 0.6)
    send(fair, Intent.LEFT, Intent.CONFIRM)
    state = fair.controller.machine.state
    assert (state.minigame, state.score) == (None, score + points * view.multiplier)


def test_a_pause_stops_the_clock_until_a_beat_after_it(fair):
    _, field = begin(fair, MinigameKind.CATCHER)
    send(fair, Intent.PAUSE)
    stopped = field.tick
    pass_time(fair, 2)
    send(fair, Intent.PAUSE)
    pass_time(fair, 0.5)
    assert field.tick == stopped
    pass_time(fair, 0.5)
    assert field.tick > stopped


@pytest.mark.parametrize("kind", MinigameKind)
def test_no_fruit_can_be_seen_while_the_clock_is_stopped(fair, monkeypatch, kind):
    view, field = begin(fair, kind)
    tick_until(fair, lambda: field.fruit)
    renderer, drawn = view._renderer.field_renderer, []
    send(fair, Intent.PAUSE)
    assert renderer.node.is_hidden()

    monkeypatch.setattr(renderer, "_draw_fruit", lambda _: drawn.append(view.controls.live))
    send(fair, Intent.PAUSE)
    assert not renderer.node.is_hidden()
    tick_until(fair, lambda: drawn)
    assert drawn[0]
