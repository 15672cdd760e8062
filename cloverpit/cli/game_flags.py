"""The flags of every command that opens the game."""

import re
import shutil
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from cloverpit.app.options import Options
from cloverpit.core.catalogue import CLASSIC, GAMES, default_game, find_game, machines, modes
from cloverpit.errors import InputError
from cloverpit.terminal.options import seed_text, user_path
from cloverpit.text.languages import LANGUAGES, find_language
from cloverpit.text.plain import quoted

MIN_SIDE, MAX_SIDE = 100, 8192


def window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if match and all(MIN_SIDE <= int(side) <= MAX_SIDE for side in match.groups()):
        return int(match[1]), int(match[2])
    raise ArgumentTypeError(
        f"expected a size such as 1280x720, each side from {MIN_SIDE} to {MAX_SIDE}"
    )


def add_game_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--machine",
        type=str.lower,
        choices=machines(),
        help="go straight to this cabinet, resuming its saved run",
    )
    add("--mode", type=str.lower, choices=modes(), help="the cabinet's mode (default: classic)")
    add("--stage", metavar="ID", help="go straight to this stage of the cabinet, by id or number")
    add(
        "--seed",
        type=seed_text,
        metavar="TEXT",
        help="the seed of each new run (default: a fresh one)",
    )
    add(
        "--size",
        type=window_size,
        metavar="WxH",
        help="the window's size in pixels, for this launch (default: as it was left)",
    )
    add(
        "--quality",
        type=str.lower,
        choices=["auto", "low", "medium", "high"],
        help="for this launch (default: the setting)",
    )
    add(
        "--language",
        metavar="CODE",
        help=f"{', '.join(LANGUAGES)}; for this launch (default: the setting, or the system's)",
    )
    add("--mute", action="store_true", help="play no sound")
    add("--data-dir", type=user_path, metavar="DIR", help="where saves and settings are kept")
    add("--trace", type=user_path, metavar="FILE", help="write what happens as JSON lines")
    add("--log", type=user_path, metavar="FILE", help="add the log to this file instead")
    add(
        "--developer",
        action="store_true",
        help="show the developer panel; its commands set no record",
    )


def chosen_game(args: Namespace) -> str | None:
    if not (args.machine or args.mode):
        return None
    machine = args.machine or default_game().machine
    if game := find_game(machine, args.mode or CLASSIC):
        return game.id
    raise InputError(f"--machine {machine} has no mode {args.mode}")


def chosen_stage(args: Namespace) -> str | None:
    if args.stage is None:
        return None
    from cloverpit.cli.stage_flag import stage_named
    from cloverpit.mods.config import load_config

    game = GAMES[chosen_game(args) or default_game().id]
    return stage_named(game, load_config(*args.config).game(game.id).rules, args.stage)


def language_flag(args: Namespace) -> str | None:
    if args.language is None:
        return None
    from cloverpit.mods.config import Config
    from cloverpit.mods.mod import open_mod

    known = Config(tuple(map(open_mod, args.config))).languages
    if code := find_language(args.language, known):
        return code
    expected = f"expected one of: {', '.join(known)}"
    raise InputError(f"there is no language {quoted(args.language)}; {expected}")


def game_options(args: Namespace) -> Options:
    return Options(
        game=chosen_game(args),
        stage=chosen_stage(args),
        seed=args.seed,
        size=args.size,
        quality=args.quality,
        language=language_flag(args),
        mute=args.mute,
        developer=args.developer,
        trace=args.trace,
    )


@contextmanager
def scratch_copy(data_dir: Path | None) -> Iterator[Path]:
    """A temporary copy of `data_dir`'s settings and saves, so that the real ones never change."""
    with TemporaryDirectory() as scratch:
        parts = ("settings.json", "profile*.json", "runs", "history", "backup", "mods")
        for source in [path for part in parts for path in data_dir.glob(part)] if data_dir else ():
            with suppress(OSError):  # what is missing or unreadable is simply not shown
                (shutil.copytree if source.is_dir() else shutil.copy)(
                    source, Path(scratch, source.name)
                )
        yield Path(scratch)
