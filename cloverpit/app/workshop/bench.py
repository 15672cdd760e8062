"""The benchmark: one fixed run, played in real time with no frame cap."""

import math
import time
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cloverpit.app.game import Game
from cloverpit.app.window import size_of
from cloverpit.app.workshop.takes import Take, find_take
from cloverpit.core.pit.actions import Buy
from cloverpit.input.intents import Intent
from cloverpit.scene.cabinets.pit.spin_show import WinTier

_SPINS = 5
_REST_SECONDS = 3.0


class Frames(NamedTuple):
    seconds: list[float]
    work_seconds: list[float]

    @property
    def fps(self) -> float:
        return len(self.seconds) / sum(self.seconds)

    def figures(self) -> dict[str, float]:
        frames, work = np.array(self.seconds) * 1000, np.array(self.work_seconds) * 1000
        median = float(np.median(frames))
        return {
            "fps": self.fps,
            "frames": len(frames),
            "frame_ms_median": median,
            "frame_ms_worst": float(frames.max()),
            "stalls": int((frames > 3 * median).sum()),
            "cpu_ms_median": float(np.median(work)),
            "cpu_ms_p99": float(np.percentile(work, 99)),
        }


def fixed_take(game: Game) -> Take:
    """Five spins and a visit to the store, with a large win and then a jackpot."""
    return find_take(
        game.session.config.pit,
        lambda _, tiers: tiers[_SPINS - 1 :] == [WinTier.JACKPOT] and WinTier.LARGE in tiers,
        _SPINS,
    )


def measure(game: Game, take: Take) -> Frames:
    frames = Frames([], [])
    game.session.start()  # with no spin played, so that the menu asks nothing
    game.flow.show_menu()
    for _ in range(3):
        game.step()
    started = last = time.perf_counter()
    for _ in _perform(game, take):
        width, height = size_of(game.base.win)
        game.stage.camera.lean(width * (0.5 + 0.4 * math.sin(last - started)), height / 2)
        game.pacing.still_seconds = 0
        game.step()
        now = time.perf_counter()
        frames.seconds.append(now - last)
        frames.work_seconds.append(game.work_seconds)
        last = now
    return frames


def _perform(game: Game, take: Take) -> Iterator[None]:
    """Yields once for each frame. It plays through the input queue, as a player would."""

    def press(intent: Intent, linger: float = 0.15) -> Iterator[None]:
        game.devices.send(intent)
        yield
        while not game.settled and game.flow.running:
            yield
        until = time.perf_counter() + linger
        while time.perf_counter() < until:
            yield

    game.flow.seed = take.seed
    game.flow.screen.focus = "play"
    yield from press(Intent.CONFIRM)
    for action in take.actions:
        if isinstance(action, Buy):
            if game.flow.screen.name != "store":
                yield from press(Intent.STORE)
            game.flow.screen.focus = f"offer_{action.slot}"
            yield from press(Intent.CONFIRM, linger=0.6)
            continue
        if game.flow.screen.name == "store":
            yield from press(Intent.BACK)
        yield from press(Intent.PULL)
    yield from press(Intent.DOWN, linger=1)
    yield from press(Intent.CONFIRM, linger=2)  # cash out
    yield from press(Intent.BACK)


def resting_load(game: Game) -> float:
    """The share of one core that the game takes once it has been left alone at the reels."""
    game.flow.start_run()
    while game.flow.running and not game.pacing.asleep:
        game.paced_step()
    started, used = time.perf_counter(), time.process_time()
    while time.perf_counter() - started < _REST_SECONDS:
        game.paced_step()
    return (time.process_time() - used) / (time.perf_counter() - started)
