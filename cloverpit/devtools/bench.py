"""The benchmark: one fixed run, played in real time with no frame cap."""

import math
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

from cloverpit.app.game import Game
from cloverpit.cabinet.spec import spec_of
from cloverpit.core.catalogue import default_game
from cloverpit.devtools.scripting import linger, settle
from cloverpit.ui.screens.walk import WalkScreen

_HALL_SECONDS = 10.0
_WALK_SECONDS = 10.0
_WALK_REACH = 0.27  # of the floor's width and depth, from its middle
_REST_SECONDS = 3.0

_Benchmark: TypeAlias = Callable[[Game], Iterator[None]]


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


def measure(game: Game, script: Iterator[None]) -> Frames:
    """The script yields once for each frame.

    Frames in which nothing changed are left out: they take next to no time, and would flatter.
    """
    frames = Frames([], [])
    for _ in range(3):
        game.step()
    last = time.perf_counter()
    for _ in script:
        game.pacing.still_seconds = game.pacing.alone_seconds = 0
        game.step()
        now = time.perf_counter()
        if game.repainted or not frames.seconds:
            frames.seconds.append(now - last)
            frames.work_seconds.append(game.work_seconds)
        last = now
    return frames


def against_default_game(game: Game, games: list[str], hall: bool) -> dict[str, dict[str, float]]:
    """The default game runs before and after each other one, as a computer's speed drifts."""
    default = default_game().id
    groups: list[dict[str, _Benchmark]] = []
    if hall:
        groups.append({"hall_loading": _while_it_loads, "hall": _in_the_hall})
    for name in games:
        if name != default:
            scenarios = spec_of(name).load_scenarios()
            usual, busiest = scenarios.benchmark, scenarios.busiest
            groups.append({name: usual} | ({f"{name}_busiest": busiest} if busiest else {}))
    reference = spec_of(default).load_scenarios().benchmark
    parts, before = {}, measure(game, reference(game)).fps
    for group in groups:
        runs = {name: measure(game, script(game)) for name, script in group.items()}
        after = measure(game, reference(game)).fps
        reference_fps, before = (before + after) / 2, after
        for name, frames in runs.items():
            parts[name] = frames.figures() | {
                "pit_fps": reference_fps,
                "share_of_pit": frames.fps / reference_fps,
            }
    return parts


def _while_it_loads(game: Game) -> Iterator[None]:
    game.screens.show_menu()
    yield
    while game.hall.unbuilt and game.screens.running:
        yield


def _in_the_hall(game: Game) -> Iterator[None]:
    game.screens.show_menu()
    settle(game)
    return linger(_HALL_SECONDS)


def walk_round_the_hall(game: Game) -> Iterator[None]:
    """One lap of an oval, looking ahead and outward, so that every wall and cabinet is passed."""
    game.screens.show_menu()
    game.screens.open(WalkScreen(game.screens))
    settle(game)
    walker, floor = game.walking.walker, game.stage.layout.bounds
    east, north = floor.width * _WALK_REACH, floor.height * _WALK_REACH

    def go_to(share: float) -> None:
        angle, (x, y) = math.tau * share, floor.centre
        walker.place((x + east * math.sin(angle), y - north * math.cos(angle)))
        walker.heading, walker.pitch = 360 * share - 125, -5

    def lap() -> Iterator[None]:
        started = time.perf_counter()
        while (share := (time.perf_counter() - started) / _WALK_SECONDS) < 1:
            go_to(share)
            yield

    go_to(0)
    return lap()


def resting_load(game: Game) -> float:
    """The share of one core that the game takes once it has been left alone at the reels."""
    game.screens.start_run()
    while game.screens.running and not game.pacing.asleep:
        game.paced_step()
    started, used = time.perf_counter(), time.process_time()
    while time.perf_counter() - started < _REST_SECONDS:
        game.paced_step()
    return (time.process_time() - used) / (time.perf_counter() - started)
