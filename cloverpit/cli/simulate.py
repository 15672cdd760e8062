"""`cloverpit simulate`."""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from cloverpit.cli.console import say
from cloverpit.cli.extras import needs_extra
from cloverpit.cli.options import positive_int, seed_text, setup_choice, user_path
from cloverpit.cli.table import print_table
from cloverpit.core.catalogue import CLASSIC, GAMES, GameInfo, find_game, machines, modes
from cloverpit.errors import InputError, RunError

if TYPE_CHECKING:
    from cloverpit.core.pit.rules import PitRules
    from cloverpit.games.pit.sim.runs import Director, Setup
    from cloverpit.games.pit.sim.tally import Tally
    from cloverpit.sim.progress import Progress
    from cloverpit.sim.reports import Report

HELP = "let a bot play many whole runs, and sum them up"

_INTERRUPTED = 130
_MAX_PLOTTED_ITEM_RUNS = 2000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--machine", type=str.lower, choices=machines(), default="pit", help="the cabinet")
    add("--mode", type=str.lower, choices=modes(), default=CLASSIC, help="its mode")
    add(
        "--bot",
        type=str.lower,
        choices=["random", "greedy", "planner", "none"],
        help="who plays; none only spins, in Classic (default: greedy, or none with --items)",
    )
    add(
        "--policy",
        type=str.lower,
        choices=["neutral", "trained", "random", "off"],
        help="what adapts Classic's difficulty (default: neutral, the fixed steps)",
    )
    add(
        "--setup",
        type=setup_choice,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a choice made before each run, such as Descent's stake=3; may be repeated",
    )
    add("--runs", type=positive_int, default=1000, metavar="N", help="how many (default: 1000)")
    add("--seed", type=seed_text, default="0", metavar="TEXT", help="any text (default: 0)")
    add("--jobs", type=positive_int, metavar="N", help="processes (default: one for each core)")
    add("--json", action="store_true", help="print one JSON object")
    instead = parser.add_mutually_exclusive_group().add_argument
    instead(
        "--plots",
        type=user_path,
        metavar="DIR",
        help="also draw four charts there; needs the plots extra",
    )
    instead(
        "--items",
        action="store_true",
        help="measure what each item adds when bought before the first spin; --runs is for each",
    )
    instead(
        "--bare-spins",
        type=positive_int,
        metavar="N",
        help="draw N spins with no run around them, and hold them against the exact odds",
    )


def run(args: argparse.Namespace) -> int:
    game = find_game(args.machine, args.mode)
    if game is None:
        modes = " or ".join(its.mode for its in GAMES.values() if its.machine == args.machine)
        raise InputError(f"--machine {args.machine} has no {args.mode} mode; it has only {modes}")
    return _classic(args) if game.id == "pit" else _any_game(game, args)


def _any_game(game: GameInfo, args: argparse.Namespace) -> int:
    from cloverpit.mods.config import load_config
    from cloverpit.sim import reports
    from cloverpit.sim.any_game import simulate_game
    from cloverpit.sim.progress import Progress
    from cloverpit.sim.workers import available_cores

    _refuse_classic_flags(game, args)
    rules, setup = load_config(args.config).game(game.id).rules, dict(args.setup)
    try:
        game.ruleset.new_run(rules, args.seed, setup)
    except ValueError as error:
        raise InputError(f"--setup: {error}") from None
    bot, jobs = args.bot or "greedy", args.jobs or available_cores()
    with Progress(args.runs, "runs") as progress:
        totals = simulate_game(
            game.id, rules, bot, args.seed, args.runs, setup, jobs, progress.keep_going
        )
    _tell_timing(totals.spins, progress)
    if totals.runs:
        given = {"machine": game.machine, "mode": game.mode, "bot": bot, "seed": args.seed}
        given |= {"setup": setup, "interrupted": progress.interrupted}
        chosen = "".join(f", {key} {value}" for key, value in setup.items())
        title = f"{game.title}: bot {bot}{chosen}, seed {args.seed}"
        _show(reports.of_any_game(totals), title, given, args.json)
    return _INTERRUPTED if progress.interrupted else 0


def _refuse_classic_flags(game: GameInfo, args: argparse.Namespace) -> None:
    given = {
        "--policy": args.policy,
        "--plots": args.plots,
        "--items": args.items,
        "--bare-spins": args.bare_spins,
        "--bot none": args.bot == "none",
    }
    if flag := next((flag for flag, value in given.items() if value), None):
        raise InputError(f"{flag} is only for the Clover Pit's Classic mode, not for {game.title}")
    if args.setup and game.mode == CLASSIC:
        raise InputError(f"--setup is not for {game.title}, which has nothing to choose")


