"""Gem Roll's balance: the planner against fixed habits, and the Next pull sign's forecast.

Run it as `python -m tools.balance.gems [habits|forecast]`.
"""

import argparse
from collections import Counter
from math import hypot

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.gems.actions import Pull
from cloverpit.core.gems.board import GEMS
from cloverpit.core.gems.lamps import PAIR
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.outlook import BIG_WIN_OUT
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.state import new_run
from cloverpit.games.gems.bots import GemsBot, make_bot
from cloverpit.games.gems.bots.habits import HABITS
from cloverpit.games.gems.bots.planner import Planner
from cloverpit.mods.config import load_config
from cloverpit.sim.estimates import Estimate, mean_of_counts
from cloverpit.terminal.options import positive_int, user_path

SEED = "reported"  # tune with --seed, so that no rule is fitted to the seeds that report it
RUNS = 40
TURNS = 600
MIN_GAIN = 0.15


def _mean_score(rules: GemsRules, planner: Planner, seed: str, runs: int) -> Estimate:
    bot, scores = GemsBot(planner), Counter[int]()
    for number in range(runs):
        machine = GemsMachine(rules, new_run(rules, f"{seed}/{number}"))
        while not machine.state.is_over:
            machine.apply(bot.choose(machine))
        scores[machine.state.score] += 1
    return mean_of_counts(scores)


def _gain(ours: Estimate, theirs: Estimate) -> Estimate:
    ratio = ours.mean / theirs.mean
    margin = ratio * hypot((ours.margin or 0) / ours.mean, (theirs.margin or 0) / theirs.mean)
    return Estimate(ratio - 1, margin)


def study(rules: GemsRules, runs: int = RUNS, seed: str = SEED) -> bool:
    """Prints each habit's row, and returns whether the planner beats them all by enough."""
    planner = _mean_score(rules, Planner(), seed, runs)
    print(
        f"Gem Roll: {runs} games each. `planner` scores {planner.text(',.0f')}. Target: "
        f"{MIN_GAIN:.0%} more than each habit, and beyond noise.\n"
    )
    print("| Choice | Fixed habit | Mean score | `planner` gains | Met |\n|---|---|---|---|---|")
    all_met = True
    for choice, habits in HABITS.items():
        for name, habit in habits.items():
            score = _mean_score(rules, habit, seed, runs)
            gain = _gain(planner, score)
            is_met = gain.mean >= max(MIN_GAIN, gain.margin or 0)
            all_met &= is_met
            cells = choice, name, score.text(",.0f"), gain.text("+.0%"), "yes" if is_met else "NO"
            print(f"| {' | '.join(cells)} |", flush=True)
    print()
    return all_met


def turn_score(rules: GemsRules, colours_out: int, turns: int, seed: str = SEED) -> Estimate:
    """Of a turn with no bonus in which every line is rolled, the likeliest match first."""
    scores, bot = Counter[int](), make_bot("greedy", seed)
    for number in range(turns):
        machine = GemsMachine(rules, new_run(rules, f"{seed}/{colours_out}/{number}"))
        machine.state.lamps = tuple(PAIR * (at < colours_out) for at in range(len(GEMS)))
        machine.apply(Pull())
        while machine.state.arrows:
            machine.apply(bot.choose(machine))
        scores[machine.state.score] += 1
    return mean_of_counts(scores)


def _print_forecast(rules: GemsRules, turns: int, seed: str) -> None:
    means = [turn_score(rules, out, turns, seed) for out in range(BIG_WIN_OUT)]
    print(f"A turn with none to three colours out: {'; '.join(m.text(',.0f') for m in means)}")
    print(f"forecast: {[round(mean.mean / rules.scoring.gem) for mean in means]}")


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance.gems")
    add = parser.add_argument
    add("study", nargs="?", choices=["habits", "forecast"], default="habits")
    add("--runs", type=positive_int, help=f"(default: {RUNS} games, or {TURNS} turns)")
    add("--seed", default=SEED, help="use any other while tuning")
    add("--config", type=user_path, action="append", default=[], help="a mod")
    args = parser.parse_args()
    rules = load_config(*args.config).game("gems").rules
    if args.study == "forecast":
        _print_forecast(rules, args.runs or TURNS, args.seed)
    else:
        study(rules, args.runs or RUNS, args.seed)


if __name__ == "__main__":
    main()
