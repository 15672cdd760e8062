"""`cloverpit`: the game itself."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cloverpit.app.options import Surface
from cloverpit.cli.game_flags import add_game_flags, game_options
from cloverpit.errors import InputError
from cloverpit.terminal.options import user_path

if TYPE_CHECKING:
    from cloverpit.storage.recording import Recording

HELP = "open the game"


def add_arguments(parser: ArgumentParser) -> None:
    add_game_flags(parser)
    parser.add_argument("--watch", type=user_path, metavar="FILE", help="show a replay or a save")


def run(args: Namespace) -> int:
    from cloverpit.app.launch import launch
    from cloverpit.storage import default_data_dir

    recorded = args.watch and _watchable(args.watch)
    data_dir = args.data_dir or default_data_dir()
    with launch(args.config, data_dir, game_options(args), Surface.WINDOW) as arcade:
        if recorded:
            arcade.game.screens.watch(recorded)
        arcade.run()
    return 0


def _watchable(path: Path) -> "Recording[Any]":
    from cloverpit.storage.replays import read_replay

    recorded = read_replay(path)
    try:
        recorded.anew()
    except ValueError as error:
        raise InputError(f"{path}: its setup is refused: {error}") from None
    return recorded
