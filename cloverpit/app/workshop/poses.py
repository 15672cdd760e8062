"""Every pose by name: the hall's, and each game's own."""

from collections.abc import Callable
from importlib import import_module
from types import ModuleType

from cloverpit.app.game import Game
from cloverpit.app.workshop.posing import Pose, settle
from cloverpit.ui.host import Host, Screen
from cloverpit.ui.screens.achievements import AchievementsScreen
from cloverpit.ui.screens.keys import KeysScreen
from cloverpit.ui.screens.prizes import PrizesScreen
from cloverpit.ui.screens.records import RecordsScreen
from cloverpit.ui.screens.settings import SettingsScreen


def show_of(game_id: str) -> ModuleType:
    return import_module(f"cloverpit.app.workshop.shows.{game_id}")


def poses_of(game_id: str) -> dict[str, Pose]:
    def help_page(game: Game) -> None:
        _from_hall(None)(game)
        game.flow.open_help(game_id)
        settle(game)

    return {**HALL_POSES, **show_of(game_id).POSES, "help": help_page}


def _from_hall(screen: Callable[[Host], Screen] | None) -> Pose:
    def pose(game: Game) -> None:
        game.flow.show_menu()
        settle(game)
        if screen:
            game.flow.open(screen(game.flow))
            settle(game)

    return pose


HALL_POSES: dict[str, Pose] = {
    "menu": _from_hall(None),
    "records": _from_hall(RecordsScreen),
    "achievements": _from_hall(AchievementsScreen),
    "prizes": _from_hall(PrizesScreen),
    "settings": _from_hall(SettingsScreen),
    "keys": _from_hall(KeysScreen),
}
