"""`cloverpit simulate` for Classic: whole runs, each item's worth, bare spins and plots."""

import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryFile

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.pit.agent import Agent
from cloverpit.core.pit.rules import PitRules
from cloverpit.errors import InputError, RunError
from cloverpit.games.pit.policy import load_policy
from cloverpit.games.pit.sim import reports
from cloverpit.games.pit.sim.bare_spins import count_pays
from cloverpit.games.pit.sim.plan import PitPlan, item_plans
from cloverpit.games.pit.sim.totals import PitTotals
from cloverpit.mods.config import load_config
from cloverpit.sim.command import print_report, print_timing, simulate_with_progress
from cloverpit.sim.progress import Progress
from cloverpit.terminal.extras import needs_extra
from cloverpit.text.plain import reason

_MAX_PLOTTED_ITEM_RUNS = 2000


def run(game: GameInfo, args: Namespace) -> int:
    if args.setup:
        raise InputError("--setup is not for Classic, which has nothing to choose")
    config = load_config(*args.config)
    rules = config.game(game.id).rules
    if args.bare_spins:
        return _bare_spins(rules, args)
    args.policy = args.policy or "neutral"
    args.bot = args.bot or ("none" if args.items else "greedy")
    director = Agent(load_policy(config.policy_folder)) if args.policy == "trained" else args.policy
    plan = PitPlan((args.bot,), director, for_plots=args.plots is not None)
    if args.plots:
        _prepare_plots(args.plots)

    plans = item_plans(rules, plan) if args.items else [plan]
    results, progress = simulate_with_progress(game, rules, plans, args.runs, args)
    if not all(totals.runs for totals in results):
        return progress.exit_status
    report = reports.of_items(rules, plans, results) if args.items else reports.of_runs(results[0])
    inputs = {name: getattr(args, name) for name in ("machine", "mode", "bot", "policy", "seed")}
    title = f"Clover Pit, Classic: bot {args.bot}, policy {args.policy}, seed {args.seed}"
    print_report(report, title, {**inputs, "interrupted": progress.interrupted}, args.json)
    if args.plots and not progress.interrupted:
        return _draw_plots(game, rules, plan, results[0], args)
    return progress.exit_status


def _bare_spins(rules: PitRules, args: Namespace) -> int:
    terms = rules.bare_terms()
    with Progress(args.bare_spins, "spins") as progress:
        pays = count_pays(terms, args.seed, args.bare_spins, progress.keep_going)
    print_timing(pays.total(), progress)
    title = f"Clover Pit, bare spins: net luck 0, no items, seed {args.seed}"
    inputs = {"seed": args.seed, "interrupted": progress.interrupted}
    print_report(reports.of_bare_spins(terms, pays), title, inputs, args.json)
    return progress.exit_status


def _prepare_plots(folder: Path) -> None:
    """Fail now, and not after the runs."""
    with needs_extra("plots", "--plots"):
        import cloverpit.games.pit.sim.plots  # noqa: F401
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot use it as a folder: {reason(error)}") from None


def _draw_plots(
    game: GameInfo, rules: PitRules, plan: PitPlan, totals: PitTotals, args: Namespace
) -> int:
    from cloverpit.games.pit.sim import plots

    plans = item_plans(rules, PitPlan(director=plan.director))
    runs = min(args.runs, _MAX_PLOTTED_ITEM_RUNS)
    results, progress = simulate_with_progress(game, rules, plans, runs, args)
    charts = plots.of_runs(totals, f"{args.bot} bot, {args.policy} policy")
    if not progress.interrupted:
        charts["items"] = plots.of_items(rules, plans, results, f"{args.policy} policy")
    for name, chart in charts.items():
        path = args.plots / f"{name}.png"
        try:
            chart.savefig(path)
        except OSError as error:
            raise RunError(f"{path}: cannot write it: {reason(error)}") from None
        print(f"Wrote {path}", file=sys.stderr)
    return progress.exit_status
