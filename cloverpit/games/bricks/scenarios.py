"""Brick Heroes' gallery scenarios and benchmark."""

from collections.abc import Iterator, Sequence
from typing import cast

from cloverpit.app.game import Game
from cloverpit.core.bricks.actions import Action, Choose, Collect, Pull, Stop
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import REELS, BricksRules
from cloverpit.core.bricks.state import Phase, new_run
from cloverpit.devtools.scripting import (
    Scenario,
    linger,
    pass_time,
    press,
    settle,
    start_scripted_run,
)
from cloverpit.games.bricks.bots import make_bot
from cloverpit.games.bricks.controller import BricksController
from cloverpit.games.bricks.screens.hints import HINT_IDS
from cloverpit.input.intents import Intent

_SEED = "showroom"
_MAX_SPINS = 60
_ERRORS_MS = (-21, 34, 12)  # a good player's timing errors, for each reel


def _timed(machine: BricksMachine, figure: str, error_ms: int) -> Stop:
    spin, reel = machine.spin, machine.spin.running[0]
    ready = max([machine.rules.speed.run_up_ms, *spin.stops]) + 200
    due = spin.arrival(reel, machine.rules.reels[reel].index(figure), ready)
    return Stop(int(due) + error_ms)


def _actions(rules: BricksRules, last: Sequence[str], modifier: str | None) -> list[Action]:
    """Two winning spins, then one that stops on these figures."""
    machine, actions = BricksMachine(rules, new_run(rules, _SEED)), []

    def act(action: Action) -> None:
        if not machine.check(action):  # a mod's prices may put it out of reach
            machine.apply(action)
            actions.append(action)

    for figures in ([rules.ranked[2]] * REELS, [rules.ranked[0]] * REELS, last):
        act(Collect())
        act(Choose(modifier if figures is last else None))
        act(Pull())
        for figure, error_ms in zip(figures, _ERRORS_MS, strict=False):
            if machine.state.spin:
                act(_timed(machine, figure, error_ms))
    return actions


def _rules(game: Game) -> BricksRules:
    rules: BricksRules = game.session.config.game("bricks").rules
    return rules


def _stopped(figures: str, modifier: str | None = None, *then: Intent) -> Scenario:
    def scenario(game: Game) -> None:
        game.screens.change_settings(hints_seen=HINT_IDS)
        start_scripted_run(game, "bricks", _SEED, _actions(_rules(game), figures.split(), modifier))
        for intent in then:
            game.router.route(intent)
            settle(game)

    return scenario


def _cheering(figure: str, modifier: str | None = None) -> Scenario:
    def scenario(game: Game) -> None:
        _stopped(f"{figure} " * REELS, modifier)(game)
        game.controller.pull()
        pass_time(game, 0.85)

    return scenario


def _first_visit(game: Game) -> None:
    game.screens.change_settings(hints_seen=())
    start_scripted_run(game, "bricks", _SEED)


def _twisted(game: Game) -> None:
    """A planner's run, up to a spin with a shutter and a reversed reel."""
    rules, bot = _rules(game), make_bot("planner", _SEED)
    machine, actions = BricksMachine(rules, new_run(rules, _SEED)), list[Action]()
    while not machine.state.is_over and machine.state.spins_played < _MAX_SPINS:
        action = bot.choose(machine)
        if action == Pull() and machine.twist.shutter and machine.twist.reverse:
            break
        actions.append(action)
        machine.apply(action)
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "bricks", _SEED, actions)


def _game_over(game: Game) -> None:
    rules, bot = _rules(game), make_bot("random", _SEED)
    machine, actions = BricksMachine(rules, new_run(rules, _SEED)), _actions(rules, (), None)
    for action in actions:
        machine.apply(action)
    while not machine.state.is_over and len(actions) < 10_000:
        actions.append(bot.choose(machine))
        machine.apply(actions[-1])
    start_scripted_run(game, "bricks", _SEED, actions)
    pass_time(game, 1)


SCENARIOS: dict[str, Scenario] = {
    "start": _first_visit,
    "playing": _stopped("pirate pirate robot"),
    "spinning": _stopped("wizard", "fast"),
    "nudging": _stopped("knight cowboy ninja", None, Intent.LEFT),
    "golden": _stopped("ninja robot ninja", "golden"),
    "twist": _twisted,
    "win": _cheering("knight"),
    "big_win": _cheering("astronaut", "three_rows"),
    "odds": _stopped("pirate pirate robot", None, Intent.ODDS),
    "paused": _stopped("wizard", None, Intent.PAUSE),
    "game_over": _game_over,
}


def benchmark(game: Game) -> Iterator[None]:
    """Two spins: one with Fast that needs a nudge, and one that wins two heroes with 3 Rows."""
    start_scripted_run(game, "bricks", _SEED)

    def play() -> Iterator[None]:
        yield from _spin(game, "fast", ("astronaut", "wizard", "astronaut"))
        yield from _spin(game, "three_rows", ("astronaut",) * REELS)

    return play()


def _spin(game: Game, modifier: str, figures: Sequence[str]) -> Iterator[None]:
    controller = cast(BricksController, game.controller)
    game.screens.screen.focus = modifier
    yield from press(game, Intent.CONFIRM, wait=0.3)
    yield from press(game, Intent.PULL)
    for reel, figure in enumerate(figures):
        while controller.against_clock and _on_screen(controller, reel) != figure:
            yield
        yield from press(game, Intent.PULL, wait=0)
    while controller.suggested_arrow:
        game.screens.screen.focus = controller.suggested_arrow
        yield from press(game, Intent.CONFIRM, wait=0.4)
    if controller.shown.state.phase is Phase.NUDGING:
        yield from press(game, Intent.PULL)
    yield from linger(1.2)


def _on_screen(controller: BricksController, reel: int) -> str | None:
    run, clock = controller.shown, controller.view.clock
    if not clock.seen_at_speed:
        return None
    return run.rules.reels[reel][run.spin.nearest(reel, clock.on_screen)]
