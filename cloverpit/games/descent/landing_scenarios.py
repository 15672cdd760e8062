"""Gallery scenarios of a landing, on a new run that is given the money for its first debt."""

from collections.abc import Sequence

from cloverpit.app.game import Game
from cloverpit.core.descent import stock
from cloverpit.core.descent.actions import Action, Choose, EnterDoor, PayDebt
from cloverpit.core.descent.encounters import DoorKind
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Door, Held
from cloverpit.core.fixed import ONE
from cloverpit.devtools.scripting import Scenario, pass_time, settle, start_scripted_run
from cloverpit.errors import RunError
from cloverpit.games.descent.screens.hints import HINT_IDS
from cloverpit.games.descent.staging import activate

_DEBTS_IN_HAND = 3


def _door(run: DescentMachine, kind: DoorKind) -> Door:
    """An event is one whose first choice is a gamble."""
    rules, landing = run.rules, run.rules.landing
    assert landing
    gambles = [name for name, event in rules.events.items() if event.choices[0].chance != ONE]
    subjects = {"event": gambles, "side_go": rules.side_go.games, "hard": rules.house_rules}
    if kind in subjects:
        if not (subject := min(subjects[kind], default="")):
            raise RunError("These rules have nothing to put behind that door.")
        return Door(kind, subject)
    if kind == "prize":
        return Door(kind, wares=tuple(stock.for_gift(run, "charms", "rare", landing.prize_offers)))
    if kind == "dealer":
        return Door(kind, wares=tuple(stock.for_stall(run, "charms", landing.dealer)))
    return Door(kind, wares=tuple(stock.for_stall(run, "tools", landing.workshop)))


def stop_at_landing(game: Game, kinds: Sequence[DoorKind], *then: Action) -> DescentMachine:
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "descent", "LANDING")
    run: DescentMachine = game.controller.machine
    if not run.has("landings") or run.last_floor == 1:
        raise RunError("These rules have no landings.")
    run.state.money = _DEBTS_IN_HAND * run.debt
    run.state.shelf += [Held(charm) for charm in run.wares_left("charms", "common")[:2]]
    run.apply(PayDebt())
    run.state.doors = [_door(run, kind) for kind in kinds]
    for action in then:
        run.apply(action)
    game.screens.continue_run()
    settle(game)
    return run


def _at(kinds: Sequence[DoorKind], *then: Action, focus: str | None = None) -> Scenario:
    def scenario(game: Game) -> None:
        stop_at_landing(game, kinds, *then)
        activate(game, (), focus)

    return scenario


def _gamble(game: Game) -> None:
    stop_at_landing(game, ("event", "dealer"), EnterDoor(0))
    game.controller.act(Choose(0))
    pass_time(game, 2.8)


def _cage(game: Game) -> None:
    stop_at_landing(game, ("event", "dealer"))
    activate(game, ["cage"])


LANDING_SCENARIOS: dict[str, Scenario] = {
    "landing": _at(("dealer", "event", "workshop")),
    "four_doors": _at(("workshop", "hard", "side_go", "prize"), focus="door_1"),
    "going_down": _at(("hard", "dealer"), focus="descend"),
    "dealer": _at(("dealer", "event"), EnterDoor(0)),
    "workshop": _at(("event", "workshop"), EnterDoor(1)),
    "prize": _at(("dealer", "event", "prize"), EnterDoor(2)),
    "event": _at(("event", "dealer"), EnterDoor(0)),
    "gamble": _gamble,
    "cage": _cage,
}
