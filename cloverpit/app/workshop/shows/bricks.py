"""Brick Heroes' poses, and its run in the benchmark."""

from collections.abc import Iterator, Sequence
from typing import cast

from cloverpit.app.game import Game
from cloverpit.app.tables.bricks import BricksTable
from cloverpit.app.workshop.posing import Pose, linger, pass_time, press, settle, sit_down
from cloverpit.core.bricks.actions import Action, Choose, Collect, Pull, Stop
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import REELS, BricksRules
from cloverpit.core.bricks.spin import PART, TURN
from cloverpit.core.bricks.state import Phase, new_run
from cloverpit.input.intents import Intent
from cloverpit.lab.bricks import make_bot
from cloverpit.ui.cabinets.bricks.hints import HINT_IDS

_SEED = "showroom"
_ERRORS_MS = (-21, 34, 12)  # a good hand's, on each reel


def _timed(machine: BricksMachine, figure: str, error_ms: int) -> Stop:
    spin, reel = machine.spin, len(machine.spin.stops)
    ready = max([machine.rules.speed.run_up_ms, *spin.stops]) + 200
    to_go = (machine.rules.reels[reel].index(figure) * PART - spin.travel(reel, ready)) % TURN
    return Stop(ready + to_go // spin.speeds[reel] + error_ms)


def _script(rules: BricksRules, last: Sequence[str], modifier: str | None) -> list[Action]:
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


def _stopped(figures: str, modifier: str | None = None, *then: Intent) -> Pose:
    def pose(game: Game) -> None:
        game.flow.change_settings(hints_seen=HINT_IDS)
        sit_down(game, "bricks", _SEED, _script(_rules(game), figures.split(), modifier))
        for intent in then:
            game.router.route(intent)
            settle(game)

    return pose


def _cheering(figure: str, modifier: str | None = None) -> Pose:
    def pose(game: Game) -> None:
        _stopped(f"{figure} " * REELS, modifier)(game)
        game.table.pull()
        pass_time(game, 0.85)

    return pose


def _first_sight(game: Game) -> None:
    game.flow.change_settings(hints_seen=())
    sit_down(game, "bricks", _SEED)


def _game_over(game: Game) -> None:
    rules, bot = _rules(game), make_bot("random", _SEED)
    machine, actions = BricksMachine(rules, new_run(rules, _SEED)), _script(rules, (), None)
    for action in actions:
        machine.apply(action)
    while not machine.state.is_over and len(actions) < 10_000:
        actions.append(bot.choose(machine))
        machine.apply(actions[-1])
    sit_down(game, "bricks", _SEED, actions)
    pass_time(game, 1)


POSES: dict[str, Pose] = {
    "start": _first_sight,
    "playing": _stopped("pirate pirate robot"),
    "spinning": _stopped("wizard", "fast"),
    "nudging": _stopped("knight cowboy ninja", None, Intent.LEFT),
    "golden": _stopped("ninja robot ninja", "golden"),
    "win": _cheering("knight"),
    "big_win": _cheering("astronaut", "three_rows"),
    "odds": _stopped("pirate pirate robot", None, Intent.ODDS),
    "paused": _stopped("wizard", None, Intent.PAUSE),
    "game_over": _game_over,
}


def perform(game: Game) -> Iterator[None]:
    """Two spins: one with Fast that needs a nudge, and one that wins two heroes with 3 Rows."""
    sit_down(game, "bricks", _SEED)

    def play() -> Iterator[None]:
        yield from _spin(game, "fast", ("astronaut", "wizard", "astronaut"))
        yield from _spin(game, "three_rows", ("astronaut",) * REELS)

    return play()


def _spin(game: Game, modifier: str, figures: Sequence[str]) -> Iterator[None]:
    table = cast(BricksTable, game.table)
    game.flow.screen.focus = modifier
    yield from press(game, Intent.CONFIRM, wait=0.3)
    yield from press(game, Intent.PULL)
    for reel, figure in enumerate(figures):
        while table.against_clock and _on_screen(table, reel) != figure:
            yield
        yield from press(game, Intent.PULL, wait=0)
    while table.suggested_arrow:
        game.flow.screen.focus = table.suggested_arrow
        yield from press(game, Intent.CONFIRM, wait=0.4)
    if table.shown.state.phase is Phase.NUDGING:
        yield from press(game, Intent.PULL)
    yield from linger(1.2)


def _on_screen(table: BricksTable, reel: int) -> str | None:
    run, clock = table.shown, table.view.clock
    if not clock.seen_at_speed:
        return None
    return run.rules.reels[reel][run.spin.nearest(reel, clock.on_screen)]
