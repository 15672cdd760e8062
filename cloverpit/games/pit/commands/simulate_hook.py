"""Classic's flags for `cloverpit simulate`."""

from argparse import ArgumentParser, Namespace

from cloverpit.core.catalogue import GameInfo
from cloverpit.errors import InputError
from cloverpit.terminal.hooks import SimulateHook
from cloverpit.terminal.options import positive_int, user_path


def _add_play_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--policy",
        type=str.lower,
        choices=["neutral", "trained", "random", "off"],
        help="what adapts Classic's difficulty (default: neutral, the fixed steps)",
    )


def _add_report_flags(parser: ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add(
        "--plots",
        type=user_path,
        metavar="DIR",
        help="also draw four charts there; needs the plots extra",
    )
    add(
        "--items",
        action="store_true",
        help="measure what each item adds when bought before the first spin; --runs is for each",
    )
    add(
        "--bare-spins",
        type=positive_int,
        metavar="N",
        help="draw N spins with no run around them, and hold them against the exact odds",
    )


def _refuse_flags(game: GameInfo, args: Namespace) -> None:
    given = {
        "--policy": args.policy,
        "--plots": args.plots,
        "--items": args.items,
        "--bare-spins": args.bare_spins,
        "--bot none": args.bot == "none",
    }
    if flag := next((flag for flag, value in given.items() if value), None):
        raise InputError(f"{flag} is only for the Clover Pit's Classic mode, not for {game.title}")


def _run(game: GameInfo, args: Namespace) -> int:
    from cloverpit.games.pit.commands.simulate import run

    return run(game, args)


HOOK = SimulateHook(["none"], _add_play_flags, _add_report_flags, _refuse_flags, _run)
