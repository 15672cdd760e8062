"""Moving the game along from a script: for pictures, tests and the benchmark."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from cloverpit.app.game import Game
from cloverpit.core.machine import Refusal, Setup
from cloverpit.errors import RunError
from cloverpit.graphics.decoding import wait_for_background
from cloverpit.input.intents import Input
from cloverpit.text.messages import render

Scenario: TypeAlias = Callable[[Game], None]

_TICK = 1 / 30
_LONG_TICK = 0.1
_TIMEOUT_SECONDS = 30


def pass_time(game: Game, seconds: float) -> None:
    """Advance the game without drawing, which is the slow part of a frame."""
    for _ in range(round(seconds / _TICK)):
        game.tick(_TICK)


def tick_until(game: Game, done: Callable[[], object], tick: float = _TICK) -> int:
    """Returns the number of ticks, at least one. Raises an error if the game is stuck."""
    deadline = time.monotonic() + _TIMEOUT_SECONDS
    ticks = 0
    while not (ticks and done()):
        if time.monotonic() > deadline:
            raise RunError(f"The game is stuck on its {game.screens.screen.name} screen.")
        game.tick(tick)
        ticks += 1
        game.controller.wait_for_threads()  # unlike drawing, this loop never yields to them
        if game.screens.in_menu and game.hall.unbuilt:
            wait_for_background()
    return ticks


def settle(game: Game) -> None:
    tick_until(game, lambda: game.settled)
    pass_time(game, 0.5)


def draw_and_settle(game: Game) -> None:
    """Draw one frame, then settle in long steps with no drawing."""
    game.step()
    tick_until(game, lambda: game.settled, _LONG_TICK)


def start_scripted_run(
    game: Game, game_id: str, seed: str, actions: Iterable[object] = (), setup: Setup | None = None
) -> None:
    """Start a real run, apply `actions` to it, and take the player to its cabinet."""
    game.screens.show_menu()
    game.screens.walk_to(game_id)
    save_slot = game.session.save_slot(game_id)
    save_slot.start(seed, setup)
    for action in actions:
        if isinstance(refusal := save_slot.act(action), Refusal):
            raise RunError(f"The scripted run was refused: {render(refusal.reason)}")
    game.screens.continue_run()
    settle(game)


def linger(seconds: float) -> Iterator[None]:
    """Wait in real time, yielding once for each frame."""
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        yield


def press(game: Game, given: Input, wait: float = 0.15) -> Iterator[None]:
    """Send an input as a device would, and yield once for each frame until the game settles."""
    game.devices.send(given)
    yield
    while not game.settled and game.screens.running:
        yield
    yield from linger(wait)
