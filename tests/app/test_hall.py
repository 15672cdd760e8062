"""The hall: going to each game and leaving it, and what tickets buy."""

import numpy as np
import pytest

from cloverpit.core.catalogue import GAMES, machines
from cloverpit.devtools.scenarios import HALL_SCENARIOS
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.devtools.soak import tour
from cloverpit.input.intents import Intent, PointerPressed, PointerReleased
from cloverpit.scene.masks import STILL
from cloverpit.session import Session
from tests.app.support import picture, press, texts
from tests.app.window_shapes import assert_fits_any_window
from tests.session.playing import files_in


def click(game, hotspot):
    game.devices.send(PointerPressed(*game.interface.hotspots()[hotspot]))
    press(game, PointerReleased())


def test_a_click_on_a_cabinet_and_one_on_its_lever_make_a_spin(open_game):
    game = open_game()
    for machine in machines():
        click(game, machine)
        assert (game.screens.game, game.screens.screen.name) == (machine, "playing")
        click(game, "lever")
        assert game.session.save_slot(machine).machine.state.spins_played == 1
        press(game, Intent.PAUSE)
        click(game, "menu")
        assert game.screens.screen.focus == f"play_{machine}"
    assert (
        texts(game).count("Continue") + sum(text.startswith("Continue ·") for text in texts(game))
        == 4
    )


def test_a_run_that_is_only_set_up_says_that_it_goes_on(open_game):
    game = open_game()
    for hotspot in ("play_descent", "skip", "start", "pause", "menu", "play_gems", "pause", "menu"):
        click(game, hotspot)
    words = texts(game)
    assert [words[words.index(title) + 1] for title in ("DESCENT", "GEM ROLL")] == [
        "Continue",
        "Play",
    ]


def test_attract_modes_play_every_cabinet_and_keep_nothing(open_game, config, tmp_path):
    Session(config, tmp_path).close()
    before = files_in(tmp_path)
    game = open_game(data_dir=tmp_path)
    pass_time(game, 12)
    assert all(game.hall.controllers[machine].moves for machine in machines())
    assert files_in(tmp_path) == before
    assert not [name for name in game.effects.playing if not name.startswith("ui_")]


def test_leaving_in_the_middle_of_any_move_loses_nothing_and_leaves_nothing(open_game):
    game = open_game()
    tick_until(game, lambda: not game.hall.unbuilt)
    for name in GAMES:
        game.screens.walk_to(name)
        game.screens.start_run("a seed")
        save_slot, controller = game.session.save_slot(name), game.controller
        for move in range(14):
            if save_slot.machine.state.is_over or game.screens.game != name:
                break
            controller.act(controller.bot.choose(save_slot.machine))
            pass_time(game, 0.05 + 0.13 * move)
            game.screens.show_menu()
            state = repr(save_slot.machine.state)
            assert controller.save_slot is not save_slot and not controller.busy, (name, move)
            assert not [sound for sound in game.effects.playing if not sound.startswith("ui_")]
            pass_time(game, 0.2)
            game.screens.continue_run()
            assert repr(save_slot.machine.state) == state, (name, move)
        game.screens.show_menu()


def test_nothing_piles_up_over_changes_of_cabinet(open_game, monkeypatch):
    monkeypatch.setattr("cloverpit.session.save_slot.fresh_seed", lambda: "A TOUR")
    counts = tour(open_game(), 20)
    assert len({(count["nodes"], count["tasks"], count["bodies"]) for count in counts[1:]}) == 1


def test_an_achievement_is_told_only_after_its_spin_is_shown(open_game):
    game = open_game(game="pit")
    game.controller.pull()
    tick_until(game, lambda: game.controller.busy)
    pass_time(game, 0.5)
    assert "FIRST PULL" not in texts(game)
    settle(game)
    assert {"FIRST PULL", "+10"} <= set(texts(game))


@pytest.mark.parametrize("quality", ["low", "medium"])
def test_a_finish_repaints_its_cabinet_until_it_is_put_away(open_game, tmp_path, quality):
    def enamel():
        game.screens.enter("pit")
        settle(game)
        x, y = map(round, game.stage.camera.pixel((0.26, 0, 0.85)))  # beside the tray
        patch = np.asarray(picture(game, tmp_path), float)[y - 8 : y + 8, x - 8 : x + 8]
        colour = patch.mean(axis=(0, 1))
        HALL_SCENARIOS["prizes"](game)
        return "rgb"[colour.argmax()]

    game = open_game(quality=quality)
    HALL_SCENARIOS["prizes"](game)
    click(game, "prize_midnight")
    click(game, "buy")
    assert "You need 40 more tickets." in texts(game)
    game.session.rewards.profile.pay(45)
    click(game, "buy")
    assert {"5 TICKETS", "IN USE"} <= set(texts(game))
    assert enamel() == "b"
    click(game, "prize_midnight")
    assert enamel() == "g"


def test_a_prize_is_tried_for_nothing_in_place_of_its_rival(open_game):
    game = open_game()
    rewards = game.session.rewards
    rewards.profile.pay(500)
    for prize in ("midnight", "bossa"):
        rewards.choose(prize)
    before = repr(rewards.profile)

    def put_up():
        game.tick(0)
        return game.stage.scenery["pit"].repaint.new_hue, game.music.wanted

    HALL_SCENARIOS["prizes"](game)
    click(game, "prize_plum")
    assert put_up() == (305, "jukebox/bossa")
    assert not game.stage.scenery["pit"].node.is_hidden(STILL)
    assert_fits_any_window(game)
    press(game, Intent.BACK, Intent.RIGHT)
    click(game, "prize_boogie")
    assert put_up() == (222, "jukebox/boogie")
    press(game, Intent.BACK)
    assert put_up() == (222, "jukebox/bossa")
    assert repr(rewards.profile) == before


def test_a_tune_plays_and_a_decoration_shows(open_game, tmp_path):
    game = open_game()
    bare = np.asarray(picture(game, tmp_path), float)[:150]
    game.session.rewards.profile.pay(500)
    for prize in ("boogie", "mirror_ball"):
        game.session.rewards.choose(prize)
    game.tick(0)
    game.tick(0)
    assert game.music.wanted == "jukebox/boogie"
    changed = np.abs(np.asarray(picture(game, tmp_path), float)[:150] - bare).max(axis=2) > 40
    assert changed.sum() > 300
