"""Descent's first minutes, the Collector, and what follows a run."""

import io

import pytest
from PIL import Image

from cloverpit.core.descent import guide
from cloverpit.core.descent.actions import Collect, Pull
from cloverpit.core.descent.share import code_for
from cloverpit.core.descent.state import Held
from cloverpit.devtools.scripting import pass_time, settle
from cloverpit.games.descent.screens.hints import HINT_IDS
from cloverpit.input.intents import Intent
from cloverpit.mods.config import load_config
from tests.app.support import press, texts
from tests.app.test_descent_play import click
from tests.games.descent.support import offer

ONE_SPIN = "run: {spins: 1}\nfloors: [{name: One, debt: 9000000, prices: 1}]"
HUGE = """
strips: remove
symbols: {cherry: {weight: 100000}}
charms:
  many: {name: Many, family: x, rarity: rare, effects: [{kind: repeat, again: 6, each: {}}, {kind: multiply, factor: 2, each: {}, per: {count: charges}}]}
  more: {name: More, family: x, rarity: rare, effects: [{kind: multiply, factor: 2, per: {count: charges}}]}
"""  # noqa: E501


def says(game, start):
    return any(text.startswith(start) for text in texts(game))


@pytest.fixture
def modded(open_game, mod):
    return lambda text, **options: open_game(
        load_config(mod(text, "descent.yaml")), game="descent", **options
    )


def test_two_presses_take_a_new_player_to_a_guided_floor_that_outlasts_quitting(
    open_game, tmp_path
):
    game = open_game(data_dir=tmp_path)
    press(game, Intent.CONFIRM)
    assert game.screens.screen.name == "welcome"
    press(game, Intent.CONFIRM)
    assert says(game, "Pull the lever") and says(game, "Good evening.")
    click(game, "lever")
    assert says(game, "Three or more alike")
    click(game, "collect")
    assert says(game, "This is your debt")
    game = open_game(data_dir=tmp_path, game="descent")
    click(game, "lever")
    assert says(game, "So close.")
    click(game, game.screens.screen.hint().beside, "collect")
    assert game.controller.shown.state.last_pay.total and says(game, "Plain wins")
    click(game, "skip_guide")
    assert guide.lesson(game.controller.shown) is None
    assert not game.controller.save_slot.is_practice
    assert click(game, "pause", "lobby", "guide", "confirm") == "playing"
    assert guide.lesson(game.controller.shown) == "line" and game.controller.save_slot.is_practice


def test_the_collector_moves_and_speaks_unless_he_is_switched_off(open_game):
    game = open_game(game="descent")
    collector = game.controller.view.parts.collector
    eye = game.controller.view.parts.layout.eyes[0]
    places = set()
    game.screens.start_run()
    for _ in range(12):
        game.tick(0.1)
        places.add(collector.puppet.on_head(eye))
    assert len(places) > 5 and says(game, "Good evening.") and game.controller.can_pull
    game.screens.change_settings(collector_talks=False, reduced_motion=True)
    game.screens.start_run()
    game.tick(0.1)
    still = collector.puppet.on_head(eye)
    pass_time(game, 0.5)
    assert collector.puppet.on_head(eye) == still and not says(game, "Good evening.")


@pytest.mark.parametrize("still", [False, True])
def test_a_count_of_hundreds_of_steps_takes_under_five_seconds_and_a_record_shakes(modded, still):
    game = modded(HUGE)
    game.screens.change_settings(reduced_motion=still)
    state = game.controller.machine.state
    state.shelf, state.best_pay = [Held("many"), Held("more")], 1
    click(game, "lever")
    game.controller.act(Collect())
    frames, headings = 0, set()
    while game.controller.view.shown_run.unpaid:
        game.tick(1 / 30)
        frames += 1
        headings.add(game.stage.camera.pose.heading)
    assert len(state.last_pay.steps) > 150 and frames < 5 * 30
    assert (len(headings) == 1) is still


def test_a_lost_run_has_a_picture_and_a_code_that_another_profile_can_play(modded, tmp_path):
    game = modded(ONE_SPIN, data_dir=tmp_path / "mine")
    game.session.rewards.keep_unlocks(game.controller.save_slot.config.mod, ["charm:joker"])
    game.screens.start_run()
    begun = game.controller.machine.state.copy()
    for action in (Pull(), Collect()):
        game.controller.act(action)
    settle(game)
    pass_time(game, 1)
    assert click(game, "review") == "review"
    code = code_for(game.controller.shown)
    assert code in texts(game)
    game.step()
    click(game, "picture")
    (picture,) = (tmp_path / "mine" / "pictures").glob("*.png")
    assert len(Image.open(io.BytesIO(picture.read_bytes())).getcolors(10**6)) > 100

    game = modded(ONE_SPIN, data_dir=tmp_path / "theirs")
    click(game, "pause", "lobby", "seed")
    game.screens.screen.take_text(code[:-1], pasted=True)
    assert click(game, "done") == "seed" and says(game, "That code is mistyped.")
    game.screens.screen.take_text(code[-1], pasted=True)
    assert click(game, "done", "start") == "playing"
    assert game.controller.machine.state == begun and "joker" in begun.pool


def test_a_past_run_is_the_same_again_after_new_unlocks(modded):
    game = modded(ONE_SPIN)
    begun = game.controller.machine.state.copy()
    click(game, "lever", "collect")
    game.session.rewards.keep_unlocks(game.controller.save_slot.config.mod, ["charm:joker"])
    pass_time(game, 1)
    assert click(game, "lobby", "history", "run_0", "again") == "playing"
    assert game.controller.machine.state == begun


def test_a_charm_that_would_take_the_last_spins_asks_first(open_game):
    game = open_game(game="descent")
    game.screens.change_settings(hints_seen=HINT_IDS)
    state = offer(game.controller.machine, "guillotine").state
    state.money, state.spins_left = 5000, 1
    game.screens.continue_run()
    assert click(game, "store") == "store"
    pass_time(game, 0.5)
    assert click(game, "offer_0") == "question" and not state.shelf
    assert click(game, "confirm") == "due"


def test_the_last_floor_of_all_promises_no_other(open_game):
    game = open_game(game="descent")
    state = game.controller.machine.state
    state.floor, state.floors_cleared, state.next_boss = 99, 98, None
    state.money = 2 * game.controller.machine.debt
    game.screens.continue_run()
    settle(game)
    assert click(game, "pay") == "debt"
    assert "There is no floor below this one." in texts(game) and not says(game, "FLOOR 100")
