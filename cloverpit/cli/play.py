"""`cloverpit`: the game itself."""

from argparse import ArgumentParser, Namespace

from cloverpit.app.options import Surface
from cloverpit.cli.game_flags import add_game_flags, game_options

HELP = "open the game"


def add_arguments(parser: ArgumentParser) -> None:
    add_game_flags(parser)


def run(args: Namespace) -> int:
    from cloverpit.app.launch import launch
    from cloverpit.storage import default_data_dir

    data_dir = args.data_dir or default_data_dir()
    with launch(args.config, data_dir, game_options(args), Surface.WINDOW) as game:
        game.run()
    return 0
