"""The steps of `cloverpit simulate` that a game's own version of it also takes."""

import json
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.schema import Rule
from cloverpit.sim.plan import Plan, TotalsT
from cloverpit.sim.progress import Progress
from cloverpit.sim.reports import Report
from cloverpit.sim.simulator import simulate
from cloverpit.sim.workers import available_cores
from cloverpit.terminal.output import print_table, say


def simulate_with_progress(
    game: GameInfo, rules: Rule, plans: Sequence[Plan[TotalsT]], runs: int, args: Namespace
) -> tuple[list[TotalsT], Progress]:
    jobs = args.jobs or available_cores()
    with Progress(runs * len(plans), "runs") as progress:
        results = simulate(game, rules, plans, args.seed, runs, jobs, progress.keep_going)
    print_timing(sum(totals.spins for totals in results), progress)
    return results, progress


def print_timing(spins: int, progress: Progress) -> None:
    if progress.interrupted:
        print("Stopped early. The figures are for the work that was finished.", file=sys.stderr)
    seconds = progress.seconds
    print(f"{spins:,} spins in {seconds:.1f} s, {spins / seconds:,.0f} a second", file=sys.stderr)


def print_report(report: Report, title: str, inputs: Mapping[str, object], as_json: bool) -> None:
    """The title is for people. In JSON, `inputs` takes its place."""
    if as_json:
        print(json.dumps({**inputs, **report.figures}), flush=True)
        return
    say(title)
    for table in report.tables:
        say()
        print_table(table)
    say()
    say("± is a 95% confidence interval.")
    sys.stdout.flush()
