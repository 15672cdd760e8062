"""The hall builds its cabinets one step in each frame, and the player need not wait for it."""

import pytest

from cloverpit.devtools.scripting import settle
from cloverpit.graphics.decoding import wait_for_background


def shown_parts(game, machine):
    parts = (part for node in game.stage.piece(machine) for part in node.children)
    return [(part.name, part.is_hidden()) for part in parts]


def play_a_spin(game, machine):
    game.screens.walk_to(machine)
    game.screens.start_run("a seed")
    settle(game)
    parts = shown_parts(game, machine)
    game.controller.pull()
    settle(game)
    assert game.session.save_slot(machine).machine.state.spins_played == 1
    return parts


@pytest.mark.parametrize("steps", [1, 4])
def test_a_cabinet_that_is_half_built_is_finished_when_it_is_chosen(open_game, steps):
    built_at_once = play_a_spin(open_game(game="gems"), "gems")
    game = open_game(game="fruit")
    game.hall.controller("pit")
    game.hall.build_next()
    wait_for_background()
    for _ in range(steps):
        game.hall.build_next()
    assert game.hall.unbuilt[0] == "gems"
    assert play_a_spin(game, "gems") == built_at_once
