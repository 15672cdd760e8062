"""`cloverpit gallery`: each part and screen alone, for developers."""

from argparse import ArgumentParser, Namespace

from cloverpit.app.options import Surface
from cloverpit.cli.game_flags import add_game_flags, chosen_game, game_options, scratch_copy
from cloverpit.core.catalogue import default_game
from cloverpit.terminal.options import user_path
from cloverpit.terminal.output import say

HELP = "show each part and screen alone; [ and ] turn the page"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "exhibits", nargs="*", metavar="EXHIBIT", help="where to start, or what to save"
    )
    parser.add_argument("--list", action="store_true", help="print the exhibits' names")
    parser.add_argument(
        "--out", type=user_path, metavar="DIR", help="save pictures there, and open no window"
    )
    add_game_flags(parser)


def run(args: Namespace) -> int:
    from cloverpit.app.launch import launch
    from cloverpit.devtools.gallery import Gallery, check_exhibit, exhibits

    game_id = chosen_game(args) or default_game().id
    if args.list:
        for name in exhibits(game_id):
            say(name)
        return 0
    names = args.exhibits or exhibits(game_id)
    for name in names:
        check_exhibit(game_id, name)
    args.mute |= bool(args.out)
    surface = Surface.OFFSCREEN if args.out else Surface.WINDOW
    options = game_options(args)
    with scratch_copy(args.data_dir) as data, launch(args.config, data, options, surface) as arcade:
        gallery = Gallery(arcade.game)
        if not args.out:
            gallery.browse(names[0])
            return 0
        for name in names:
            gallery.save(name, args.out / f"{name}.png")
    say(f"Saved {len(names)} pictures in {args.out}")
    return 0
