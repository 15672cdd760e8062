"""Measures Brick Heroes: python -m tools.balance.bricks. It fails if a target is missed."""

import argparse
import math
import statistics
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeAlias

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.bricks.actions import Collect, Pull
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.rules import MODIFIERS, BricksRules
from cloverpit.core.bricks.state import new_run
from cloverpit.core.machine import Bot
from cloverpit.games.bricks.bots.bots import HUMAN_ERROR_MS, GreedyBot, RandomBot
from cloverpit.games.bricks.bots.habits import OneHeroBot, OneModifierBot, OnePowerBot
from cloverpit.games.bricks.bots.planner import PlannerBot
from cloverpit.mods.config import load_config
from cloverpit.terminal.options import positive_int, user_path

MakeBot: TypeAlias = Callable[[str], Bot]

SEED = "reported"  # tune with --seed, so that no rule is fitted to the seeds that report it
RUNS = 30
CHOICES = (None, *MODIFIERS)
BLIND_MS = 100_000  # a timing error of many turns of the slowest reel
MIN_GAIN = 0.15  # of the planner over the best habit
MAX_BLIND_SHARE = 0.2  # of the planner's score
MIN_MODIFIER_SHARE = 0.03  # of the planner's spins
LATE_SCORE, LATE_SPINS = 2400, 48
MAX_SPINS = 2000


class Result(NamedTuple):
    score: float
    error: float  # the mean's standard error
    spins: float
    unfinished: int
    modifiers: Counter[str | None]
    heroes: Counter[str]  # won in the middle column

    def __str__(self) -> str:
        return f"{self.score:7,.0f} ±{self.error:4.0f}{self.spins:7.0f}"


class Runs(NamedTuple):
    rules: BricksRules
    each: int
    seed: str

    def play(self, make_bot: MakeBot, full: bool = False, late: bool = False) -> Result:
        """Whole runs. They may begin with a `full` purse, and `late` in a game."""
        rules, scores, spins, unfinished = self.rules, [], [], 0
        modifiers, heroes = Counter[str | None](), Counter[str]()
        for run in range(self.each):
            machine = BricksMachine(rules, new_run(rules, f"{self.seed} {run}"))
            state, bot = machine.state, make_bot(f"{self.seed} hand {run}")
            state.money = (full and rules.bets.most_coins) or state.money
            state.score, state.spins_played = late * LATE_SCORE, late * LATE_SPINS
            while not state.is_over and state.spins_played < MAX_SPINS:
                action = bot.choose(machine)
                if action == Pull():
                    modifiers[state.modifier] += 1
                elif action == Collect():
                    heroes.update(match.figure for match in machine.matches if not match.column)
                machine.apply(action)
            scores.append(state.score - late * LATE_SCORE)
            spins.append(state.spins_played - late * LATE_SPINS)
            unfinished += not state.is_over
        error = statistics.pstdev(scores) / math.sqrt(max(1, self.each - 1))
        return Result(
            statistics.fmean(scores), error, statistics.fmean(spins), unfinished, modifiers, heroes
        )

    def table(
        self, title: str, bots: dict[str, MakeBot], full: bool = False, late: bool = False
    ) -> dict[str, Result]:
        print(f"\n{title:52}{'score':>7}{'spins':>13}")
        results = {}
        for name, make_bot in bots.items():
            results[name] = self.play(make_bot, full, late)
            print(f"  {name:50}{results[name]}", flush=True)
        return results


def habits(rules: BricksRules) -> dict[str, dict[str, MakeBot]]:
    """For each choice, the planner with that one choice fixed."""
    picks: dict[str, Callable[[BricksMachine], str]] = {
        "the best paid in coins": lambda _: rules.ranked[0],
        "the one who pays most now": lambda run: run.richest_hero,
    }
    if rules.wanted:
        picks["the poster that runs out first"] = lambda run: (
            min(run.state.board, key=lambda poster: poster.spins).hero
        )
    places = {"never": None, "the oldest, at once": 0, "the newest, at once": -1}
    return {
        "hero": {name: partial(OneHeroBot, pick=pick) for name, pick in picks.items()},
        "modifier": _each_modifier(rules, HUMAN_ERROR_MS),
        "power": {name: partial(OnePowerBot, place=place) for name, place in places.items()},
    }


def _each_modifier(rules: BricksRules, error_ms: int) -> dict[str, MakeBot]:
    return {
        rules.modifier(name).name: partial(OneModifierBot, modifier=name, error_ms=error_ms)
        for name in CHOICES
    }


