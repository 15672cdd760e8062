"""Descent's landings: the doors, the rooms behind them, and the lift's limit."""

import re

import pytest

from cloverpit.core.descent.actions import Choose, EnterDoor, PayDebt
from cloverpit.core.descent.state import Door, Phase
from cloverpit.devtools.scripting import pass_time, settle, start_scripted_run, tick_until
from cloverpit.games.descent.landing_scenarios import stop_at_landing
from cloverpit.games.descent.view.landing import Spot
from cloverpit.input.intents import Intent, PointerMoved, PointerPressed, PointerReleased
from cloverpit.mods.config import built_in_rules, load_config
from cloverpit.scene.models import has_model
from tests.app.support import press, texts, words_of
from tests.app.test_bonus_round import finish_round
from tests.app.test_descent_lift import share_of_void

# The first debt is 100, and a scenario's run has 300. The lift carries a quarter of 400.
RULES = """
floors:
  - {name: Top, debt: 100, prices: 0.1}
  - {name: Middle, debt: 400, prices: 1}
  - {name: Foot, debt: 900, prices: 1}
run: {early_reward: 0, interest: 0}
lift: {carries: 0.25}
landing: {toll: 0.5}
side_go: {chance: 0}
events:
  a_bet:
    name: A Bet
    blurb: Heads or tails.
    choices:
      - {name: Call it, chance: 0.5, wins: [{kind: money, share: 0.7}],
         loses: [{kind: money, share: -0.3}]}
      - {name: Buy the coin, cost: 9, does: [{kind: money, share: 1}]}
      - {name: Be marked, does: [{kind: curse, at: best}]}
"""


@pytest.fixture
def game(open_game, mod):
    return open_game(load_config(mod(RULES, "descent.yaml")), game="descent")


def click(game, name):
    x, y = game.interface.hotspots()[name]
    press(game, PointerMoved(x, y), PointerPressed(x, y), PointerReleased())


def said(game):
    return " ".join(texts(game))


def signs(game):
    """The words that stand in the scene."""
    nodes = game.stage.piece("landing").decals.find_all_matches("**/+TextNode")
    return [words_of(path.node()) for path in nodes if not path.is_hidden()]


def scene(game):
    camera, stage = game.stage.camera, game.stage
    return game.screens.screen.name, camera.pose, stage.surroundings, signs(game)


def test_paying_leads_to_a_landing_and_the_limit_is_told_before_and_there(game):
    start_scripted_run(game, "descent", "a seed")
    run = game.controller.machine
    run.state.money = 350
    game.screens.continue_run()
    settle(game)
    press(game, Intent.PAY)
    assert "The lift carries up to" in said(game) and "other 150 on the landing" in said(game)
    press(game, Intent.PAY)
    assert game.screens.screen.name == "landing" and "descent/landing" in game.stage.surroundings
    assert re.search(r"MONEY 250 LIFT CARRIES 100 LEFT AS SCORE 150", said(game))
    assert "FLOOR 2 DEBT 400" in said(game)
    assert run.rules.bosses[run.state.next_boss].name in said(game)
    assert signs(game).count("NO TOLL") == len(run.state.doors)
    assert "the next costs 50." in said(game)


def test_a_door_shows_the_prices_that_its_stall_then_asks(game):
    run = stop_at_landing(game, ("dealer", "event"))
    wares = run.state.doors[0].wares
    outside = [sign for sign in signs(game) if sign.isdigit()][::-1]  # the last is listed first
    assert all(run.rules.charms[ware].name.upper() in said(game) for ware in wares)
    click(game, "door_0")
    assert game.screens.screen.name == "stall"
    assert outside == [str(run.price(slot)) for slot in range(len(wares))]
    click(game, "stand_1")
    assert run.state.shelf[-1].charm == wares[1]
    assert run.state.money == 200 - int(outside[1])


def test_by_keys_alone_a_free_tool_is_taken_and_the_next_door_has_a_toll(game):
    run = stop_at_landing(game, ("event", "workshop"))
    tool = run.state.doors[1].wares[1]
    press(game, Intent.RIGHT, Intent.PULL)
    assert run.state.phase is Phase.LANDING, "a stray pull enters no door"
    press(game, Intent.CONFIRM, Intent.BACK)
    assert "something for nothing" in said(game)
    press(game, Intent.BACK, Intent.DOWN, Intent.CONFIRM)
    assert run.state.pocket == [tool] and run.state.money == 200
    run.state.money = 40
    game.screens.continue_run()
    settle(game)
    press(game, Intent.BACK)
    assert {"VISITED", "TOLL 50"} <= set(signs(game))
    click(game, "door_0")
    assert run.state.phase is Phase.LANDING and "You need 10 more." in said(game)


