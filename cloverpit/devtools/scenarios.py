"""The gallery's scenarios by name: the hall's, and each game's own."""

from collections.abc import Callable

from cloverpit.app.game import Game
from cloverpit.app.screen_stack import ScreenStack
from cloverpit.cabinet.spec import spec_of
from cloverpit.core.catalogue import default_game
from cloverpit.devtools.scripting import Scenario, settle
from cloverpit.devtools.stage_scenarios import stage_scenarios
from cloverpit.scene.pose import looking_at
from cloverpit.ui.screen import Screen
from cloverpit.ui.screens.achievements import AchievementsScreen
from cloverpit.ui.screens.keys import KeysScreen
from cloverpit.ui.screens.languages import LanguagesScreen
from cloverpit.ui.screens.mods import ModsScreen
from cloverpit.ui.screens.prizes import PrizesScreen
from cloverpit.ui.screens.records import RecordsScreen
from cloverpit.ui.screens.settings import SettingsScreen
from cloverpit.ui.screens.top_ten import TopTenScreen
from cloverpit.ui.screens.walk import WalkScreen


def scenarios_of(game_id: str) -> dict[str, Scenario]:
    def help_page(game: Game) -> None:
        _from_hall(None)(game)
        game.screens.open_help(game_id)
        settle(game)

    spec = spec_of(game_id)
    stages = stage_scenarios(game_id) if spec.has_stages else {}
    return {**HALL_SCENARIOS, **spec.load_scenarios().gallery, **stages, "help": help_page}


def _from_hall(screen: Callable[[ScreenStack], Screen] | None) -> Scenario:
    def scenario(game: Game) -> None:
        game.screens.show_menu()
        settle(game)
        if screen:
            game.screens.open(screen(game.screens))
            settle(game)

    return scenario


def _walking(game: Game) -> None:
    """On foot, a little to one side of the first cabinet."""
    _from_hall(WalkScreen)(game)
    stand, walker = game.stage.layout.stands[default_game().machine], game.walking.walker
    walker.place(stand.to_hall((stand.pivot - 1.1, -2.9, 0))[:2])
    _, walker.heading, walker.pitch, _ = looking_at(walker.eye, (*stand.at, 1.35))
    settle(game)


HALL_SCENARIOS: dict[str, Scenario] = {
    "menu": _from_hall(None),
    "walking": _walking,
    "top_ten": _from_hall(lambda context: TopTenScreen(context, context.game)),
    "records": _from_hall(RecordsScreen),
    "achievements": _from_hall(AchievementsScreen),
    "prizes": _from_hall(PrizesScreen),
    "settings": _from_hall(SettingsScreen),
    "keys": _from_hall(KeysScreen),
    "languages": _from_hall(LanguagesScreen),
    "mods": _from_hall(ModsScreen),
}
