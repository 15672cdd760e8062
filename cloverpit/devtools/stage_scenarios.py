"""The gallery's scenarios for any cabinet's stages. A bot really plays for each star shown."""

from collections.abc import Callable
from functools import partial

from cloverpit.app.game import Game
from cloverpit.core.stages.machine import StageMachine
from cloverpit.devtools.scripting import Scenario, settle


def stage_scenarios(game_id: str) -> dict[str, Scenario]:
    def chooser(game: Game) -> None:
        _try_first_stage(game_id, lambda _: False, game)
        game.screens.show_stages(game_id)
        settle(game)

    return {
        "stage": partial(_try_first_stage, game_id, _has_begun),
        "stage_over": partial(_try_first_stage, game_id, lambda _: False),
        "stages": chooser,
    }


def _has_begun(run: StageMachine) -> bool:
    return run.state.spins_played > 0 and run.hooks.at_rest(run.cabinet)


def _try_first_stage(game_id: str, enough: Callable[[StageMachine], bool], game: Game) -> None:
    game.screens.show_menu()
    game.screens.walk_to(game_id)
    slot = game.session.stage_slot(game_id)
    run = slot.start("gallery", {"stage": next(iter(slot.config.rules.stages), "")})
    bot = slot.game.make_bot("planner", "gallery")
    while not (run.state.is_over or enough(run)):
        slot.act(bot.choose(run))
    game.screens.continue_stage()
    settle(game)
