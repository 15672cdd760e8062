"""Stages at a real cabinet, from the hall to the result."""

from cloverpit.input.intents import Intent
from cloverpit.mods.config import built_in_rules, load_config
from tests.app.support import press, texts
from tests.app.window_shapes import assert_fits_any_window

_LONG = "{score: 900000, longest_cascade: 99, spins: {at_most: 2}}"


def stages_mod(mod):
    """25 stages. One pull clears each, and the two other stars are lost with a third."""
    lines = [f"  {stage}: remove" for stage in built_in_rules("gems").stages]
    lines += [
        f"  s{number}: {{name: Stage, text: {'Pull it now. ' * 9}, goal: {{spins: 1}}, "
        f"stars: [{_LONG}, {_LONG}], limit: {{spins: 1, big_wins: 9}}}}"
        for number in range(1, 26)
    ]
    return load_config(mod("\n".join(["stages:", *lines]), "gems.yaml"))


def choose(game, control):
    game.interface.page.find(control).activate()
    press(game, Intent.SCROLL_UP)


def test_from_the_hall_through_a_stage_to_the_next(open_game, mod):
    game = open_game(stages_mod(mod), game="gems")
    screens = game.screens
    press(game, Intent.PULL)
    endless = game.controller.machine
    screens.show_menu()
    press(game, Intent.SCROLL_UP)
    choose(game, "stages_gems")
    assert (screens.screen.name, screens.screen.focus) == ("stages", "stage_s1")
    assert_fits_any_window(game)
    choose(game, "stage_s4")
    assert screens.screen.name == "stages"

    choose(game, "stage_s1")
    press(game, Intent.PULL)
    assert (screens.screen.name, game.controller.stage_run.state.stars) == ("playing", [0])
    assert "FINISH" in texts(game)
    press(game, Intent.PULL)
    assert (screens.screen.name, screens.shown.spins_played) == ("stage_over", 1)
    assert "1 new star!" in texts(game)

    press(game, Intent.CONFIRM)
    assert game.controller.stage_run.state.stage == "s2"
    press(game, Intent.BACK)
    choose(game, "stages")
    choose(game, "stage_s4")
    assert game.controller.stage_run.state.stage == "s4"
    press(game, Intent.BACK)
    choose(game, "stages")
    choose(game, "endless")
    assert game.controller.machine is endless
