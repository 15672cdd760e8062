"""Gem Roll's gallery scenarios and benchmark. Each replays a run of the `planner` bot."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from cloverpit.app.game import Game
from cloverpit.core.gems.actions import Action, Pull, Shift
from cloverpit.core.gems.events import BigWin, Blasted, Event, Matched, Pulled, Refilled, Rolled
from cloverpit.core.gems.matching import likeliest
from cloverpit.core.gems.state import GemsState
from cloverpit.devtools.scripted_runs import find_run
from cloverpit.devtools.scripting import (
    Scenario,
    pass_time,
    press,
    settle,
    start_scripted_run,
    tick_until,
)
from cloverpit.games.gems.aim import Aim
from cloverpit.games.gems.screens.hints import HINT_IDS
from cloverpit.input.intents import Intent

_MAX_SPINS = 2000  # a mod may let a run go on for ever
_BENCH_ACTIONS = 7

# Whether this is the moment wanted, given the state after an action and the action's events.
Moment: TypeAlias = Callable[[GemsState, Sequence[Event]], bool]


def play_up_to(game: Game, moment: Moment, actions_before: int = 1) -> list[Action]:
    """Start a run a few actions short of `moment`, and return those actions."""
    rules = game.session.config.game("gems").rules
    seed, actions = find_run("gems", rules, moment, "planner", _MAX_SPINS)
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "gems", seed, actions[:-actions_before])
    return actions[-actions_before:]


def steps_in(events: Sequence[Event]) -> int:
    return sum(isinstance(event, Refilled) for event in events)


def mid_game(state: GemsState, _events: Sequence[Event]) -> bool:
    return len(state.out) == 1 and len(state.arrows) == 7 and state.lamps.count(2) == 2


def long_cascade(_state: GemsState, events: Sequence[Event]) -> bool:
    return 12 <= steps_in(events) <= 16


def big_win(_state: GemsState, events: Sequence[Event]) -> bool:
    return any(isinstance(event, BigWin) for event in events)


def _large_match(state: GemsState, events: Sequence[Event]) -> bool:
    return len(state.out) < 3 and any(
        isinstance(event, Matched) and event.match.size >= 6 for event in events[:2]
    )


def _long_roll(_state: GemsState, events: Sequence[Event]) -> bool:
    return isinstance(events[0], Rolled) and events[0].shift == 3 and not events[0].exact


def _lock_out(state: GemsState, events: Sequence[Event]) -> bool:
    return isinstance(events[0], Pulled) and len(state.out) == 2


def big_win_ready(state: GemsState, _events: Sequence[Event]) -> bool:
    return state.lamps.count(2) == 4 and len(state.arrows) > 3


def exact_shift(state: GemsState, events: Sequence[Event]) -> bool:
    return isinstance(events[0], Rolled) and events[0].exact and len(state.specials) > 1


def flare(state: GemsState, events: Sequence[Event]) -> bool:
    return len(state.out) < 3 and any(isinstance(event, Blasted) for event in events[:3])


def _intent_for(game: Game, action: Action) -> Intent:
    game.screens.screen.focus = "lever" if isinstance(action, Pull) else action.arrow.value
    if isinstance(action, Shift):
        game.controller.view.show_aim(Aim(action.arrow, action.by))
    return Intent.CONFIRM


def _during(moment: Moment, seconds: float) -> Scenario:
    def scenario(game: Game) -> None:
        game.router.route(_intent_for(game, *play_up_to(game, moment)))
        tick_until(game, lambda: game.controller.busy)
        pass_time(game, seconds)

    return scenario


def _after(moment: Moment) -> Scenario:
    def scenario(game: Game) -> None:
        _during(moment, 0)(game)
        settle(game)

    return scenario


def _matching(game: Game) -> None:
    _during(_large_match, 0)(game)
    tick_until(game, lambda: game.controller.view.animation.matches)
    pass_time(game, 0.2)


def _aiming(game: Game) -> None:
    _intent_for(game, *play_up_to(game, exact_shift))
    pass_time(game, 0.5)


def _flaring(game: Game) -> None:
    _during(flare, 0)(game)
    tick_until(game, lambda: game.controller.view.cabinet.beams[0].is_shown)
    pass_time(game, 0.1)


def _odds(game: Game) -> None:
    _after(mid_game)(game)
    game.router.route(Intent.ODDS)
    settle(game)


def _pointing(game: Game) -> None:
    _after(mid_game)(game)
    state = game.controller.shown.state
    game.screens.screen.focus = likeliest(state.board, state.arrows).value
    pass_time(game, 1.5)


SCENARIOS: dict[str, Scenario] = {
    "first_pull": lambda game: start_scripted_run(game, "gems", "take 0"),
    "playing": _pointing,
    "rolling": _during(_long_roll, 0.25),
    "locking_out": _during(_lock_out, 0.95),
    "matching": _matching,
    "cascade": _during(long_cascade, 2.5),
    "aiming": _aiming,
    "flare": _flaring,
    "odds": _odds,
    "big_win_ready": _after(big_win_ready),
    "big_win": _during(big_win, 2.1),
    "game_over": _after(lambda state, _: state.is_over),
}


def benchmark(game: Game) -> Iterator[None]:
    """Some pulls and rolls that lead up to the big win."""
    return _play(game, play_up_to(game, big_win, _BENCH_ACTIONS))


def benchmark_busiest(game: Game) -> Iterator[None]:
    return _play(game, play_up_to(game, long_cascade))


def _play(game: Game, actions: list[Action]) -> Iterator[None]:
    for action in actions:
        yield from press(game, _intent_for(game, action))
