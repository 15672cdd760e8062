"""Gallery scenarios of the pocket and the opened cabinet, on a new run that is given its tools."""

from cloverpit.app.game import Game
from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import PlayCharm, Pull
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.state import Held
from cloverpit.devtools.scripting import Scenario, pass_time, settle, start_scripted_run
from cloverpit.errors import RunError
from cloverpit.games.descent.screens.hints import HINT_IDS
from cloverpit.games.descent.staging import activate

_TOOLS, _CHARM = ("ink_roller", "chalk", "oil_can"), "gold_leaf"


def _equip(game: Game) -> DescentMachine:
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "descent", "WORKBENCH")
    run: DescentMachine = game.controller.machine
    if not (run.state.strips and run.pocket_size and set(_TOOLS) <= run.rules.tools.keys()):
        raise RunError("These rules have no strips to work on, or not the tools for it.")
    run.state.pocket += _TOOLS[: run.pocket_size]
    run.state.shelf.append(Held(_CHARM))
    game.screens.continue_run()
    settle(game)
    return run


def _after(*controls: str, focus: str | None = None, in_spin: bool = False) -> Scenario:
    def scenario(game: Game) -> None:
        _equip(game)
        if in_spin:
            game.controller.act(Pull())
            settle(game)
        for name in controls:
            game.screens.screen.focus = name
            activate(game, [name])
        activate(game, (), focus)

    return scenario


def _edit_by_charm(game: Game) -> None:
    picks = pocket.picks_of(_equip(game), PlayCharm(0))
    game.controller.act(PlayCharm(0, tuple(Place(reel, 5) for reel in range(len(picks)))))
    pass_time(game, 1.4)


WORKBENCH_SCENARIOS: dict[str, Scenario] = {
    "pocket": _after(focus="pocket_0"),
    "tool": _after("pocket_2"),
    "workbench": _after("workbench"),
    "edit": _after("pocket_0", "face_1_5"),
    "edited": _edit_by_charm,
    "picking": _after("pocket_1", focus="cell_2_1", in_spin=True),
}
