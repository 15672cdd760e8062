"""python -m tools.balance.classic: Classic's choices, made by the situation or by habit.

`simulate`'s bots never cash out. These do, so a run scores the money that it leaves with, or 0.
"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from statistics import fmean, stdev
from typing import NamedTuple

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.pit.actions import Continue
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase, new_run
from cloverpit.core.store import Offer
from cloverpit.games.pit.bots import Bot
from cloverpit.games.pit.bots.planner import Planner, clear_chance
from cloverpit.games.pit.bots.view import Shopper, View, view_of
from cloverpit.mods.config import load_config
from cloverpit.sim.estimates import Z_95
from cloverpit.terminal.options import positive_int, user_path

SEED = "report"
RUNS = 200
TARGET = 0.15
_GOES_ON_ABOVE = 0.05  # found by trial; shopping adds much to the chance with nothing bought
_MAX_ROUNDS = 14


class Win(NamedTuple):
    money: int
    chance: float  # of clearing the next round


class _RerollsByHabit(Planner):
    def __init__(self, each_stock: int) -> None:
        super().__init__()
        self._each_stock = each_stock

    def rerolls(self, view: View) -> bool:
        listed = (view.rules.store.reroll_price or 0) * view.debt
        return (view.reroll_price or 0) <= listed * self._each_stock


class _BoostsByHabit(Planner):
    """A boost is an item that runs out. It buys nothing lasting but a quicker win."""

    def __init__(self, always: bool) -> None:
        super().__init__()
        self._always = always

    def pick(self, view: View) -> int | None:
        boosts = [slot for slot in view.affordable() if view.item(slot).spins and view.price(slot)]
        if boosts and self._always:
            return boosts[0]
        rest = (Offer(item, sold or at in boosts) for at, (item, sold) in enumerate(view.offers))
        return super().pick(view._replace(offers=tuple(rest)))


def wins_of(rules: PitRules, shopper: Shopper, seed: str) -> list[Win]:
    """A run that always continues. It shops the same until it leaves, whenever that would be."""
    machine, bot, wins = PitMachine(rules, new_run(rules, seed)), Bot(shopper), list[Win]()
    while not machine.state.is_over and len(wins) < _MAX_ROUNDS:
        has_won, action = machine.state.phase is Phase.WIN, bot.choose(machine)
        machine.apply(action)
        if has_won:
            chance = clear_chance(view_of(machine)) if action == Continue() else 0.0
            wins.append(Win(machine.state.money, chance))
    return wins


def by_chance(wins: Sequence[Win]) -> int:
    return next((win.money for win in wins if win.chance <= _GOES_ON_ABOVE), 0)


def after_round(number: int, wins: Sequence[Win]) -> int:
    return wins[number - 1].money if len(wins) >= number else 0


def study(rules: PitRules, runs: int = RUNS, seed: str = SEED) -> None:
    def play(shopper: Callable[[], Shopper]) -> list[list[Win]]:
        return [wins_of(rules, shopper(), f"{seed}/{number}") for number in range(runs)]

    def scores(shopper: Callable[[], Shopper]) -> list[int]:
        return [by_chance(wins) for wins in play(shopper)]

    planned = play(Planner)
    own = [by_chance(wins) for wins in planned]
    print(f"Classic: {runs:,} runs each. Target: {TARGET:.0%} more score than the best habit.\n")
    print("| Choice | By the situation | Best habit | Its score | Gain | Met |")
    print("|---|--:|---|--:|--:|---|")
    rounds = range(1, _MAX_ROUNDS + 1)
    leaving = {f"after round {n}": [after_round(n, wins) for wins in planned] for n in rounds}
    _print_row("When to cash out", own, leaving)
    rerolls = {"never": 0, "once for each stock": 1}
    _print_row(
        "When to reroll",
        own,
        {name: scores(partial(_RerollsByHabit, count)) for name, count in rerolls.items()},
    )
    boosts = {"never": False, "always": True}
    _print_row(
        "When to buy a boost, which saves spins",
        own,
        {name: scores(partial(_BoostsByHabit, always)) for name, always in boosts.items()},
    )
    print()


def _print_row(choice: str, own: Sequence[int], habits: Mapping[str, Sequence[int]]) -> None:
    """Both play the same seeds, so the margin is that of their differences."""
    name = max(habits, key=lambda habit: fmean(habits[habit]))
    habit = max(1.0, fmean(habits[name]))
    differences = [ours - theirs for ours, theirs in zip(own, habits[name], strict=True)]
    gain = fmean(differences) / habit
    margin = Z_95 * stdev(differences) / len(own) ** 0.5 / habit
    print(
        f"| {choice} | {fmean(own):,.0f} | {name} | {habit:,.0f} | {gain:+.0%} ± {margin:.0%} "
        f"| {'yes' if gain >= TARGET and gain > margin else 'NO'} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.balance.classic")
    parser.add_argument("--runs", type=positive_int, default=RUNS, help=f"(default: {RUNS})")
    parser.add_argument("--seed", default=SEED, help="use any other while tuning")
    parser.add_argument("--config", type=user_path, action="append", default=[], help="a mod")
    args = parser.parse_args()
    study(load_config(*args.config).game("pit").rules, max(2, args.runs), args.seed)


if __name__ == "__main__":
    main()
