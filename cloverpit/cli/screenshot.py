"""`cloverpit screenshot`: a picture of the game, with or without a display."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from cloverpit.app.options import Surface
from cloverpit.cli.game_flags import add_game_flags, chosen_game, game_options, scratch_copy
from cloverpit.core.catalogue import default_game
from cloverpit.errors import InputError
from cloverpit.terminal.options import degrees, user_path
from cloverpit.terminal.output import say

HELP = "save a picture of the game"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("out", type=user_path, metavar="OUT.png", help="a .png or .jpg file")
    parser.add_argument(
        "--show", metavar="EXHIBIT", help="a screen or part that `cloverpit gallery --list` names"
    )
    parser.add_argument(
        "--heading",
        type=degrees,
        default=0.0,
        metavar="DEGREES",
        help="turn the camera to the left where it stands; 0 is its usual view",
    )
    add_game_flags(parser)


def run(args: Namespace) -> int:
    from cloverpit.app.launch import launch
    from cloverpit.devtools.capture import FORMATS, save_picture, turn_camera
    from cloverpit.devtools.gallery import Gallery, check_exhibit
    from cloverpit.devtools.scripting import settle

    if args.out.suffix.lower() not in FORMATS:
        raise InputError(f"{args.out}: expected a name that ends in .png or .jpg")
    if args.show:
        check_exhibit(chosen_game(args) or default_game().id, args.show)
    options = replace(game_options(args), mute=True)
    with (
        scratch_copy(args.data_dir) as data,
        launch(args.config, data, options, Surface.OFFSCREEN) as arcade,
    ):
        game = arcade.game
        if args.show:
            Gallery(game).pose(args.show)
        else:
            settle(game)
        turn_camera(game, args.heading)
        save_picture(game, args.out)
    say(f"Saved {args.out}")
    return 0
