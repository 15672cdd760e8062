"""Gem Roll in the whole game: the player's input, and what the cabinet then shows."""

from copy import copy
from functools import partial

import numpy as np
import pytest

from cloverpit.core.gems.actions import Pull, Shift
from cloverpit.core.gems.board import ARROWS, Arrow
from cloverpit.core.gems.events import AllLampsLit, Matched
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.gems.scenarios import (
    big_win,
    big_win_ready,
    exact_shift,
    flare,
    long_cascade,
    mid_game,
    play_up_to,
)
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import Intent, PointerMoved, PointerPressed, PointerReleased
from cloverpit.mods.config import load_config
from cloverpit.scene.camera import Shot
from tests.app.support import picture, press, tap, texts
from tests.games.gems.support import brute_force, machine, only, rules_with, shifted
from tests.window.gem_pixels import Screenshot


@pytest.fixture
def game(open_game):
    return open_game(game="gems", seed="a test")


def click(game, name):
    at = game.controller.spot(name).centre
    for given in (PointerMoved(*at), PointerPressed(*at), PointerReleased()):
        game.devices.send(given)
    game.tick(0.01)


def assert_shows_the_rules(game, folder):
    pass_time(game, 1.6)  # for the last sparks to fall
    arrows = {arrow: game.controller.spot(arrow).centre for arrow in ARROWS}
    screenshot, state = Screenshot(picture(game, folder), arrows), game.controller.machine.state
    assert (screenshot.gems(), screenshot.lamps()) == (state.board, state.lamps)
    assert game.controller.shown.state == state


def lit_rules(game):
    return [line.text for line in game.controller.view.cabinet.rules.lines if line.lit]


def test_the_board_takes_a_fifth_of_the_picture(game):
    settle(game)
    board = game.stage.camera.pixels(game.controller.view.cabinet.layout.board.rect)
    assert game.stage.camera.size == (1280, 720)
    assert board.width * board.height >= 1280 * 720 / 5


def test_no_gem_crosses_the_frame_as_it_falls_or_rolls(game):
    cabinet, piece = game.controller.view.cabinet, game.stage.piece("gems").solids
    frame = cabinet.layout.board.rect.grown(0.015)
    for move in (game.controller.pull, partial(game.controller.roll, Arrow.ROW_2)):
        move()
        tick_until(game, lambda: game.controller.busy)
        while game.controller.busy:
            game.controller.update(0.02, 1, "")
            if bounds := cabinet.board._gems.node.get_tight_bounds(piece):
                assert all(frame.holds(corner.x, corner.z) for corner in bounds)


def test_a_used_arrow_or_any_while_gems_move_does_nothing(game):
    click(game, "row_1")
    assert game.controller.moves == 0
    press(game, Intent.PULL)
    click(game, "row_1")
    after = copy(game.controller.machine.state)
    assert Arrow.ROW_1 not in after.arrows
    pass_time(game, 0.3)
    click(game, "column_2")
    game.router.route(Intent.ROLL)
    assert game.controller.busy
    settle(game)
    click(game, "row_1")
    assert (game.controller.machine.state, game.controller.busy) == (after, False)


def test_a_pull_with_too_few_credits_says_why_and_the_last_roll_ends_the_game(
    open_game, mod, tmp_path
):
    config = load_config(
        mod("credits: {start: 25, all_lamps: 0}\ntargets: {credits: 0}", "gems.yaml")
    )
    game = open_game(config, game="gems", seed="a test")
    press(game, Intent.PULL, Intent.PULL)
    assert any("costs 20 credits, and you have 5" in text for text in texts(game))
    assert game.controller.machine.state.spins_played == 1
    meter = game.controller.view.cabinet.layout.meters["credits"].rect
    game.stage.camera.frame(Shot(meter.grown(0.3), "gems"), Rect(400, 0, 1280, 600))
    game.stage.camera.arrive()
    pixels = np.array(picture(game, tmp_path).crop(game.stage.camera.pixels(meter)), int)
    assert (pixels[..., 0] - pixels[..., 1]).max() > 60  # the meter has turned from green to red
    game.screens.change_settings(speed=4)
    assert game.controller.view.cabinet.sign.forecast.note == "15 credits short"
    press(game, *[Intent.ROLL] * 10)
    assert game.screens.screen.name == "game_over"