def _classic(args: argparse.Namespace) -> int:
    from cloverpit.games.pit.sim import reports
    from cloverpit.games.pit.sim.runs import Setup, item_setups
    from cloverpit.mods.config import load_config

    if args.setup:
        raise InputError("--setup is not for Classic, which has nothing to choose")
    args.policy = args.policy or "neutral"
    rules = load_config(args.config).game("pit").rules
    if args.bare_spins:
        return _bare_spins(rules, args)
    args.bot = args.bot or ("none" if args.items else "greedy")
    bots = () if args.bot == "none" else (args.bot,)
    setup = Setup(bots, _director(args), for_plots=args.plots is not None)
    if args.plots:
        _prepare_plots(args.plots)

    setups = item_setups(rules, setup) if args.items else [setup]
    tallies, interrupted = _simulate(rules, setups, args.runs, args)
    if not all(tally.runs for tally in tallies):
        return _INTERRUPTED
    report = reports.of_items(rules, setups, tallies) if args.items else reports.of_runs(tallies[0])
    given = {name: getattr(args, name) for name in ("machine", "mode", "bot", "policy", "seed")}
    title = f"Clover Pit, Classic: bot {args.bot}, policy {args.policy}, seed {args.seed}"
    _show(report, title, {**given, "interrupted": interrupted}, args.json)
    if args.plots and not interrupted:
        interrupted = _draw_plots(rules, setup, tallies[0], args)
    return _INTERRUPTED if interrupted else 0


def _director(args: argparse.Namespace) -> "Director":
    from cloverpit.core.pit.agent import Agent
    from cloverpit.games.pit.policy import load_policy

    director: Director = args.policy
    return Agent(load_policy(args.config)) if args.policy == "trained" else director


def _simulate(
    rules: "PitRules", setups: list["Setup"], runs: int, args: argparse.Namespace
) -> tuple[list["Tally"], bool]:
    from cloverpit.games.pit.sim.simulation import simulate
    from cloverpit.sim.progress import Progress
    from cloverpit.sim.workers import available_cores

    jobs = args.jobs or available_cores()
    with Progress(runs * len(setups), "runs") as progress:
        tallies = simulate(rules, setups, args.seed, runs, jobs, progress.keep_going)
    _tell_timing(sum(tally.spins for tally in tallies), progress)
    return tallies, progress.interrupted


def _bare_spins(rules: "PitRules", args: argparse.Namespace) -> int:
    from cloverpit.games.pit.sim import reports
    from cloverpit.games.pit.sim.bare_spins import count_pays
    from cloverpit.sim.progress import Progress

    terms = rules.bare_terms()
    with Progress(args.bare_spins, "spins") as progress:
        pays = count_pays(terms, args.seed, args.bare_spins, progress.keep_going)
    _tell_timing(pays.total(), progress)
    title = f"Clover Pit, bare spins: net luck 0, no items, seed {args.seed}"
    given = {"seed": args.seed, "interrupted": progress.interrupted}
    _show(reports.of_bare_spins(terms, pays), title, given, args.json)
    return _INTERRUPTED if progress.interrupted else 0


def _show(report: "Report", title: str, given: dict[str, object], as_json: bool) -> None:
    if as_json:
        print(json.dumps(given | report.figures), flush=True)
        return
    say(title)
    for table in report.tables:
        say()
        print_table(table)
    say()
    say("± is a 95% confidence interval.")
    sys.stdout.flush()


def _tell_timing(spins: int, progress: "Progress") -> None:
    if progress.interrupted:
        print("Stopped early. The figures are for the work that was finished.", file=sys.stderr)
    seconds = progress.seconds
    print(f"{spins:,} spins in {seconds:.1f} s, {spins / seconds:,.0f} a second", file=sys.stderr)


def _prepare_plots(folder: Path) -> None:
    """Fail now, and not after the runs."""
    from tempfile import TemporaryFile

    from cloverpit.text.plain import reason

    with needs_extra("plots", "--plots"):
        import cloverpit.games.pit.sim.plots  # noqa: F401
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot use it as a folder: {reason(error)}") from None


def _draw_plots(
    rules: "PitRules", setup: "Setup", tally: "Tally", args: argparse.Namespace
) -> bool:
    from cloverpit.games.pit.sim import plots
    from cloverpit.games.pit.sim.runs import Setup, item_setups
    from cloverpit.text.plain import reason

    setups = item_setups(rules, Setup(director=setup.director))
    tallies, interrupted = _simulate(rules, setups, min(args.runs, _MAX_PLOTTED_ITEM_RUNS), args)
    charts = plots.of_runs(tally, f"{args.bot} bot, {args.policy} policy")
    if not interrupted:
        charts["items"] = plots.of_items(rules, setups, tallies, f"{args.policy} policy")
    for name, chart in charts.items():
        path = args.plots / f"{name}.png"
        try:
            chart.savefig(path)
        except OSError as error:
            raise RunError(f"{path}: cannot write it: {reason(error)}") from None
        print(f"Wrote {path}", file=sys.stderr)
    return interrupted
