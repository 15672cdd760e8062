"""Gallery scenarios of the bosses and the finale, on a new run that is put on their floors."""

from collections.abc import Callable

from cloverpit.app.game import Game
from cloverpit.core.descent import bosses, floors
from cloverpit.core.descent.actions import Bribe, Collect, PayDebt
from cloverpit.core.descent.events import Event, MoveMade
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Held, Phase
from cloverpit.devtools.scripting import Scenario, pass_time, settle, start_scripted_run
from cloverpit.errors import RunError
from cloverpit.games.descent.screens.hints import HINT_IDS
from cloverpit.games.descent.staging import activate

_CHARMS = 3
_MAX_SPINS = 30


def face(game: Game, boss: str | None = None, floor: int | None = None) -> DescentMachine:
    """On the first floor that has a boss, unless `floor` is given. Call `_show` after it."""
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "descent", "BOSSES")
    run: DescentMachine = game.controller.machine
    if not run.has("bosses") or (boss and boss not in run.rules.bosses):
        raise RunError("These rules do not have that boss.")
    state, floor = run.state, floor or run.rules.run.house_rule_every
    state.shelf += map(Held, state.pool[:_CHARMS])
    state.floor = state.floors_cleared = floor - 1
    floors.arrive(run, floor)
    state.money = run.debt // 2
    if boss:
        bosses.begin(run, boss)
    return run


def _show(game: Game, *controls: str, focus: str | None = None) -> None:
    game.screens.continue_run()
    settle(game)
    activate(game, controls, focus)


def _suffer(run: DescentMachine) -> None:
    """Spins that answer nothing, until the boss has made its move."""
    for _spin in range(_MAX_SPINS):
        events: list[Event] = bosses.after_spin(run, is_answered=False)
        if any(isinstance(event, MoveMade) for event in events):
            return


def _finale(game: Game, phase: int) -> DescentMachine:
    run = face(game, floor=len(game.session.save_slot("descent").config.rules.floors))
    for _earlier in range(phase):
        _suffer(run)
        run.state.money = run.debt
        run.apply(PayDebt())
    return run


def _hexed(begin: Callable[[Game], DescentMachine], *controls: str, focus: str = "") -> Scenario:
    def scenario(game: Game) -> None:
        _suffer(begin(game))
        _show(game, *controls, focus=focus)

    return scenario


def against(boss: str, *controls: str, focus: str = "") -> Scenario:
    """After its first move, with the second on its way."""
    return _hexed(lambda game: face(game, boss), *controls, focus=focus)


def _phase(phase: int) -> Scenario:
    return _hexed(lambda game: _finale(game, phase))


def _announced(game: Game) -> None:
    face(game, floor=1)
    _show(game)


def _acting(game: Game) -> None:
    run = face(game, "welder")
    assert run.state.intent
    run.state.intent = run.state.intent._replace(spins=1)
    _show(game, "lever")
    if run.state.phase is Phase.TRICKS:
        game.controller.act(Collect())
    while game.controller.busy and not game.controller.shown.state.hexes:
        pass_time(game, 0.1)


def _bribed(game: Game) -> None:
    face(game, "kidnapper")
    _show(game)
    game.controller.act(Bribe())
    settle(game)


def _next_phase(game: Game) -> None:
    run = _finale(game, 1)
    run.state.money = run.debt + run.debt // 10
    _show(game)
    game.controller.act(PayDebt())
    pass_time(game, 3.6)


BOSS_SCENARIOS: dict[str, Scenario] = {
    "boss_announced": _announced,
    "boss": against("kidnapper"),
    "boss_tricks": against("censor", "lever", focus="nudge_down_2"),
    "boss_acting": _acting,
    "boss_bribed": _bribed,
    "terms": against("assessor", "boss_card"),
    **{f"finale_{phase + 1}": _phase(phase) for phase in range(3)},
    "finale_turn": _next_phase,
}