def blind_play(rules: BricksRules) -> dict[str, bool]:
    bets, returns = range(1, rules.bets.top_bet + 1), []
    print("Blind stops and the best nudges, exactly: the share of the stake that comes back")
    print(f"{'':12}{'at once':>9}{'in reach':>9}", *(f"{f'bet {bet}':>7}" for bet in bets))
    for modifier in map(rules.modifier, CHOICES):
        odds = [Outcomes(rules, modifier).blind(bet) for bet in bets]
        returns += [bet.share_back for bet in odds]
        chances = f"{float(odds[0].at_once):9.1%}{float(odds[0].in_reach):9.1%}"
        print(f"{modifier.name:12}{chances}", *(f"{float(bet.share_back):7.1%}" for bet in odds))
    return {"Blind play loses with every modifier and bet": max(returns) < 1}


def choices(runs: Runs, planner: Result) -> dict[str, bool]:
    targets = {}
    for choice, bots in habits(runs.rules).items():
        best = max(runs.table(f"Always the same {choice}", bots).values(), key=lambda r: r.score)
        gain, noise = planner.score - best.score, 2 * math.hypot(planner.error, best.error)
        target = (
            f"Choosing the {choice} scores {gain / best.score:.0%} ±{noise / best.score:.0%} more "
            f"than the best habit; target {MIN_GAIN:.0%}"
        )
        targets[target] = gain >= MIN_GAIN * best.score and gain > noise
    for title, counts in (("modifiers", planner.modifiers), ("heroes", planner.heroes)):
        shares = (f"{name} {count / counts.total():.0%}" for name, count in counts.most_common())
        print(f"\nThe planner's {title}:", ", ".join(shares))
    rarest = min(planner.modifiers[name] for name in MODIFIERS) / planner.modifiers.total()
    target = (
        f"The rarest modifier is best in {rarest:.0%} of spins; target {MIN_MODIFIER_SHARE:.0%}"
    )
    return targets | {target: rarest >= MIN_MODIFIER_SHARE}


def skill(runs: Runs, planner: Result) -> dict[str, bool]:
    blind_bots = _each_modifier(runs.rules, BLIND_MS) | {
        "any": partial(PlannerBot, error_ms=BLIND_MS)
    }
    blind = runs.table("Blind stops from a full purse", blind_bots, full=True)
    share = max(result.score for result in blind.values()) / planner.score
    hands: dict[str, MakeBot] = {
        f"{ms} ms": partial(PlannerBot, error_ms=ms) for ms in (HUMAN_ERROR_MS, 80)
    }
    title = f"From spin {LATE_SPINS}, score {LATE_SCORE:,} and a full purse"
    steady, shaky, unseen = runs.table(
        title, hands | {"blind": blind_bots["any"]}, full=True, late=True
    ).values()
    target = f"Blind stops score {share:.0%} of a skilled game; target under {MAX_BLIND_SHARE:.0%}"
    return {
        target: share < MAX_BLIND_SHARE,
        "Late in a game, better timing scores more, by two standard errors": all(
            better.score - worse.score > 2 * math.hypot(better.error, worse.error)
            for better, worse in ((steady, shaky), (shaky, unseen))
        ),
    }


def study(rules: BricksRules, count: int = RUNS, seed: str = SEED) -> bool:
    """Prints the tables, and returns whether every target is met."""
    runs, targets = Runs(rules, count, seed), blind_play(rules)
    bots: dict[str, MakeBot] = {"random": RandomBot, "greedy": GreedyBot, "planner": PlannerBot}
    bots["planner, 80 ms"] = partial(PlannerBot, error_ms=80)
    whole = runs.table(f"Whole runs, {count} each, off by {HUMAN_ERROR_MS} ms", bots)
    targets["Every run ends"] = not any(result.unfinished for result in whole.values())
    targets |= choices(runs, whole["planner"]) | skill(runs, whole["planner"])
    print()
    for target, met in targets.items():
        print("met   " if met else "MISSED", target)
    return all(targets.values())


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.balance.bricks", description=__doc__)
    parser.add_argument("--runs", type=positive_int, default=RUNS, help="for each player")
    parser.add_argument("--seed", default=SEED, help="use any other while tuning")
    parser.add_argument("--config", type=user_path, action="append", default=[], help="a mod")
    args = parser.parse_args()
    return 0 if study(load_config(*args.config).game("bricks").rules, args.runs, args.seed) else 1


if __name__ == "__main__":
    raise SystemExit(main())
