"""Measures Brick Heroes: python -m tools.balance.bricks. It fails if a target is missed."""

import argparse
import math
import statistics
from collections.abc import Iterator

from cloverpit.core.bricks.actions import Collect
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.rules import MODIFIERS, BricksRules
from cloverpit.core.bricks.state import new_run
from cloverpit.core.fixed import ONE
from cloverpit.games.bricks.bots import make_bot
from cloverpit.games.bricks.bots.bots import HUMAN_ERROR_MS, GreedyBot, PlannerBot, RandomBot
from cloverpit.mods.config import load_config
from cloverpit.terminal.options import positive_int, user_path

CHOICES = (None, *MODIFIERS)
LEVELS = (0, 7, 11, 13, 17)
ERRORS_MS = (10, 80, 160)
MAX_SPINS = 20_000


class LoyalBot(PlannerBot):
    """Always takes one modifier and the top bet, and aims as well as they allow."""

    def __init__(self, seed: str, modifier: str | None) -> None:
        super().__init__(seed)
        self._modifier = modifier

    def _terms(self, machine: BricksMachine) -> tuple[str | None, int]:
        return self._modifier, machine.rules.bets.top_bet


def play_spin(machine: BricksMachine, bot: GreedyBot | RandomBot) -> None:
    action = None
    while action != Collect():
        action = bot.choose(machine)
        machine.apply(action)


def gains(rules: BricksRules, modifier: str | None, level: int, spins: int) -> Iterator[int]:
    """What each spin wins less what it costs, with the speed held at one level."""
    rules = rules.model_copy(update={"bets": rules.bets.model_copy(update={"most_coins": None})})
    machine = BricksMachine(rules, new_run(rules, f"level {level}"))
    bot, bankroll = LoyalBot(f"hand {level}", modifier), 10**7
    for _ in range(spins):
        machine.state.money, machine.state.score = bankroll, level * rules.speed.level_score
        play_spin(machine, bot)
        yield machine.state.money - bankroll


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


def modifiers(rules: BricksRules, spins: int) -> dict[str, bool]:
    print(f"\nCoins gained a spin, off by {HUMAN_ERROR_MS} ms at the top bet; {spins:,} spins each")
    print(f"{'level':>5}{'parts/s':>9}", *(f"{rules.modifier(name).name:>13}" for name in CHOICES))
    clear_winners, gains_at_first = set(), False
    for level in LEVELS:
        samples = {name: list(gains(rules, name, level, spins)) for name in CHOICES}
        means = {name: statistics.fmean(sample) for name, sample in samples.items()}
        errors = {
            name: statistics.pstdev(sample) / math.sqrt(spins) for name, sample in samples.items()
        }
        best, second = sorted(CHOICES, key=lambda name: -means[name])[:2]
        if means[best] - means[second] > 2 * math.hypot(errors[best], errors[second]):
            clear_winners.add(best)
        gains_at_first |= level == 0 and means[None] > 2 * errors[None]
        speed = rules.speed.at(level * rules.speed.level_score) / ONE
        cells = (f"{means[name]:6.2f} ±{errors[name]:4.2f}{' *'[name == best]}" for name in CHOICES)
        print(f"{level + 1:5}{speed:9.1f}", *cells)
    return {
        f"A hand that is off by {HUMAN_ERROR_MS} ms gains at the starting speed": gains_at_first,
        "Each modifier is best at some speed, by two standard errors": clear_winners
        >= {*MODIFIERS},
    }


def whole_runs(rules: BricksRules, runs: int) -> dict[str, bool]:
    print(f"\nWhole runs, {runs:,} each")
    print(f"{'':16}{'mean score':>11}{'mean spins':>11}{'most spins':>11}{'unfinished':>11}")
    players = [(name, HUMAN_ERROR_MS) for name in ("random", "greedy", "planner")]
    unfinished = 0
    for name, error in players + [("planner", error) for error in ERRORS_MS]:
        ends = []
        for run in range(runs):
            machine, seed = BricksMachine(rules, new_run(rules, f"run {run}")), f"hand {run}"
            bot = PlannerBot(seed, error) if name == "planner" else make_bot(name, seed)
            while not machine.state.is_over and machine.state.spins_played < MAX_SPINS:
                play_spin(machine, bot)
            ends.append(machine.state)
        spins, still_going = (
            [end.spins_played for end in ends],
            sum(not end.is_over for end in ends),
        )
        unfinished += still_going
        label = name if name == "random" else f"{name}, {error} ms"
        score = statistics.fmean(end.score for end in ends)
        print(
            f"{label:16}{score:11.0f}{statistics.fmean(spins):11.0f}{max(spins):11}{still_going:11}"
        )
    return {"Every run ends": not unfinished}


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.balance.bricks", description=__doc__)
    parser.add_argument("--spins", type=positive_int, default=3000, help="for each modifier")
    parser.add_argument("--runs", type=positive_int, default=100, help="for each player")
    parser.add_argument("--config", type=user_path, help="a folder that overrides the rules")
    args = parser.parse_args()
    rules = load_config(args.config).game("bricks").rules
    targets = blind_play(rules) | modifiers(rules, args.spins) | whole_runs(rules, args.runs)
    print()
    for target, met in targets.items():
        print("met   " if met else "MISSED", target)
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    raise SystemExit(main())
