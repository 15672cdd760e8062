"""Fruit Fair's scenarios for the gallery and the benchmark."""

from collections.abc import Callable, Iterator

from cloverpit.app.game import Game
from cloverpit.core.fruit import minigames
from cloverpit.core.fruit.actions import Action
from cloverpit.core.fruit.pays import opens_minigame
from cloverpit.core.fruit.rules import NUMBERS
from cloverpit.core.fruit.state import FruitState, Phase
from cloverpit.devtools.scripted_runs import ScriptedRun, find_run
from cloverpit.devtools.scripting import (
    Scenario,
    linger,
    pass_time,
    press,
    settle,
    start_scripted_run,
    tick_until,
)
from cloverpit.errors import RunError
from cloverpit.games.fruit.bots.planner import forget_outlooks
from cloverpit.games.fruit.controller import FruitController
from cloverpit.games.fruit.screens.hints import HINT_IDS
from cloverpit.input.intents import Intent

Moment = Callable[[FruitState], object]

_MAX_SPINS = 12
_BUSIEST_SHARE = 5 / 6


def _find_run(game: Game, moment: Moment, bot: str = "planner") -> ScriptedRun:
    rules = game.session.config.game("fruit").rules
    return find_run("fruit", rules, lambda state, _: moment(state), bot, _MAX_SPINS)


def approach(game: Game, moment: Moment, bot: str = "planner") -> tuple[FruitController, Action]:
    """Starts a scripted run one action before `moment`, and returns that action."""
    seed, actions = _find_run(game, moment, bot)
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "fruit", seed, actions[:-1])
    return _controller(game), actions[-1]


def _controller(game: Game) -> FruitController:
    if not isinstance(game.controller, FruitController):
        raise RunError("Fruit Fair is not the game in play.")
    return game.controller


def _after(moment: Moment, seconds: float | None = None, bot: str = "planner") -> Scenario:
    """Stops `seconds` into the animation of `moment`, or by default at its end."""

    def scenario(game: Game) -> None:
        controller, action = approach(game, moment, bot)
        controller.act(action)
        settle(game) if seconds is None else pass_time(game, seconds)

    return scenario


def _opens(kind: minigames.MinigameKind) -> Moment:
    return lambda state: state.minigame and state.minigame.game is kind


def _in_minigame(game: Game, moment: Moment, share: float) -> FruitController:
    """With that share of its time gone."""
    controller, action = approach(game, moment)
    controller.act(action)
    settle(game)
    controller.view.minigame.autoplay()
    controller.view.minigame.fast_forward(share * controller.view.minigame.rules.duration / 1000)
    return controller


def _playing(kind: minigames.MinigameKind) -> Scenario:
    def scenario(game: Game) -> None:
        _in_minigame(game, _opens(kind), 0.6)
        pass_time(game, 0.5)

    return scenario


def _reward(game: Game) -> None:
    controller = _in_minigame(game, _opens(minigames.MinigameKind.CLICKER), 0.98)
    tick_until(game, lambda: controller.view.cabinet.minigame_stage.card.in_view)
    pass_time(game, 2.3)


def _odds(game: Game) -> None:
    _after(_mid_run)(game)
    game.devices.send(Intent.ODDS)
    pass_time(game, 0.5)


def _mid_run(state: FruitState) -> bool:
    return state.minigames_played >= 2 and state.armed > 1 and not state.square


SCENARIOS: dict[str, Scenario] = {
    "playing": _after(_mid_run),
    "stopping": _after(lambda state: state.spins_played == 3 and state.numbers == [3], 0.35),
    "pair": _after(lambda state: state.square == 2 and state.phase is Phase.BETTING, 1.7),
    "trail": _after(lambda state: state.square >= 4 and state.phase is Phase.BETTING),
    "holding": _after(lambda state: state.held and state.square and state.phase is Phase.BETTING),
    "nudging": _after(lambda state: state.phase is Phase.NUDGING and state.square >= 2),
    "triple": _after(lambda state: state.tally.triples and state.best_pay > 3, 2.0),
    "announcing": _after(_opens(minigames.MinigameKind.CATCHER)),
    **{kind.value: _playing(kind) for kind in minigames.MinigameKind},
    "reward": _reward,
    "odds": _odds,
    "game_over": _after(lambda state: state.is_over and len(set(state.line)) > 2, bot="greedy"),
}


def _first_pair(state: FruitState) -> bool:
    return state.spins_played == 2 and opens_minigame(state.line) and not state.tally.nudges_used


def benchmark(game: Game) -> Iterator[None]:
    """Spins until a pair, then the curtains and the start of its minigame."""
    seed, _ = _find_run(game, lambda state: state.tally.perfect_spins == 2 and _first_pair(state))
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "fruit", seed)
    forget_outlooks()  # no player's game holds them, so they are not to be measured
    return _play(game)


def _play(game: Game) -> Iterator[None]:
    controller = _controller(game)
    clock, timing = controller.view.cabinet.number_clock, controller.shown.rules.pins
    while controller.phase is Phase.BETTING:
        reel = len(controller.machine.state.numbers)
        if controller.between_spins and controller.on_trail:
            controller.collect()
        elif controller.between_turns or controller.nudging:
            yield from press(game, Intent.PULL, wait=0)
        elif clock.is_running and timing.number_at(clock.on_screen, reel) == NUMBERS - 1:
            controller.pull()
            yield from linger(0.3)
        yield
    if controller.phase is Phase.MINIGAME:
        controller.view.minigame.autoplay()
        yield from linger(7)


def _is_whole_minute(state: FruitState) -> bool:
    return state.minigame is not None and state.minigame.duration is None


def benchmark_busiest(game: Game) -> Iterator[None]:
    """The last phase of a whole minute of Fruit Catcher, which has the most fruit in the air."""
    catcher = _opens(minigames.MinigameKind.CATCHER)
    _in_minigame(game, lambda state: catcher(state) and _is_whole_minute(state), _BUSIEST_SHARE)
    forget_outlooks()
    return linger(8)
