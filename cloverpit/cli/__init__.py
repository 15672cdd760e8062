"""The `cloverpit` command.

Each command is a module here, with `HELP`, `add_arguments(parser)` and `run(args)`. Only the chosen
one is imported, so that the game starts quickly and no other command loads Panda3D.
"""

import argparse
import errno
import logging
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Literal, Protocol, assert_never, get_args

from cloverpit import __version__, games  # noqa: F401 (it registers them)
from cloverpit.cli.console import drop_output, prepare_streams, report_failure
from cloverpit.cli.logs import command_log, log_bug
from cloverpit.errors import InputError, RunError
from cloverpit.terminal.options import user_path

_log = logging.getLogger(__name__)

CommandName = Literal[
    "play",
    "check",
    "config",
    "pack",
    "score",
    "odds",
    "simulate",
    "train",
    "replay",
    "screenshot",
    "bench",
    "gallery",
]
COMMANDS: dict[str, CommandName] = {name: name for name in get_args(CommandName)}


class Command(Protocol):
    HELP: str

    def add_arguments(self, parser: argparse.ArgumentParser) -> None: ...
    def run(self, args: argparse.Namespace) -> int: ...


def load_command(name: CommandName) -> Command:
    match name:
        case "play":
            from cloverpit.cli import play

            return play
        case "check":
            from cloverpit.cli import check

            return check
        case "config":
            from cloverpit.cli import config

            return config
        case "pack":
            from cloverpit.cli import pack

            return pack
        case "score":
            from cloverpit.cli import score

            return score
        case "odds":
            from cloverpit.cli import odds

            return odds
        case "simulate":
            from cloverpit.cli import simulate

            return simulate
        case "train":
            from cloverpit.cli import train

            return train
        case "replay":
            from cloverpit.cli import replay

            return replay
        case "screenshot":
            from cloverpit.cli import screenshot

            return screenshot
        case "bench":
            from cloverpit.cli import bench

            return bench
        case "gallery":
            from cloverpit.cli import gallery

            return gallery
        case _:
            assert_never(name)


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    sys.set_int_max_str_digits(0)  # a mod's money may outgrow Python's limit; files have their own
    args = argparse.Namespace()
    with ExitStack() as stack:  # keeps the log open while a failure is reported
        try:
            args = parse(list(sys.argv[1:] if argv is None else argv))
            stack.enter_context(command_log(args))
            status = load_command(args.command).run(args)
            sys.stdout.flush()
        except InputError as error:
            report_failure(str(error))
            return 2
        except RunError as error:
            _log.error("%s", error, exc_info=error.__cause__)
            report_failure(str(error))
            return 1
        except KeyboardInterrupt:
            return 130
        except Exception as error:
            if _reader_has_gone(error):
                drop_output()
            elif isinstance(error, OSError) and error.errno == errno.ENOSPC:
                report_failure("cannot write the output: the disk is full")
                drop_output()
            else:
                report_failure(log_bug(error, args))
            return 1
    return status


def _reader_has_gone(error: Exception) -> bool:
    """Whether the output pipe was closed, as by `head`. Windows calls that an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.filename is None:
        return error.errno in (errno.EPIPE, errno.EINVAL)
    return isinstance(error, BrokenPipeError)


def parse(words: list[str]) -> argparse.Namespace:
    at = _command_position(words)
    if at is None and {"-h", "--help"} & set(words):
        _overview().parse_args(["--help"])
    name = "play" if at is None else words.pop(at)
    if name == "help":
        return parse([*words, "--help"])
    if name not in COMMANDS:
        from cloverpit.text.plain import did_you_mean, quoted

        raise InputError(f"there is no command {quoted(name)}; {did_you_mean(name, COMMANDS)}")
    parser = _parser(COMMANDS[name], prog="cloverpit" if at is None else f"cloverpit {name}")
    parser.set_defaults(command=name)
    return parser.parse_intermixed_args(words)  # so that `score pit --json GRID` works


def _command_position(words: list[str]) -> int | None:
    """The command is the first word, after any `--config DIR`."""
    at = 0
    while at < len(words) and words[at].partition("=")[0] == "--config":
        at += 1 if "=" in words[at] else 2
    return at if at < len(words) and not words[at].startswith("-") else None


def _parser(name: CommandName, prog: str) -> argparse.ArgumentParser:
    command = load_command(name)
    parser = argparse.ArgumentParser(
        prog,
        description=command.HELP,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # a script that shortened an option would break when one is added
    )
    command.add_arguments(parser)
    parser.add_argument(
        "--config",
        type=user_path,
        action="append",
        default=[],
        metavar="PATH",
        help="a mod, as a folder or a zip; given again, each goes over those before it",
    )
    parser.add_argument("--version", action="version", version=f"cloverpit {__version__}")
    return parser


def _overview() -> argparse.ArgumentParser:
    parser = _parser("play", prog="cloverpit [COMMAND]")
    parser.description = "A play-money slot arcade. With no command, it opens the game."
    listed = (f"  {name:<12}{load_command(name).HELP}" for name in COMMANDS.values())
    parser.epilog = "\n".join(("commands (each has its own --help):", *listed))
    return parser
