"""Every pose by name: the hall's, and each game's own."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from cloverpit.app.game import Game
from cloverpit.devtools.scripting import Scenario, settle
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.screens.achievements import AchievementsScreen
from cloverpit.ui.screens.keys import KeysScreen
from cloverpit.ui.screens.prizes import PrizesScreen
from cloverpit.ui.screens.records import RecordsScreen
from cloverpit.ui.screens.settings import SettingsScreen


def show_of(game_id: str) -> ModuleType:
    return import_module(f"cloverpit.devtools.shows.{game_id}")


def scenarios_of(game_id: str) -> dict[str, Scenario]:
    def help_page(game: Game) -> None:
        _from_hall(None)(game)
        game.screens.open_help(game_id)
        settle(game)

    return {**HALL_SCENARIOS, **show_of(game_id).SCENARIOS, "help": help_page}


def _from_hall(screen: Callable[[ScreenContext], Screen] | None) -> Scenario:
    def scenario(game: Game) -> None:
        game.screens.show_menu()
        settle(game)
        if screen:
            game.screens.open(screen(game.screens))
            settle(game)

    return scenario


HALL_SCENARIOS: dict[str, Scenario] = {
    "menu": _from_hall(None),
    "records": _from_hall(RecordsScreen),
    "achievements": _from_hall(AchievementsScreen),
    "prizes": _from_hall(PrizesScreen),
    "settings": _from_hall(SettingsScreen),
    "keys": _from_hall(KeysScreen),
}
