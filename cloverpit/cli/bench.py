"""`cloverpit bench`: frame rate, stalls, start-up and memory, against plain simplepbr."""

import json
import subprocess
import sys
import time
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cloverpit.app.options import Surface
from cloverpit.cli.game_flags import add_game_flags, game_options, scratch_copy
from cloverpit.core.catalogue import GAMES, default_game
from cloverpit.errors import RunError
from cloverpit.terminal.options import positive_int
from cloverpit.terminal.output import say

if TYPE_CHECKING:
    from cloverpit.app.game import Game

HELP = "measure frames over a fixed run, against plain simplepbr"

_REPORT = """\
{quality} quality at {size} on {renderer}
Frame rate       {fps:.1f} a second, {speed_up:.1f} times the baseline's {baseline_fps:.1f}
Walking          {walking_fps:.1f} a second
Frames           median {frame_ms_median:.1f} ms, worst {frame_ms_worst:.1f} ms
Stalls           {stalls} frames over 3 times the median
Our own work     median {cpu_ms_median:.2f} ms, 99th percentile {cpu_ms_p99:.2f} ms
Start            {startup_s:.2f} s
Memory           {rss_mb} MB
Left alone       {resting_cpu:.0%} of one core"""
_PART_LINE = (
    "{name:<17}{fps:.1f} a second, {share_of_pit:.0%} of Classic's; "
    "{stalls} stalls, own work {cpu_ms_p99:.1f} ms"
)
_SOAK_LINE = "After {steps:>6,} {unit}: {nodes} nodes, {tasks} tasks, {bodies} bodies, {rss_mb} MB"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument(
        "--all", action="store_true", help="also measure the hall and every game, against Classic"
    )
    parser.add_argument(
        "--tour",
        type=positive_int,
        metavar="CHANGES",
        help="also count nodes, tasks and memory over this many changes of cabinet",
    )
    parser.add_argument(
        "--soak",
        type=positive_int,
        metavar="SPINS",
        help="also count nodes, tasks and memory over this many spins",
    )
    parser.add_argument("--only-start", action="store_true", help=SUPPRESS)
    add_game_flags(parser)


def run(args: Namespace) -> int:
    with scratch_copy(None) as scratch:  # the run is saved, so that saving is measured too
        if args.only_start:
            _start(args, scratch)
            return 0
        startup = _time_start(args)
        figures = _measure(args, scratch) | {"startup_s": startup}
    figures = _rounded(figures)
    if args.json:
        print(json.dumps(figures))
        return 0
    print(_REPORT.format(**figures))
    for name, part in figures.get("parts", {}).items():
        say(_PART_LINE.format(name=name, **part))
    if "arcade_rss_mb" in figures:
        say(f"Whole arcade     {figures['arcade_rss_mb']} MB")
    for key, unit in (("soak", "spins"), ("tour", "changes")):
        for count in figures.get(key, ()):
            say(_SOAK_LINE.format(steps=count[unit], unit=unit, **count))
    return 0


def _rounded(figures: dict[str, Any]) -> dict[str, Any]:
    def tidy(value: object) -> object:
        if isinstance(value, dict):
            return _rounded(value)
        return round(value, 3) if isinstance(value, float) else value

    return {name: tidy(value) for name, value in figures.items()}


@contextmanager
def _launch(args: Namespace, data_dir: Path) -> Iterator["Game"]:
    from cloverpit.app.launch import launch

    with launch(args.config, data_dir, game_options(args), Surface.EITHER, synced=False) as arcade:
        yield arcade.game


def _start(args: Namespace, data_dir: Path) -> None:
    with _launch(args, data_dir) as game:
        for _ in range(2):
            game.step()
        print("menu", flush=True)


def _time_start(args: Namespace) -> float:
    """In a process of its own, so that Python's start and every import are counted."""
    command = [sys.executable] + ([] if getattr(sys, "frozen", False) else ["-m", "cloverpit"])
    command += ["bench", "--only-start", *["--mute"] * args.mute]
    size = args.size and "{}x{}".format(*args.size)
    command += [f"--config={path}" for path in args.config]
    flags = {"--language": args.language, "--quality": args.quality, "--size": size}
    for flag, value in (flags | {"--machine": args.machine, "--mode": args.mode}).items():
        command += [flag, str(value)] if value else []
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as child:
        if child.stdout and child.stdout.readline():
            return time.perf_counter() - started
    with scratch_copy(None) as scratch:
        _start(args, scratch)  # here, its error reaches the user in the usual way
    raise RunError("The game did not start in a second process.")


def _measure(args: Namespace, data_dir: Path) -> dict[str, Any]:
    from cloverpit.app.window import size_of
    from cloverpit.cabinet.spec import spec_of
    from cloverpit.devtools import bench, soak
    from cloverpit.scene.renderers.quality import Tier

    with _launch(args, data_dir) as game:
        game.renderers.choose(game.renderers.tier)  # `auto` must not step down midway
        chosen = game.screens.game
        scripted_run = spec_of(chosen).load_scenarios().benchmark
        figures: dict[str, Any] = {
            "renderer": game.base.win.get_gsg().get_driver_renderer(),
            "quality": game.renderers.tier.value,
            "size": "{}x{}".format(*size_of(game.base.win)),
            **bench.measure(game, scripted_run(game)).figures(),
            "rss_mb": soak.resident_megabytes(),
            "resting_cpu": bench.resting_load(game),
        }
        if args.all:
            figures["parts"] = bench.against_default_game(game, list(GAMES), hall=True)
            figures["arcade_rss_mb"] = soak.resident_megabytes()
        elif chosen != default_game().id:
            figures["parts"] = bench.against_default_game(game, [chosen], hall=False)
        figures["walking_fps"] = bench.measure(game, bench.walk_round_the_hall(game)).fps
        if args.tour:
            figures["tour"] = soak.tour(game, args.tour)
        if args.soak:
            figures["soak"] = soak.soak(game, args.soak)
        game.screens.change_settings(speed=1, hints_seen=())
        game.renderers.choose(Tier.BASELINE)
        if game.renderers.tier is not Tier.BASELINE:
            raise RunError("This graphics driver cannot draw the baseline, which is simplepbr.")
        baseline = bench.measure(game, scripted_run(game)).fps
        if not game.screens.running:
            raise RunError("The window was closed before the benchmark ended.")
    return figures | {"baseline_fps": baseline, "speed_up": figures["fps"] / baseline}