def test_quitting_mid_cascade_resumes_on_the_settled_board(open_game, tmp_path):
    game = open_game(data_dir=tmp_path / "data", game="gems")
    game.controller.act(*play_up_to(game, long_cascade))
    pass_time(game, 2)
    settled = copy(game.controller.machine.state)
    assert game.controller.shown.state.score < settled.score

    game = open_game(data_dir=tmp_path / "data", game="gems")
    assert (game.controller.machine.state, game.controller.busy) == (settled, False)
    assert brute_force(settled.board) == []
    assert_shows_the_rules(game, tmp_path)


@pytest.mark.parametrize("moment", [long_cascade, big_win, flare])
def test_an_animation_adds_up_to_what_the_rules_paid(game, moment):
    game.controller.act(*play_up_to(game, moment))
    followed, after = game.controller.shown.state, game.controller.machine.state
    assert followed.score < after.score
    settle(game)
    for figure in (
        "score",
        "money",
        "turn_pay",
        "targets_passed",
        "lamps",
        "out",
        "arrows",
        "exact_shifts",
    ):
        assert getattr(followed, figure) == getattr(after, figure), figure


def test_a_cascade_quickens_and_its_lamps_follow_its_matches_in_order(game, tmp_path):
    action = play_up_to(game, long_cascade)[0]
    events = GemsMachine(game.controller.machine.rules, copy(game.controller.machine.state)).apply(
        action
    )
    due = iter(
        [
            event.lamps if isinstance(event, Matched) else (0,) * 5
            for event in only(Matched | AllLampsLit, events)
        ]
    )
    game.controller.act(action)
    animation, tower = game.controller.view.animation, game.controller.view.cabinet.lamps
    lamps, steps = [tower.lit], []
    while game.controller.busy:
        game.controller.update(0.01, 1, "")
        steps.append(animation.steps)
        lamps += [tower.lit] * (tower.lit != lamps[-1])
    assert len(lamps) > animation.steps >= 12
    assert all(lit in due for lit in lamps[1:])
    assert 2 * steps.count(animation.steps - 1) < steps.count(1)
    assert_shows_the_rules(game, tmp_path)


@pytest.mark.parametrize("limit", [3, 25, 500])
def test_no_cascade_takes_over_six_seconds(game, monkeypatch, limit):
    monkeypatch.setattr("cloverpit.core.rng.below", lambda _limit, _word: 0)  # all gems alike
    rules = rules_with(
        scoring={"longest_cascade": limit}, targets={"credits": 0}, credits={"all_lamps": 0}
    )
    run, view = machine(rules=rules, money=20, lamps=(0, 2, 0, 0, 0)), game.controller.view
    view.reset(run)
    view.play(run.apply(Pull()), run)
    for _ in range(6 * 20):
        view.update(1 / 20, 1)
    assert (view.busy, view.shown.state.feats.longest_cascade) == (False, limit)


def test_a_skip_ends_in_the_same_picture_and_pulls_nothing(game, tmp_path):
    game.controller.act(*play_up_to(game, long_cascade))
    after = copy(game.controller.machine.state)
    pass_time(game, 1.5)
    for _ in range(3):
        game.router.route(Intent.PULL)
        game.tick(0.05)
        assert not game.controller.busy
    settle(game)
    assert game.controller.machine.state == after
    assert_shows_the_rules(game, tmp_path)


@pytest.mark.parametrize("late", [0, 0.45, 0.9])
def test_a_skip_that_comes_just_too_late_keeps_the_rolls(game, late):
    game.controller.pull()
    tick_until(game, lambda: game.controller.busy)
    tick_until(game, lambda: not game.controller.busy)
    pass_time(game, late)
    press(game, Intent.PULL)
    assert game.controller.machine.state.spins_played == 1
    press(game, Intent.PULL)
    assert game.controller.machine.state.spins_played == 2


def test_pointing_at_an_arrow_tells_its_real_chance(game):
    game.controller.act(*play_up_to(game, mid_game))
    settle(game)
    state = game.controller.machine.state
    for arrow in state.arrows:
        game.devices.send(PointerMoved(*game.controller.spot(arrow).centre))
        game.tick(0.01)
        game.tick(0.01)
        hits = sum(bool(brute_force(shifted(state.board, arrow, by))) for by in (1, 2, 3, 4))
        assert f"{hits} of 4 shifts" in game.controller.view.cabinet.display.message.headline


