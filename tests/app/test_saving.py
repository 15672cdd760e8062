"""What the player sees of saving: the sign, the warning, a second copy, and starting afresh."""

from contextlib import closing

from cloverpit.core.pit.actions import Pull
from cloverpit.devtools.scripting import pass_time, settle
from cloverpit.input.intents import Intent
from cloverpit.session import Session
from tests.app.support import press, texts
from tests.app.window_shapes import assert_fits_any_window
from tests.session.disks import full_disk

SIGN = "Not saved: no space left on device"


def choose(game, control):
    game.interface.page.find(control).activate()
    settle(game)


def test_a_sign_stays_and_quit_warns_until_saving_has_caught_up(open_game, tmp_path):
    game = open_game(data_dir=tmp_path, game="pit")
    with full_disk():
        press(game, Intent.PULL)
        pass_time(game, 60)
        assert SIGN in texts(game)
        press(game, Intent.PAUSE)
        choose(game, "quit")
        assert (game.screens.running, game.screens.screen.name) == (True, "unsaved")
        assert_fits_any_window(game)
        choose(game, "cancel")
    pass_time(game, 1)
    assert SIGN not in texts(game)
    game.interface.page.find("quit").activate()
    assert not game.screens.running


def test_closing_the_window_warns_too_and_closing_it_again_quits(open_game, tmp_path):
    game = open_game(data_dir=tmp_path, game="pit")
    with full_disk():
        press(game, Intent.PULL)
        for still_running in (True, False):
            game.base.messenger.send("close-requested")
            assert game.screens.running == still_running


def test_a_second_copy_waits_then_goes_to_the_run_as_the_first_left_it(open_game, config, tmp_path):
    with closing(Session(config, tmp_path)) as first:
        first.save_slot("pit").start("shared")
        game = open_game(data_dir=tmp_path, game="pit")
        press(game, Intent.BACK, Intent.HELP)
        assert game.screens.screen.name == "waiting"
        assert_fits_any_window(game)
        first.save_slot("pit").act(Pull())
        first.update_settings(frame_cap=30)
    pass_time(game, 1)
    assert (game.screens.screen.name, game.pacing.frame_cap) == ("playing", 30)
    assert (game.controller.shown.state.seed, game.controller.shown.state.spins_played) == (
        "shared",
        1,
    )


def test_starting_afresh_asks_first_and_leads_to_a_new_players_hall(open_game, tmp_path):
    game = open_game(data_dir=tmp_path, game="pit")
    press(game, Intent.PULL)
    game.session.rewards.profile.pay(20)
    game.session.rewards.choose("bunting")
    press(game, Intent.PAUSE)
    choose(game, "settings")
    for answer, owned in (("cancel", ["bunting"]), ("confirm", [])):
        choose(game, "start_afresh")
        choose(game, answer)
        assert game.session.rewards.profile.owned == owned
    assert game.screens.screen.name == "menu"
    assert "PRIZES · 0" in texts(game)
    assert not game.session.save_slot("pit").can_continue
    assert list(tmp_path.glob("old/*/profile.json"))
