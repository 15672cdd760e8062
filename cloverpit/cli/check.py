"""`cloverpit check [PATH]`."""

import argparse
from pathlib import Path

from cloverpit.cli.console import say
from cloverpit.cli.options import user_path
from cloverpit.core.catalogue import ARCADE, rule_files
from cloverpit.errors import InputError

HELP = "validate a config folder or one of its files, and print what was understood"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=user_path,
        metavar="PATH",
        help="a folder, a file of rules, a policy or a picture (default: the rules in force)",
    )
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=list(rule_files()),
        help="print only this game, and read a single file as its rules",
    )
    parser.add_argument("--json", action="store_true", help="print the merged rules as JSON")


def run(args: argparse.Namespace) -> int:
    import json

    from cloverpit.cli.rules_report import describe_config, describe_policy
    from cloverpit.games.pit.policy import load_policy, read_policy
    from cloverpit.mods.config import config_from, game_of_file, load_config
    from cloverpit.mods.mod_folder import check_picture

    if args.path and args.config and args.path != args.config:
        load_config(args.config)  # it is not what was asked about, but a fault in it is still one
    path: Path | None = args.path or args.config
    game_ids = ["pit"]
    if path is None or path.is_dir():
        game_ids = [args.game] if args.game else list(rule_files())
        config, policy = load_config(path), load_policy(path)
    elif _is_policy(path):
        policy = read_policy(path)
        config = config_from({}, policy_file=path)
    elif path.suffix.lower() == ".png":
        check_picture(path)
        say(json.dumps({"picture": path.stem}) if args.json else "A usable picture.")
        return 0
    else:
        game_ids = [args.game or game_of_file(path)]
        config, policy = config_from({game_ids[0]: path}), load_policy()

    games = {game_id: config.game(game_id) for game_id in game_ids}
    reached = game_ids if args.game else dict.fromkeys((*game_ids, *config.games))
    modded = [game_id for game_id in reached if config.game(game_id).modded]
    if args.json:
        merged = {game_id: game.rules.model_dump(mode="json") for game_id, game in games.items()}
        print(json.dumps({"modded": bool(modded), "modded_games": modded, **merged}))
    else:
        for line in (*describe_config(config, game_ids), describe_policy(policy), _verdict(modded)):
            say(line)
    return 0


def _is_policy(path: Path) -> bool:
    """By its content, as the file may have any name."""
    from cloverpit.text.plain import decode, reason

    try:
        if not path.is_file() and path.stat():
            return False  # a pipe can be read only once
        with path.open("rb") as file:
            start = decode(file.read(4096))
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {reason(error)}") from None
    signs = ("cloverpit-policy", '"layers"')
    return path.name.lower() == "policy.json" or any(sign in start for sign in signs)


def _verdict(modded: list[str]) -> str:
    verdict = "OK." if modded else "OK. These are the built-in rules."
    if games := [rule_files()[game_id] for game_id in modded if game_id != ARCADE]:
        titles = " and ".join(filter(None, (", ".join(games[:-1]), games[-1])))
        verdict += f" Under this config, runs of {titles} are marked as modded, and set no records."
    if ARCADE in modded:
        verdict += " Its tickets, achievements and prizes are kept apart."
    return verdict
