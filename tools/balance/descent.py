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

from cloverpit.cli.options import positive_int, user_path
from cloverpit.core.descent.rules import DescentRules
from cloverpit.lab.descent.study import Conditions, Result, Study
from cloverpit.lab.workers import available_cores, share_out
from cloverpit.storage.config import load_config

Results: TypeAlias = dict[Conditions, dict[int, Result]]

PLANNER = Conditions()
NO_TRICKS = Conditions(tricks=False)
SIDE_GOES = Conditions(side_goes=True)
LEAST_FAMILY_RUNS = 20


def rows(rules: DescentRules, runs: int, others: int) -> dict[str, tuple[Conditions, int]]:
    """The side goes, the new profile and the other machines get fewer runs."""
    few, top = max(1, others // 10), len(rules.stakes)
    return {
        "random": (Conditions("random"), runs),
        "greedy": (Conditions("greedy"), runs),
        "planner": (PLANNER, runs),
        "planner, top stake": (Conditions(stake=top), others),
        "planner, no tricks": (NO_TRICKS, others),
        "planner, side goes": (SIDE_GOES, max(1, others // 4)),
        "planner, new profile": (Conditions(new_profile=True), few),
        **{
            f"planner, {machine.name}": (Conditions(machine=machine_id), few)
            for machine_id, machine in rules.machines.items()
            if machine_id != rules.first_machine
        },
    }


def measure(study: Study, wanted: dict[Conditions, int], jobs: int, log: Path | None) -> Results:
    results: Results = defaultdict(dict)
    key = hashlib.sha256((study.seed + study.rules_json).encode()).hexdigest()[:12]
    for line in log.read_text().splitlines() if log and log.exists() else ():
        its_key, conditions, number, result = json.loads(line)
        if its_key == key and number < wanted.get(conditions := Conditions(*conditions), 0):
            results[conditions][number] = Result(*result)
    tasks = [
        (conditions, number)
        for conditions, runs in wanted.items()
        for number in range(runs)
        if number not in results[conditions]
    ]
    # Rows advance together, so that a log that was cut short serves a smaller --runs.
    tasks.sort(key=lambda task: task[1] / wanted[task[0]])
    with closing(share_out(study, iter(tasks), jobs if tasks else 1)) as finished:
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
    for family, its in sorted(led.items()):
        print(f"{family:26}{len(its):6}  {_rate_text(its)}")
    good = sum(len(its) >= LEAST_FAMILY_RUNS and win_rate(its) >= 0.2 for its in led.values())
    return {f"6 or more families win a fifth of their runs: {good}": good >= 6}


def charm_report(rules: DescentRules, results: Sequence[Result]) -> dict[str, bool]:
    won = [result for result in results if result.won]
    shares, unhelpful = {}, []
    print(f"\n{'Charm':20}{'bought':>7}{'then won':>10}{'of winning shelves':>20}{'of income':>11}")
    for charm_id, charm in rules.charms.items():
        bought = [result for result in results if charm_id in result.income]
        shares[charm.name] = sum(charm_id in result.shelf for result in won) / max(1, len(won))
        income = [result.income[charm_id] / max(1, result.score) for result in bought] or [0]
        print(
            f"{charm.name:20}{len(bought):7}{win_rate(bought):10.0%}"
            f"{shares[charm.name]:20.1%}{statistics.mean(income):11.0%}"
        )
        if not win_rate(bought):
            unhelpful.append(charm.name)
    top = max(shares, key=shares.__getitem__)
    return {
        f"no charm is on 40% of winning shelves: {top}, {shares[top]:.1%}": shares[top] < 0.4,
        f"each charm is bought in a run that is won: all but {len(unhelpful)}": not unhelpful,
    }


def rate_targets(rates: dict[str, float]) -> dict[str, bool]:
    drop = rates["planner"] - rates["planner, no tricks"]
    return {
        "random wins under 2%": rates["random"] < 0.02,
        "greedy wins 10 to 30%": 0.1 <= rates["greedy"] <= 0.3,
        "planner wins 45 to 70%": 0.45 <= rates["planner"] <= 0.7,
        "and also with every side go at its cap": 0.45 <= rates["planner, side goes"] <= 0.7,
        "planner wins 5 to 20% at the top stake": 0.05 <= rates["planner, top stake"] <= 0.2,
        f"tricks are worth 15 points or more: {100 * drop:.0f}": drop >= 0.15,
    }


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance.descent", description=__doc__)
    parser.add_argument("--runs", type=positive_int, default=2000, help="for each bot")
    parser.add_argument("--others", type=positive_int, help="for the top stake and for no tricks")
    parser.add_argument("--seed", default="report", help="tune on another, to keep this one fresh")
    parser.add_argument("--jobs", type=positive_int, default=available_cores())
    parser.add_argument("--config", type=user_path, help="a folder that overrides the rules")
    parser.add_argument("--log", type=user_path, help="keeps each run, to go on after a stop")
    args = parser.parse_args()
    rules: DescentRules = load_config(args.config).game("descent").rules
    table = rows(rules, args.runs, args.others or args.runs)
    found = measure(
        Study(rules.model_dump_json(), args.seed), dict(table.values()), args.jobs, args.log
    )
    results = {name: [*found[conditions].values()] for name, (conditions, _) in table.items()}

    print(f"{'Bot':26}{'runs':>6}  {'wins (95%)':15}lost on floor 1, 2, ...")
    for name, its in results.items():
        print_row(name, its)
    if won := [result for result in results["planner"] if result.won]:
        spins, tricks, trades = (
            statistics.mean(getattr(result, key) for result in won)
            for key in ("spins", "tricks", "trades")
        )
        print(f"A won run has {spins:.0f} spins, {tricks:.0f} tricks and {trades:.0f} trades.")
    targets = rate_targets({name: win_rate(its) for name, its in results.items()})
    targets |= family_report(rules, results["planner"]) | charm_report(rules, results["planner"])
    print()
    for target, is_met in targets.items():
        print(f"{'met   ' if is_met else 'MISSED'} {target}")
    sys.exit(not all(targets.values()))


if __name__ == "__main__":
    main()
