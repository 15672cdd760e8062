"""`cloverpit check [PATH]`."""

import argparse
import json
from pathlib import Path

from cloverpit.cabinet.spec import specs
from cloverpit.core.catalogue import ARCADE, rule_files
from cloverpit.terminal.options import user_path
from cloverpit.terminal.output import say

HELP = "validate a mod or one of its files, and print what was understood"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=user_path,
        metavar="PATH",
        help="a mod, a file of rules, a policy or a picture (default: the rules in force)",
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
    from cloverpit.mods.config import config_from_file, game_of_file, load_config
    from cloverpit.mods.media import check_picture
    from cloverpit.mods.mod import is_zip
    from cloverpit.mods.warnings import warnings_of

    if args.path and args.config not in ([], [args.path]):
        load_config(*args.config)  # PATH is what is reported, but an error in --config still counts
    paths: list[Path] = [args.path] if args.path else args.config
    path = paths[0] if len(paths) == 1 else None
    hooks = {spec.id: spec.load_check_hook() for spec in specs() if spec.load_check_hook}
    policy_paths: dict[str, Path | None] = {}  # by game id; a game left out has its built-in policy
    if path is None or path.is_dir() or is_zip(path):
        game_ids = [args.game] if args.game else list(rule_files())
        config = load_config(*paths)
        policy_paths = dict.fromkeys(hooks, config.policy_folder)
    elif owner := next((key for key, hook in hooks.items() if hook.is_policy(path)), None):
        game_ids = [owner]
        config, policy_paths = config_from_file(owner, path, is_policy=True), {owner: path}
    elif path.suffix.lower() == ".png":
        check_picture(path)
        say(json.dumps({"picture": path.stem}) if args.json else "A usable picture.")
        return 0
    else:
        game_ids = [args.game or game_of_file(path)]
        config = config_from_file(game_ids[0], path)
    # This also validates each policy, so it is needed with --json too.
    policy_lines = [hook.describe_policy(policy_paths.get(key)) for key, hook in hooks.items()]

    games = {game_id: config.game(game_id) for game_id in game_ids}
    reached = game_ids if args.game else dict.fromkeys((*game_ids, *config.games))
    modded = [game_id for game_id in reached if config.game(game_id).modded]
    warnings = [warning for mod in config.mods for warning in warnings_of(config, mod)] + [
        f"{clash.winner.name} overrides {clash.loser.name}: {thing}"
        for clash in config.clashes
        for thing in clash.things
    ]
    if args.json:
        merged = {game_id: game.rules.model_dump(mode="json") for game_id, game in games.items()}
        verdict = {"modded": bool(modded), "modded_games": modded, "warnings": warnings}
        print(json.dumps({**verdict, **merged}))
    else:
        notes = [*policy_lines, *(f"Warning: {warning}" for warning in warnings)]
        for line in (*describe_config(config, game_ids, hooks), *notes, _verdict(modded)):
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