def test_the_wheel_stops_on_what_happened_and_the_outcome_is_told(game):
    seen = set()
    for seed in "abcdefgh":
        run = stop_at_landing(game, ("event", "dealer"), EnterDoor(0))
        assert "You need 700 more." in said(game) and "50%: gain 70." in said(game)
        run.state.seed = seed
        game.controller.act(Choose(0))
        pass_time(game, 1)
        assert "YOU WON" not in said(game) and "YOU LOST" not in said(game)
        assert "MONEY 200" in said(game)
        pass_time(game, 1.4)
        won = run.state.money == 270
        assert (game.controller.view.parts.landing.room.wheel.turns % 1 < 0.5) == won
        settle(game)
        assert game.screens.screen.name == "landing"
        assert ("YOU WON Gain 70." if won else "YOU LOST Lose 30.") in said(game)
        if len(seen := seen | {won}) == 2:
            return
    raise AssertionError("the gamble went only one way")


def test_an_edit_by_an_event_is_shown_on_the_cabinet(game):
    stop_at_landing(game, ("event", "dealer"), EnterDoor(0))
    parts = game.controller.view.parts
    game.controller.act(Choose(2))
    tick_until(game, lambda: parts.bench.is_open or game.settled)
    assert parts.bench.is_open and not parts.landing.is_in_view
    settle(game)
    assert parts.landing.spot is Spot.DOORS and parts.landing.is_in_view


@pytest.mark.parametrize("door", range(4))
def test_a_door_ends_as_a_resume_does_whether_it_is_watched_or_skipped(game, door):
    scenes = []
    for is_skipped in (False, True):
        stop_at_landing(game, ("dealer", "event", "hard", "prize"))
        game.controller.act(EnterDoor(door))
        if is_skipped:
            game.controller.view.skip()
        settle(game)
        scenes.append(scene(game))
    game.screens.show_menu()
    game.tick(0)
    game.screens.enter("descent")
    settle(game)
    assert scenes == [scene(game)] * 2


def test_a_side_go_comes_back_to_the_landing(game):
    run = stop_at_landing(game, ("side_go", "dealer"))
    run.state.doors[0] = Door("side_go", "gems")
    game.controller.act(EnterDoor(0))
    tick_until(game, lambda: game.screens.bonus_round and game.settled)
    assert game.screens.game == "gems" and not game.stage.surroundings
    finish_round(game)
    press(game, Intent.CONFIRM)
    assert game.screens.screen.name == "landing" and "VISITED" in signs(game)
    assert f"earned you {run.state.money - 200}." in said(game)


def test_the_case_and_the_workbench_can_be_reached(game):
    run = stop_at_landing(game, ("dealer", "event"))
    for name in ("cage", "charm_0", "sell", "back"):
        click(game, name)
    assert len(run.state.shelf) == 1 and game.screens.screen.name == "landing"
    press(game, Intent.WORKBENCH)
    assert game.screens.screen.name == "workbench"
    assert not game.controller.view.parts.landing.is_in_view


def test_going_down_asks_first_only_if_something_would_be_wasted(game):
    run = stop_at_landing(game, ("hard", "dealer"))
    press(game, Intent.PAY)
    assert "free door" in said(game) and "leave 100 behind" in said(game)
    score = run.state.score
    click(game, "confirm")
    assert game.screens.screen.name == "playing" and "descent/cellar" in game.stage.surroundings
    assert (game.controller.shown.state.money, run.state.score) == (100, score + 100)

    run = stop_at_landing(game, ("hard", "dealer"), EnterDoor(0))
    run.state.money = 100
    game.screens.continue_run()
    settle(game)
    press(game, Intent.PAY)
    assert game.screens.screen.name == "playing" and run.state.house_rule


def test_the_landing_with_its_doors_is_closed_all_round(game):
    game.controller.machine.state.money = 100
    game.controller.act(PayDebt())
    settle(game)
    wall = game.stage.piece("landing").solids.get_child(0)
    # From the cage, where the player can turn round. At the doors, the view is fixed.
    assert share_of_void(game, wall, eye_at=(0, -2.5, 1.6)) < 1e-4


def test_every_event_has_a_model_of_its_own():
    pictures = [event.picture for event in built_in_rules("descent").events.values()]
    assert len(set(pictures)) == len(pictures)
    assert all(has_model(f"props/{picture}") for picture in pictures)


def test_the_weather_holds_still_while_the_camera_rests(game):
    weather = game.controller.view.parts.weather._sprites
    before = weather.vertices.copy()
    pass_time(game, 0.5)
    assert (weather.vertices == before).all() and not weather.node.is_hidden()
    game.stage.camera.glance = (5, 0)
    pass_time(game, 0.1)
    assert (weather.vertices != before).any()
