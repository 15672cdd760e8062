"""A minigame in the whole game: its controls on each device, its pause, and a reload."""

import sys

import numpy as np
import pytest
from panda3d.bullet import BulletWorld

from cloverpit.core.fruit.minigames import BOOTHS, FIELD_GAMES, Fruit, MinigameKind
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.fruit.scenarios import approach
from cloverpit.input.intents import Intent, KeyPressed, PointerMoved, PointerPressed
from tests.app.support import picture, tap, texts
from tests.app.window_shapes import assert_fits_any_window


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


def pixel(game, x, z):
    """Where the camera draws a point of the field, whose unit is a tenth of a metre."""
    stage = game.controller.view.cabinet.layout.stage.rect
    return game.stage.camera.pixel((stage.centre[0] + x / 10, 0, stage.y0 + z / 10))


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
    _, field = begin(fair, MinigameKind.CATCHER)
    send(fair, PointerMoved(*pixel(fair, 3, 4)))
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
    send(fair, PointerPressed(*pixel(fair, field.fruit[-1].x, field.fruit[-1].z)))
    before = fair.controller.machine.state.minigame
    assert before.score == view.rules.clicker.gain

    again = open_game(game="fruit", data_dir=tmp_path)
    assert again.controller.view.minigame.state == before
    assert "CARRY ON" in texts(again)


@pytest.mark.parametrize("lean", [(0, 0), (1, 0.5), (-1, -0.5)])
def test_the_pointer_is_on_the_fruit_that_is_drawn_under_it(fair, tmp_path, monkeypatch, lean):
    view, field = begin(fair, MinigameKind.CLICKER)
    monkeypatch.setattr(
        type(fair.stage.camera), "lean", property(lambda _: lean, lambda *_: None), False
    )

    def ripe():
        return [
            it
            for it in field.fruit
            if it.drop.fruit is Fruit.ORANGE and field.tick > it.drop.tick + 600
        ]

    tick_until(fair, ripe)
    orange, renderer = ripe()[0], view._renderer.field_renderer
    shown = np.array(picture(fair, tmp_path), int)
    renderer.node.find("fruit").hide()
    changed = np.abs(shown - np.array(picture(fair, tmp_path), int)).max(axis=2) > 40
    is_peel = (shown[..., 0] > 1.3 * shown[..., 1]) & (shown[..., 1] > 1.3 * shown[..., 2])
    down, across = np.nonzero(changed & is_peel)
    x, y = pixel(fair, orange.x, orange.z)
    near = np.hypot(across - x, down - y) < 45
    view.controls.point(across[near].mean(), down[near].mean())
    assert view.controls.aim() == pytest.approx(renderer.place_of(orange), abs=0.1)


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
    send(fair, Intent.PAY)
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


@pytest.mark.parametrize("kind", FIELD_GAMES)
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


@pytest.mark.parametrize("kind", BOOTHS)
def test_a_booth_is_played_by_mouse_keys_or_gamepad_and_hidden_by_a_pause(fair, kind):
    view = announce(fair, kind)
    fair.interface.toasts.clear()
    assert_fits_any_window(fair)
    send(fair, Intent.CONFIRM)
    tick_until(fair, lambda: view.controls.live)
    booth = view._round.field
    send(fair, PointerPressed(*pixel(fair, 3.3, 4)))
    by_mouse = booth.x
    tap(fair, "dpad_left")
    send(fair, KeyPressed("space"), Intent.CONFIRM)
    assert by_mouse > 2
    assert booth.x < by_mouse
    assert len(fair.controller.machine.state.minigame.throws) == 3
    send(fair, Intent.PAUSE)
    assert view._renderer.field_renderer.node.is_hidden()


def test_a_reload_at_a_booth_has_its_throws_hits_and_score(open_game, tmp_path):
    fair = open_game(game="fruit", data_dir=tmp_path)
    view = announce(fair, MinigameKind.RING_TOSS)
    view.autoplay()
    view.fast_forward(5)
    before = fair.controller.machine.state.minigame
    assert before.gains

    again = open_game(game="fruit", data_dir=tmp_path)
    assert again.controller.view.minigame.state == before


@pytest.mark.parametrize("kind", [MinigameKind.CATCHER, MinigameKind.COIN_PUSHER])
def test_a_closed_minigame_keeps_no_bullet_world(fair, kind):
    view = announce(fair, kind)
    fields = view._round.field, view._shown.field
    assert fields[0] is not fields[1]
    worlds = [field._world if kind in BOOTHS else field._bodies.world for field in fields]
    fair.screens.show_menu()
    fair.tick(0)
    unheld = [BulletWorld()]
    assert sys.getrefcount(worlds[0]) == sys.getrefcount(worlds[1]) == sys.getrefcount(unheld[0])
