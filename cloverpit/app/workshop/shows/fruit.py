"""Fruit Fair's poses, and its run in the benchmark."""

from collections.abc import Callable, Iterator

from cloverpit.app.game import Game
from cloverpit.app.tables.fruit import FruitTable
from cloverpit.app.workshop.posing import (
    Pose,
    linger,
    pass_time,
    press,
    settle,
    sit_down,
    tick_until,
)
from cloverpit.app.workshop.takes import Take, find_take
from cloverpit.core.fruit import minigames
from cloverpit.core.fruit.actions import Action
from cloverpit.core.fruit.rules import NUMBERS
from cloverpit.core.fruit.state import FruitState, Phase
from cloverpit.errors import RunError
from cloverpit.input.intents import Intent
from cloverpit.ui.cabinets.fruit.hints import HINT_IDS

Moment = Callable[[FruitState], object]

_MOST_SPINS = 12
_BUSIEST_SECOND = 50


def _take(game: Game, moment: Moment, bot: str = "planner") -> Take:
    rules = game.session.config.game("fruit").rules
    return find_take("fruit", rules, lambda state, _: moment(state), bot, _MOST_SPINS)


def approach(game: Game, moment: Moment, bot: str = "planner") -> tuple[FruitTable, Action]:
    """Sits down one action before `moment`, and gives that action."""
    seed, actions = _take(game, moment, bot)
    game.flow.change_settings(hints_seen=HINT_IDS)
    sit_down(game, "fruit", seed, actions[:-1])
    table = game.table
    if not isinstance(table, FruitTable):
        raise RunError("Fruit Fair is not the game in play.")
    return table, actions[-1]


def _after(moment: Moment, seconds: float | None = None, bot: str = "planner") -> Pose:
    """This long into the show of `moment`, or else once it has settled."""

    def pose(game: Game) -> None:
        table, action = approach(game, moment, bot)
        table.act(action)
        settle(game) if seconds is None else pass_time(game, seconds)

    return pose


def _opens(kind: minigames.Game) -> Moment:
    return lambda state: state.minigame and state.minigame.game is kind


def _in_minigame(game: Game, kind: minigames.Game, second: float) -> FruitTable:
    table, action = approach(game, _opens(kind))
    table.act(action)
    settle(game)
    table.view.minigame.autoplay()
    table.view.minigame.fast_forward(second)
    return table


def _playing(kind: minigames.Game) -> Pose:
    def pose(game: Game) -> None:
        _in_minigame(game, kind, 36)
        pass_time(game, 0.5)

    return pose


def _reward(game: Game) -> None:
    table = _in_minigame(game, minigames.Game.CLICKER, 59)
    tick_until(game, lambda: table.view.cabinet.theatre.card_down)
    pass_time(game, 2.3)


def _mid_run(state: FruitState) -> bool:
    return state.phase is Phase.BETTING and state.minigames_played >= 2 and state.armed > 1


POSES: dict[str, Pose] = {
    "playing": _after(_mid_run),
    "stopping": _after(lambda state: state.spins_played == 3 and state.numbers == [3], 0.35),
    "pair": _after(lambda state: state.minigame and state.spins_played > 2, 2.0),
    "triple": _after(lambda state: state.tally.triples and state.best_pay > 3, 2.0),
    "announcing": _after(_opens(minigames.Game.CATCHER)),
    **{kind.value: _playing(kind) for kind in minigames.Game},
    "reward": _reward,
    "game_over": _after(lambda state: state.is_over and len(set(state.line)) > 2, bot="greedy"),
}


def perform(game: Game) -> Iterator[None]:
    """Spins until a pair, then the curtains and the start of its minigame."""
    seed, _ = _take(game, lambda state: state.minigame and state.spins_played == 2)
    game.flow.change_settings(hints_seen=HINT_IDS)
    sit_down(game, "fruit", seed)
    return _play(game)


def _play(game: Game) -> Iterator[None]:
    table = game.table
    clock, pins = table.view.cabinet.number_run, table.shown.rules.pins
    while table.phase is Phase.BETTING:
        if table.between_turns:
            yield from press(game, Intent.PULL, wait=0)
        elif clock.is_running and pins.number_at(clock.on_screen) == NUMBERS - 1:
            table.pull()
            yield from linger(0.3)
        yield
    if table.phase is Phase.MINIGAME:
        table.view.minigame.autoplay()
        yield from linger(7)


def perform_busiest(game: Game) -> Iterator[None]:
    """The last phase of Fruit Catcher, which has the most fruit in the air."""
    _in_minigame(game, minigames.Game.CATCHER, _BUSIEST_SECOND)
    return linger(8)
