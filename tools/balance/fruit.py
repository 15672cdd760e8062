"""Fruit Fair's balance: how long each kind of player lasts, and that even a perfect one ends.

Run it as `python -m tools.balance.fruit`.
"""

import argparse
from collections import Counter
from itertools import product
from statistics import mean, median

from cloverpit.core.fruit.actions import Action, Pull, SetBet, StopReel
from cloverpit.core.fruit.bags import deal
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import EndMinigame, Fate, Minigame, MinigameState, Settle
from cloverpit.core.fruit.pays import opens_minigame, prize_of
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.fruit.state import Ending, FruitState, Phase, new_run
from cloverpit.core.machine import Bot
from cloverpit.games.fruit.bots import make_bot
from cloverpit.games.fruit.bots.slot import STRATEGIES
from cloverpit.mods.config import built_in_rules


class Perfect:
    """Better than any person: it sees the order of every bag, and wins every top prize."""

    def __init__(self) -> None:
        self._plan: list[Action] = []

    def choose(self, machine: FruitMachine) -> Action:
        rules, state = machine.rules, machine.state
        if state.minigame:
            return _perfect_move(rules, state.minigame)
        if state.phase is Phase.BETTING and not self._plan:
            choices = product(range(NUMBERS), repeat=REELS)
            (times, _), numbers = max(
                (_predict(rules, state, choice), choice) for choice in choices
            )
            steps = (NUMBERS * reel + number for reel, number in enumerate(numbers))
            stops = (StopReel(step * rules.pins.step_ms) for step in steps)
            self._plan = [SetBet(state.money if times else 1), Pull(), *stops]
        return self._plan.pop(0)


def _predict(rules: FruitRules, state: FruitState, numbers: tuple[int, ...]) -> tuple[int, bool]:
    """The least that these stops would pay for a bet of 1, and whether they open a minigame."""
    line = [
        deal(rules, state.seed, number, state.drawn[number] + numbers[:reel].count(number))
        for reel, number in enumerate(numbers)
    ]
    return prize_of(rules, line)[1].start, opens_minigame(line)


def _perfect_move(rules: FruitRules, state: MinigameState) -> Action:
    minigame = Minigame(rules.minigames, state)
    if state.score < rules.rewards[-1].points:
        for drop in minigame.schedule.drops[max(state.settled, default=-1) + 1 :]:
            settles = (Settle(drop.tick, drop.number, fate) for fate in Fate)
            if minigame.points(best := max(settles, key=minigame.points)) > 0:
                return best
    return EndMinigame(state.tick)


def _play(rules: FruitRules, player: str, seed: str) -> FruitState:
    machine = FruitMachine(rules, new_run(rules, seed))
    bot: Bot = Perfect() if player == "perfect" else make_bot(player, seed)
    while not machine.state.is_over:
        machine.apply(bot.choose(machine))
    return machine.state


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Fruit Fair's balance.")
    parser.add_argument("--runs", type=int, default=200, help="for each bot (default: 200)")
    parser.add_argument("--perfect-runs", type=int, default=20, help="(default: 20)")
    options, rules = parser.parse_args(), built_in_rules("fruit")
    print("| Player | Runs | Mean score | Minigames | Spins, median and most | Broke | Closed |")
    print("|---|---|---|---|---|---|---|")
    for player, runs in (
        dict.fromkeys(STRATEGIES, options.runs) | {"perfect": options.perfect_runs}
    ).items():
        ends = [_play(rules, player, f"balance/{number}") for number in range(runs)]
        spins, endings = [end.spins_played for end in ends], Counter(end.ending for end in ends)
        print(
            f"| `{player}` | {runs} | {mean(end.score for end in ends):,.0f}"
            f" | {mean(end.minigames_played for end in ends):.1f} | {median(spins):g}, {max(spins)}"
            f" | {endings[Ending.OUT_OF_CREDITS]} | {endings[Ending.CLOSING_TIME]} |"
        )


if __name__ == "__main__":
    main()
