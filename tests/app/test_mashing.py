"""Presses that come too early, too fast, or for too long."""

import pytest

from cloverpit.core.pit.state import Phase
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.pit.scenarios import SCENARIOS, approach
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import Intent, PointerMoved, PointerPressed, PointerReleased
from cloverpit.mods.config import load_config
from cloverpit.scene.room import Mood
from cloverpit.ui.screen import View
from tests.app.support import press, texts


def tap(game, intent, gap, seconds):
    for _ in range(round(seconds / gap)):
        game.devices.send(intent)
        pass_time(game, gap)


@pytest.mark.parametrize("intent", [Intent.PULL, Intent.CONFIRM])
@pytest.mark.parametrize("ending", [Phase.WIN, Phase.GAME_OVER])
def test_mashing_through_a_rounds_last_spin_does_not_answer_its_result(game, intent, ending):
    approach(game, lambda state, _: state.phase is ending)
    tap(game, intent, gap=0.2, seconds=5)
    assert game.session.save_slot("pit").machine.state.phase is ending


def test_pull_and_skip_in_a_steady_rhythm_spin_on_every_other_press(game):
    tap(game, Intent.PULL, gap=0.5, seconds=4)
    assert game.session.save_slot("pit").machine.state.spins_played == 4


def test_a_double_click_on_a_shelf_buys_nothing(game):
    for slot in range(4):
        game.stage.camera.frame(game.controller.shot(View.STORE), Rect(640, 0, 1280, 640))
        settle(game)  # as in a wide window, where the shelves show beside the reels
        at = game.interface.hotspots()[f"shelf_{slot}"]
        for _ in range(2):
            game.devices.send(PointerPressed(*at))
            game.devices.send(PointerReleased())
            pass_time(game, 0.15)
        settle(game)
        assert game.screens.screen.name == "store"
        press(game, Intent.BACK)
    assert not any(offer.sold for offer in game.session.save_slot("pit").machine.state.offers)


def test_a_lever_held_down_through_a_win_comes_back(game):
    approach(game, lambda state, _: state.phase is Phase.WIN)
    x, y = game.interface.hotspots()["lever"]
    game.devices.send(PointerPressed(x, y))
    game.devices.send(PointerMoved(x, y + 200))
    settle(game)
    assert game.screens.screen.name == "win"
    assert game.controller.view.cabinet.lever.hinge.angle < 1


def test_the_attract_modes_pull_never_spins_the_players_run(open_game):
    game = open_game()
    hinge = game.controller.view.cabinet.lever.hinge
    tick_until(game, lambda: hinge.angle >= 40, 1 / 120)
    game.screens.screen.focus = "play_pit"
    press(game, Intent.CONFIRM)
    assert game.session.save_slot("pit").machine.state.spins_played == 0


def test_the_reels_whirr_only_while_they_turn(game):
    class Voice:
        looping = playing = False
        volume = 1

        def __getattr__(self, name):
            setters = {"set_loop": "looping", "set_volume": "volume"}
            if name in setters:
                return lambda value: setattr(self, setters[name], value)
            if name in ("play", "stop"):
                return lambda: setattr(self, "playing", name == "play")
            return lambda *_: self.looping

    voices = game.effects._voices["reel_whirr"]
    voices[0] = whirr = Voice()
    for leave in (game.screens.pause, game.controller.hurry, game.screens.show_menu):
        game.screens.continue_run()
        settle(game)
        game.controller.pull()
        pass_time(game, 0.7)
        assert whirr.playing and whirr.volume
        leave()
        pass_time(game, 0.1)
        assert not (whirr.playing and whirr.volume)


def test_the_room_tightens_on_the_last_spins_at_a_quick_pace(open_game, mod):
    game = open_game(load_config(mod("economy: {spins: 4}")), game="pit", seed="a test")
    assert game.controller.view.ambience.mood is Mood.CALM
    press(game, Intent.PULL)
    assert game.controller.view.ambience.mood is Mood.TENSE


def test_leaving_during_the_losing_spin_is_explained(game):
    approach(game, lambda state, _: state.phase is Phase.GAME_OVER)
    game.controller.pull()
    pass_time(game, 0.5)
    game.screens.show_menu()
    settle(game)
    assert "Game over · play again · practice" in texts(game)  # the fixture sets a seed


def test_a_pause_in_the_middle_of_a_jackpot_comes_to_rest(game):
    SCENARIOS["jackpot"](game)
    press(game, Intent.PAUSE)
    pass_time(game, 4)
    assert (game.controller.busy, game.pacing.resting) == (True, True)