def test_the_rules_panel_lights_only_what_matters(game):
    assert lit_rules(game) == ["A pull costs 20 credits"]
    press(game, Intent.PULL)
    assert "Roll each line once a pull" in lit_rules(game)
    assert "Four colours out: 45,000" not in lit_rules(game)
    play_up_to(game, big_win)
    assert "Four colours out: 45,000" in lit_rules(game)


def test_a_gamepad_reaches_and_rolls_every_arrow(game):
    def push(button):
        tap(game, button)
        game.tick(0.01)

    game.screens.change_settings(speed=4, reduced_motion=True)
    push("rshoulder")
    settle(game)
    assert game.controller.machine.state.arrows == ARROWS
    for direction in ["left"] * 5 + ["down"] * 5:
        push(f"dpad_{direction}")
        push("face_a")
        settle(game)
    assert (game.controller.moves, game.controller.machine.state.arrows) == (11, ())


def test_down_from_a_column_beside_the_lever_leads_to_the_rows(game):
    press(game, Intent.LEFT)
    assert game.screens.screen.focus == "column_5"
    press(game, Intent.DOWN)
    assert game.screens.screen.focus == "row_1"


def test_the_display_says_when_no_roll_can_match(game):
    def some_roll_matches(state):
        rolled = (shifted(state.board, arrow, by) for arrow in state.arrows for by in (1, 2, 3, 4))
        return any(map(brute_force, rolled))

    game.screens.start_run("new")
    said = set()
    for intent in [Intent.PULL, *[Intent.ROLL] * 9]:
        press(game, intent)
        settle(game)
        pass_time(game, 1.5)  # for the last match's name to go
        headline = game.controller.view.cabinet.display.message.headline
        said.add((headline, some_roll_matches(game.controller.machine.state)))
    assert said == {("Roll a row or a column", True), ("No single roll can match", False)}


def test_a_ready_big_win_is_announced_and_auto_roll_leaves_it_alone(game):
    game.controller.act(*play_up_to(game, big_win_ready))
    tick_until(game, lambda: not game.controller.busy)
    game.tick(0.01)
    before, cabinet = copy(game.controller.machine.state), game.controller.view.cabinet
    pay = 45_000 * (4 + len(before.arrows)) // 4
    assert cabinet.display.message.headline == "Pull now for the big win"
    assert (cabinet.sign.forecast.is_big_win, cabinet.sign.forecast.worth) == (True, f"{pay:,}")
    press(game, Intent.ROLL)
    assert game.controller.machine.state == before
    assert any("The big win is ready" in text for text in texts(game))
    promised = cabinet.sign.forecast.out
    press(game, Intent.PULL)
    state = game.controller.machine.state
    assert (state.score - before.score, state.out) == (pay, promised)


def test_the_odds_key_shows_the_odds_and_makes_no_move(game):
    press(game, Intent.PULL, Intent.ODDS)
    assert (game.screens.screen.name, game.controller.moves) == ("odds", 1)
    press(game, Intent.PULL)
    assert (game.screens.screen.name, game.controller.moves) == ("playing", 1)


def test_keys_aim_an_exact_shift_and_backing_out_spends_nothing(game):
    press(game, Intent.PULL)
    before, view = copy(game.controller.machine.state), game.controller.view
    press(game, Intent.AIM, Intent.CONFIRM)
    arrow, first = view.aim
    press(game, Intent.RIGHT)
    assert view.cabinet.board.gems == shifted(before.board, arrow, first % 4 + 1)
    press(game, Intent.BACK, Intent.BACK)
    assert (view.aim, view.cabinet.board.gems) == (None, before.board)
    assert (game.screens.screen.name, game.controller.machine.state) == ("playing", before)
    press(game, Intent.AIM, Intent.CONFIRM, Intent.RIGHT, Intent.LEFT, Intent.CONFIRM)
    expected = GemsMachine(game.controller.machine.rules, before)
    expected.apply(Shift(arrow, first))
    assert game.controller.machine.state == expected.state


def test_the_mouse_aims_an_exact_shift(game):
    (action,) = play_up_to(game, exact_shift)
    expected = GemsMachine(game.controller.machine.rules, copy(game.controller.machine.state))
    expected.apply(action)
    for name in ("aim_key", action.arrow.value, f"shift_{action.by}"):
        click(game, name)
    settle(game)
    assert game.controller.machine.state == expected.state
    assert game.controller.view.cabinet.board.specials == expected.state.specials
