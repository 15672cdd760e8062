"""Measures Descent: python -m tools.balance.descent. It fails if a target is missed."""

import argparse
import hashlib
import json
import math
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

from cloverpit.core.descent.rules import DescentRules
from cloverpit.games.descent.bots.study import Conditions, Result, Start, Study
from cloverpit.mods.config import load_config
from cloverpit.sim.estimates import Z_95
from cloverpit.sim.workers import available_cores, map_unordered
from cloverpit.terminal.options import positive_int, user_path
from tools.balance.descent_career import career_report, challenge_report, stake_report
from tools.balance.descent_charms import charm_report, measure_gains
from tools.balance.descent_shape import door_report, shape_report

Results: TypeAlias = dict[Conditions, dict[int, Result]]

MIN_FAMILY_RUNS = 20
WIN_RATES = {
    "random": (0, 0.02),
    "greedy": (0.1, 0.3),
    "planner": (0.45, 0.7),
    "top-stake": (0.03, 0.15),
    "side-goes": (0.45, 0.7),
    "new-profile": (0.45, 0.7),
}
# Each row in which the planner drops a skill, with the skill and the points that it must cost.
LAPSES = {
    "careless-edits": ("edits_well", 15),
    "biggest-trick": ("plans_tricks", 5),
    "random-doors": ("chooses_doors", 5),
    "ignores-bosses": ("heeds_bosses", 5),
}


MACHINE_WINS = 0.35, 0.75


