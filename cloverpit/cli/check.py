"""`cloverpit check [PATH]`."""

import argparse
import json
from pathlib import Path

from cloverpit.cabinet.spec import specs
from cloverpit.core.catalogue import ARCADE, rule_files
from cloverpit.terminal.options import user_path
from cloverpit.terminal.output import say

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
    from cloverpit.cli.rules_report import describe_config
    from cloverpit.mods.config import config_from, game_of_file, load_config
    from cloverpit.mods.mod_folder import check_picture

    if args.path and args.config and args.path != args.config:
        load_config(args.config)  # PATH is what is reported, but an error in --config still counts
    path: Path | None = args.path or args.config
    hooks = {spec.id: spec.load_check_hook() for spec in specs() if spec.load_check_hook}
    policy_paths: dict[str, Path | None] = {}  # by game id; a game left out has its built-in policy
    if path is None or path.is_dir():
        game_ids = [args.game] if args.game else list(rule_files())
        config, policy_paths = load_config(path), dict.fromkeys(hooks, path)
    elif owner := next((key for key, hook in hooks.items() if hook.is_policy(path)), None):
        game_ids = [owner]
        config, policy_paths = config_from({}, policy_file=path), {owner: path}
    elif path.suffix.lower() == ".png":
        check_picture(path)
        say(json.dumps({"picture": path.stem}) if args.json else "A usable picture.")
        return 0
    else:
        game_ids = [args.game or game_of_file(path)]
        config = config_from({game_ids[0]: path})
    # This also validates each policy, so it is needed with --json too.
    policy_lines = [hook.describe_policy(policy_paths.get(key)) for key, hook in hooks.items()]

    games = {game_id: config.game(game_id) for game_id in game_ids}
    reached = game_ids if args.game else dict.fromkeys((*game_ids, *config.games))
    modded = [game_id for game_id in reached if config.game(game_id).modded]
    if args.json:
        merged = {game_id: game.rules.model_dump(mode="json") for game_id, game in games.items()}
        print(json.dumps({"modded": bool(modded), "modded_games": modded, **merged}))
    else:
        for line in (*describe_config(config, game_ids, hooks), *policy_lines, _verdict(modded)):
            say(line)
    return 0


def _verdict(modded: list[str]) -> str:
    verdict = "OK." if modded else "OK. These are the built-in rules."
    if games := [rule_files()[game_id] for game_id in modded if game_id != ARCADE]:
        titles = " and ".join(filter(None, (", ".join(games[:-1]), games[-1])))
        verdict += f" Under this config, runs of {titles} are marked as modded, and set no records."
    if ARCADE in modded:
        verdict += " Its tickets, achievements and prizes are kept apart."
    return verdict
