"""`cloverpit simulate`."""

import argparse

from cloverpit.cabinet.spec import GameSpec, specs
from cloverpit.core.catalogue import (
    CLASSIC,
    GAMES,
    GameInfo,
    default_game,
    find_game,
    machines,
    modes,
)
from cloverpit.errors import InputError
from cloverpit.terminal.hooks import SimulateHook
from cloverpit.terminal.options import positive_int, seed_text, setup_choice

HELP = "let a bot play many whole runs, and sum them up"

_BOTS = ("random", "greedy", "planner")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, hooks = parser.add_argument, _hooks().values()
    add(
        "--machine",
        type=str.lower,
        choices=machines(),
        default=default_game().machine,
        help="the cabinet",
    )
    add("--mode", type=str.lower, choices=modes(), default=CLASSIC, help="its mode")
    add(
        "--bot",
        type=str.lower,
        choices=[*_BOTS, *(bot for hook in hooks for bot in hook.extra_bots)],
        help="who plays; none only spins, in Classic (default: greedy, or none with --items)",
    )
    for hook in hooks:
        hook.add_play_flags(parser)
    add(
        "--setup",
        type=setup_choice,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a choice made before each run, such as Descent's stake=3; may be repeated",
    )
    add("--stage", metavar="ID", help="one of the cabinet's stages, in place of its endless game")
    add("--runs", type=positive_int, default=1000, metavar="N", help="how many (default: 1000)")
    add("--seed", type=seed_text, default="0", metavar="TEXT", help="any text (default: 0)")
    add("--jobs", type=positive_int, metavar="N", help="processes (default: one for each core)")
    add("--json", action="store_true", help="print one JSON object")
    for hook in hooks:
        hook.add_report_flags(parser)


def run(args: argparse.Namespace) -> int:
    game = find_game(args.machine, args.mode)
    if game is None:
        known = " or ".join(other.mode for other in GAMES.values() if other.machine == args.machine)
        raise InputError(f"--machine {args.machine} has no {args.mode} mode; it has only {known}")
    hooks = _hooks()
    own_hook = hooks.pop(game.id, None)
    for hook in hooks.values():
        hook.refuse_flags(game, args)
    if own_hook and args.stage is None:
        return own_hook.run(game, args)
    return _run_standard(game, args)


def _hooks() -> dict[str, SimulateHook]:
    return {spec.id: spec.load_simulate_hook() for spec in specs() if spec.load_simulate_hook}


def _run_standard(game: GameInfo, args: argparse.Namespace) -> int:
    from cloverpit.cli.stage_flag import stage_named
    from cloverpit.mods.config import load_config
    from cloverpit.sim.command import print_report, simulate_with_progress
    from cloverpit.sim.plan import StandardPlan
    from cloverpit.sim.reports import stage_report

    if args.setup and game.mode == CLASSIC:
        raise InputError(f"--setup is not for {game.title}, which has nothing to choose")
    rules, setup = load_config(*args.config).game(game.id).rules, dict(args.setup)
    if args.stage is not None:
        setup["stage"] = stage_named(game, rules, args.stage)
        game = game.stages
    try:
        game.ruleset.new_run(rules, args.seed, setup)
    except ValueError as error:
        raise InputError(f"--setup: {error}") from None
    bot = args.bot or "greedy"
    make_plan = game.make_plan if isinstance(game, GameSpec) else None
    plan = make_plan(bot, setup) if make_plan else StandardPlan((bot,), setup)
    (totals,), progress = simulate_with_progress(game, rules, [plan], args.runs, args)
    if totals.runs:
        inputs = {"machine": game.machine, "mode": game.mode, "bot": bot, "seed": args.seed}
        inputs |= {"setup": setup, "interrupted": progress.interrupted}
        chosen = "".join(f", {key} {value}" for key, value in setup.items())
        title = f"{game.title}: bot {bot}{chosen}, seed {args.seed}"
        report = plan.report if args.stage is None else stage_report
        print_report(report(totals), title, inputs, args.json)
    return progress.exit_status