def rows(rules: DescentRules, runs: int, others: int) -> dict[str, tuple[Conditions, int]]:
    """The planner plays all but the first two. The last ones get fewer runs."""
    return {
        "random": (Conditions("random"), runs),
        "greedy": (Conditions("greedy"), runs),
        "planner": (Conditions(), runs),
        "top-stake": (Conditions(stake=len(rules.stakes)), others),
        **{name: (Conditions(lapse=skill), others) for name, (skill, _) in LAPSES.items()},
        "new-profile": (Conditions(new_profile=True), max(1, others // 2)),
        "side-goes": (Conditions(side_goes=True), max(1, others // 4)),
        **{
            machine: (Conditions(machine=machine), max(1, others // 4))
            for machine in rules.machines
            if machine != rules.first_machine
        },
        **{
            f"stake-{stake}": (Conditions(stake=stake), max(1, others // 2))
            for stake in range(2, len(rules.stakes))
        },
    }


def measure(study: Study, wanted: dict[Conditions, int], jobs: int, log: Path | None) -> Results:
    results: Results = defaultdict(dict)
    key = hashlib.sha256((study.seed + study.rules_json).encode()).hexdigest()[:12]
    for line in log.read_text().splitlines() if log and log.exists() else ():
        logged_key, conditions, number, result = json.loads(line)
        if logged_key == key and number < wanted.get(conditions := Conditions(*conditions), 0):
            *figures, starts = result
            results[conditions][number] = Result._make([*figures, [*map(Start._make, starts)]])
    tasks = [
        (conditions, number)
        for conditions, runs in wanted.items()
        for number in range(runs)
        if number not in results[conditions]
    ]
    # Rows advance together, so that a log that was cut short serves a smaller --runs.
    tasks.sort(key=lambda task: task[1] / wanted[task[0]])
    with closing(map_unordered(study.run, iter(tasks), jobs if tasks else 1)) as finished:
        for conditions, number, result in filter(None, finished):
            results[conditions][number] = result
            if log:
                with log.open("a") as file:
                    print(json.dumps([key, conditions, number, result]), file=file)
    return results


def win_rate(results: Sequence[Result]) -> float:
    return sum(result.won for result in results) / max(1, len(results))


def _rate_text(results: Sequence[Result]) -> str:
    rate = win_rate(results)
    return f"{rate:6.1%} ± {196 * math.sqrt(rate * (1 - rate) / max(1, len(results))):3.1f}"


def print_row(name: str, results: Sequence[Result]) -> None:
    ended = Counter(result.floors + 1 for result in results if not result.won)
    lost = " ".join(
        f"{ended[at] / len(results):4.0%}" for at in range(1, max(ended, default=0) + 1)
    )
    print(f"{name:26}{len(results):6}  {_rate_text(results)}   {lost}")


def leading_families(rules: DescentRules, result: Result) -> Iterator[str]:
    """Those with the most charms on the last shelf, if that is two or more."""
    sizes = Counter(rules.charms[charm].family for charm in result.shelf)
    return (family for family, size in sizes.items() if size == max(2, *sizes.values()))


def family_report(rules: DescentRules, results: Sequence[Result]) -> dict[str, bool]:
    led = defaultdict(list)
    for result in results:
        for family in leading_families(rules, result):
            led[family].append(result)
    print(f"\n{'Leading family':26}{'runs':>6}  wins")
    for family, runs in sorted(led.items()):
        print(f"{family:26}{len(runs):6}  {_rate_text(runs)}")
    good = sum(len(runs) >= MIN_FAMILY_RUNS and win_rate(runs) >= 0.2 for runs in led.values())
    return {f"8 or more families win a fifth of their runs: {good}": good >= 8}


def rate_targets(rules: DescentRules, results: dict[str, list[Result]]) -> dict[str, bool]:
    """For the rows that were measured. A lapse is compared with the planner on the same seeds."""
    targets = {
        f"{name} wins {100 * least:.0f} to {most:.0%}": least <= win_rate(results[name]) <= most
        for name, (least, most) in (WIN_RATES | dict.fromkeys(rules.machines, MACHINE_WINS)).items()
        if name in results
    }
    for name, (_, points) in LAPSES.items():
        pairs = zip(results.get("planner", ()), results.get(name, ()), strict=False)
        if len(drops := [100 * (plain.won - lapsed.won) for plain, lapsed in pairs]) > 1:
            drop, margin = (
                statistics.mean(drops),
                Z_95 * statistics.stdev(drops) / len(drops) ** 0.5,
            )
            targets[f"{name} costs {points} points: {drop:.1f} ± {margin:.1f}"] = drop >= points
    return targets


def print_length(results: Sequence[Result]) -> None:
    if won := [result for result in results if result.won]:
        spins, tricks, trades, edits = (
            statistics.mean(getattr(result, key) for result in won)
            for key in ("spins", "tricks", "trades", "edits")
        )
        print(
            f"A won run has {spins:.0f} spins, {tricks:.0f} tricks, {trades:.0f} trades "
            f"and {edits:.0f} edits."
        )


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance.descent", description=__doc__)
    parser.add_argument("--runs", type=positive_int, default=1000, help="for each bot")
    parser.add_argument("--others", type=positive_int, help="for the top stake and each lapse")
    parser.add_argument("--row", action="append", help="only this one; may be given again")
    parser.add_argument("--pairs", type=positive_int, default=100, help="of replays for each charm")
    parser.add_argument("--careers", type=positive_int, default=3, help="for each of two bots")
    parser.add_argument("--seed", default="report", help="tune on another, to keep this one fresh")
    parser.add_argument("--jobs", type=positive_int, default=available_cores())
    parser.add_argument("--config", type=user_path, action="append", default=[], help="a mod")
    parser.add_argument("--log", type=user_path, help="keeps each run, to go on after a stop")
    args = parser.parse_args()
    rules: DescentRules = load_config(*args.config).game("descent").rules
    table = rows(rules, args.runs, args.others or args.runs)
    if not table.keys() >= set(args.row or ()):
        parser.error(f"--row: expected one of: {', '.join(table)}")
    table = {name: table[name] for name in args.row or table}
    study = Study(rules.model_dump_json(), args.seed)
    found = measure(study, dict(table.values()), args.jobs, args.log)
    results = {
        name: [found[conditions][number] for number in range(runs)]
        for name, (conditions, runs) in table.items()
    }

    print(f"{'Row':26}{'runs':>6}  {'wins (95%)':15}lost on floor 1, 2, ...")
    for name, runs in results.items():
        print_row(name, runs)
    targets = rate_targets(rules, results)
    if planned := results.get("planner"):
        print_length(planned)
        targets |= shape_report(rules, planned)
        gains = measure_gains(study, planned, args.pairs, args.jobs)
        targets |= family_report(rules, planned) | charm_report(rules, planned, gains)
    if planned := results.get("side-goes"):
        targets |= door_report(planned)
    if not args.row:
        stakes = (found[Conditions(stake=stake + 1)] for stake in range(len(rules.stakes)))
        targets |= stake_report([[runs[at] for at in sorted(runs)] for runs in stakes])
        targets |= challenge_report(study, rules.challenges, args.jobs)
        targets |= career_report(study, args.careers, args.jobs)
    print()
    for target, is_met in targets.items():
        print(f"{'met   ' if is_met else 'MISSED'} {target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
