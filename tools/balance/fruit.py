"""Fruit Fair's balance: that stops matter, and that each choice depends on the situation.

Run it as `python -m tools.balance.fruit`.
"""

import argparse
from collections.abc import Callable, Iterable
from functools import partial
from math import sqrt
from statistics import fmean, median, stdev

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import EndMinigame
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.state import Ending, FruitState, new_run
from cloverpit.games.fruit.bots import make_bot, make_planner
from cloverpit.games.fruit.bots.outlook import Habits
from cloverpit.games.fruit.bots.slot import FruitBot
from cloverpit.games.fruit.bots.stops import Hand
from cloverpit.mods.config import load_config
from cloverpit.terminal.options import positive_int, user_path

SEED = "reported"  # tune with --seed
RUNS = 300
MIN_GAIN_BY_STOPS, MIN_GAIN_BY_CHOICE = 1.5, 1.15
_TRIAL_SHARE = 6  # the best habit is picked on this many times fewer runs, from seeds of their own

Player = Callable[[str], FruitBot]


def habits_by_choice(rules: FruitRules) -> dict[str, dict[str, Habits]]:
    choices = {}
    if rules.betting:
        bets = sorted({min(bet, rules.betting.most) for bet in (1, 2, 3, 5, 7, 10)})
        choices["The bet"] = {f"always {bet}": Habits(bet=bet) for bet in bets}
    if rules.holds:
        choices["Holds"] = {"never": Habits(holds=False), "every pair": Habits(holds=True)}
    if rules.nudges:
        choices["Nudges"] = {"never": Habits(nudges=False), "every one": Habits(nudges=True)}
    if rules.trail:
        squares = range(1, rules.trail.top + 1)
        choices["The trail"] = {f"collect on {at}": Habits(collect_at=at) for at in squares}
    return choices


def play(rules: FruitRules, player: Player, seed: str) -> FruitState:
    """A bot draws each minigame's score. Entering it at once is several times faster than hits."""
    machine, bot = FruitMachine(rules, new_run(rules, seed)), player(seed)
    while not machine.state.is_over:
        if minigame := machine.state.minigame:
            minigame.score = bot.player.draw_score(rules.minigames, minigame)
            machine.apply(EndMinigame(0))
        else:
            machine.apply(bot.choose(machine))
    return machine.state


def _scores(rules: FruitRules, player: Player, seeds: Iterable[str]) -> list[int]:
    return [play(rules, player, seed).score for seed in seeds]


def _ratio(ours: list[int], theirs: list[int]) -> tuple[float, float]:
    """Of the means of two players on the same seeds, and half its 95% interval."""
    base = fmean(theirs) or 1
    ratio = fmean(ours) / base
    residuals = [one - ratio * other for one, other in zip(ours, theirs, strict=True)]
    return ratio, 1.96 * stdev(residuals) / sqrt(len(ours)) / base


def study(rules: FruitRules, runs: int = RUNS, seed: str = SEED) -> bool:
    """Prints the bots and the rows of the balance table. Returns whether each target is met."""
    seeds = [f"{seed}/{number}" for number in range(runs)]
    trials = [f"{seed}/trial/{number}" for number in range(max(1, runs // _TRIAL_SHARE))]
    print(f"Fruit Fair: {runs} games each.\n")
    print("| Bot | Mean score | Median | Minigames | Spins | Out of credits |")
    print("|---|---|---|---|---|---|")
    for name in ("random", "greedy", "planner"):
        ends = [play(rules, partial(make_bot, name), seed) for seed in seeds]
        planned = [end.score for end in ends]
        print(
            f"| `{name}` | {fmean(planned):,.0f} | {median(planned):,.0f}"
            f" | {fmean(end.minigames_played for end in ends):.1f}"
            f" | {fmean(end.spins_played for end in ends):.1f}"
            f" | {fmean(end.ending is Ending.OUT_OF_CREDITS for end in ends):.0%} |"
        )
    print(
        "\n| `planner` against itself with | Its score, times | Target | Met |\n|---|---|---|---|"
    )

    def row(name: str, rival: Player, target: float) -> bool:
        ratio, noise = _ratio(planned, _scores(rules, rival, seeds))
        is_met = ratio >= target and ratio - noise > 1
        verdict = "yes" if is_met else "NO"
        print(f"| {name} | {ratio:.2f} ± {noise:.2f} | {target} | {verdict} |", flush=True)
        return is_met

    met = [row("No stops", partial(make_planner, hand=Hand(None)), MIN_GAIN_BY_STOPS)]
    for choice, habits in habits_by_choice(rules).items():
        rivals = {name: partial(make_planner, habits=habit) for name, habit in habits.items()}
        _, best = max((sum(_scores(rules, rival, trials)), name) for name, rival in rivals.items())
        met.append(row(f"{choice}: the best habit, {best}", rivals[best], MIN_GAIN_BY_CHOICE))
    print()
    return all(met)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Fruit Fair's balance.")
    add = parser.add_argument
    add("--runs", type=positive_int, default=RUNS, help=f"for each bot (default: {RUNS})")
    add("--seed", default=SEED, help="use any other while tuning")
    add("--config", type=user_path, action="append", default=[], help="a mod")
    args = parser.parse_args()
    study(load_config(*args.config).game("fruit").rules, max(2, args.runs), args.seed)


if __name__ == "__main__":
    main()
