"""Bringing the game to a moment of Descent, for the gallery and the benchmark."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from cloverpit.app.game import Game
from cloverpit.core.descent.actions import Action
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.machine import Refusal
from cloverpit.devtools.scripting import Scenario, pass_time, settle
from cloverpit.errors import RunError
from cloverpit.games.descent.screens.hints import HINT_IDS
from cloverpit.games.descent.scripted_runs import Moment, Script, Start, find_run
from cloverpit.text.messages import render

Finder: TypeAlias = Callable[[Game], Script]


def until(moment: Moment, start: Start | None = None) -> Finder:
    """A bot plays until the moment comes."""
    return lambda game: find_run(game.session.save_slot("descent").config.rules, moment, start)


def after(start: Start, *actions: Action) -> Finder:
    return lambda _: Script("TAKE-0", start, actions)


def attach(
    game: Game, script: Script, change: Callable[[DescentMachine], object] | None = None
) -> None:
    """Plays the script unseen, applies `change`, and takes the player to the cabinet."""
    game.screens.change_settings(hints_seen=HINT_IDS)
    game.screens.show_menu()
    game.screens.walk_to("descent")
    save_slot = game.session.save_slot("descent")
    run = save_slot.start(script.seed, script.setup)
    if script.start:
        script.start.prepare(run)
    for action in script.actions:
        if isinstance(refusal := save_slot.act(action), Refusal):
            raise RunError(f"The scripted run was refused: {render(refusal.reason)}")
    if change:
        change(run)
    game.screens.continue_run()
    settle(game)


def activate(game: Game, controls: Sequence[str], focus: str | None = None) -> None:
    for name in controls:
        if (control := game.interface.page.find(name)) and control.activate:
            control.activate()
        settle(game)
    if focus:
        game.screens.screen.focus = focus
        settle(game)


def at(
    find: Finder,
    *controls: str,
    focus: str | None = None,
    change: Callable[[DescentMachine], object] | None = None,
) -> Scenario:
    """At rest after the script, and after pressing `controls`."""

    def scenario(game: Game) -> None:
        attach(game, find(game), change)
        activate(game, controls, focus)

    return scenario


def during(find: Finder, seconds: float) -> Scenario:
    """Part of the way through the animation of the script's last action."""

    def scenario(game: Game) -> None:
        script = find(game)
        attach(game, script._replace(actions=script.actions[:-1]))
        game.controller.act(script.actions[-1])
        pass_time(game, seconds)

    return scenario
