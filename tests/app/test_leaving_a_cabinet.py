"""A cabinet that is left is no longer updated, so its animations must be cleared at once."""

import pytest

from cloverpit.core.descent import actions as descent
from cloverpit.core.pit import actions as pit
from cloverpit.devtools.scripting import pass_time, settle, start_scripted_run, tick_until
from cloverpit.input.intents import Intent
from cloverpit.mods.config import load_config
from tests.app.support import press
from tests.app.test_bonus_round import enter_bonus_round, offering_only


def in_sight(game, piece):
    nodes = game.stage.piece(piece).decals.find_all_matches("**/+GeomNode")
    return [node for node in nodes if not node.is_hidden() and node.get_sx() > 0.01]


def in_flight(game):
    nodes = game.stage.piece("flight").solids.find_all_matches("**/+GeomNode")
    return [node for node in nodes if not node.is_hidden()]


def test_the_collector_does_not_follow_a_loser_into_the_hall(open_game, mod):
    rules = "run: {spins: 1}\nfloors: [{name: Deep, debt: 1000000000, prices: 1}]"
    game = open_game(load_config(mod(rules, "descent.yaml")), game="descent")
    start_scripted_run(game, "descent", "a seed", [descent.Pull(), descent.Collect()])
    assert game.screens.screen.name == "game_over" and in_sight(game, "foreground")
    game.screens.show_menu()
    game.tick(0)
    assert not in_sight(game, "foreground")


@pytest.mark.parametrize(
    ("seller", "buy", "then"),
    [
        ("descent", descent.Buy(0), "pit"),
        ("pit", pit.Buy(0), "descent"),
        ("pit", pit.Buy(0), "gems"),
    ],
)
def test_no_purchase_is_left_hanging_in_the_air(open_game, mod, seller, buy, then):
    rules = load_config(mod("run: {starting_money: 100000}", "descent.yaml"))
    game = open_game(rules, game=seller, seed="a seed")
    if seller == "pit":
        game.screens.show_menu()  # there the attract mode shops
    assert game.controller.act(buy)
    pass_time(game, 0.2)
    assert in_flight(game)
    game.screens.show_menu()
    game.screens.walk_to(then)
    game.screens.start_run()
    pass_time(game, 1)
    assert not in_flight(game)


def test_a_side_go_that_is_ended_in_mid_spin_falls_silent_and_rests(open_game, mod, monkeypatch):
    game, held = open_game(offering_only(mod, "fruit"), game="descent"), []
    enter_bonus_round(game)
    game.controller.pull()
    tick_until(game, lambda: game.controller.against_clock)
    game.screens.end_bonus_round()
    monkeypatch.setattr(game.effects, "hold_loops", held.append)
    settle(game)
    game.interface.toasts.clear()
    pass_time(game, 4)
    assert game.screens.screen.name == "side_go_done"
    assert held[-1] and game.pacing.resting


def test_held_reels_stay_held_when_the_window_changes_size(open_game):
    game = open_game(game="descent", seed="a seed")
    press(game, Intent.PULL)
    game.controller.press_key("hold_1")
    view = game.controller.view
    view.typeset(view.parts.cabinet.typesetter)
    assert game.controller.lever_action() == descent.Hold((1,))
    assert [name for name, key in view.parts.deck.keys.items() if key.latched] == ["hold_1"]


@pytest.mark.parametrize("name", ["pit", "descent", "fruit"])
def test_a_mod_can_put_a_decoration_on_the_reels(open_game, mod, name):
    config = load_config(mod("symbols: {cherry: {picture: goldfish}}", f"{name}.yaml"))
    game = open_game(config, game=name)
    press(game, Intent.PULL)
    assert game.controller.moves == 1


@pytest.mark.parametrize("by_way_of_the_hall", [False, True])
def test_a_break_cannot_be_used_to_keep_a_fruit_pin_on_its_best_number(
    open_game, by_way_of_the_hall
):
    game = open_game(game="fruit")
    pins = game.controller.view.cabinet.board.numbers
    game.controller.pull()
    tick_until(game, lambda: game.controller.against_clock and pins[0].number == 3)
    game.controller.pull()
    game.screens.pause()
    game.tick(0)
    if by_way_of_the_hall:
        game.screens.show_menu()
        game.screens.enter("fruit")
    game.screens.close()
    game.tick(0)
    game.controller.pull()
    assert game.controller.machine.state.numbers == [3, 2]  # it runs two behind the first
