"""Fruit Fair's `Ruleset`, for saves, replays and `cloverpit check`."""

from dataclasses import asdict

from cloverpit.core.fruit import minigames
from cloverpit.core.fruit.actions import Action
from cloverpit.core.fruit.consistency import check_state
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.pays import odds
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.fruit.stages import STAGE_HOOKS
from cloverpit.core.fruit.state import FruitState, new_run
from cloverpit.core.machine import Outline, Ruleset


def _outline(machine: FruitMachine) -> Outline:
    state = machine.state
    return Outline(details={"minigames": state.minigames_played, **asdict(state.tally)})


def _describe(rules: FruitRules) -> list[str]:
    lines = [f"Symbols: {', '.join(symbol.name for symbol in rules.symbols.values())}"]
    for number in range(NUMBERS):
        chances = odds(rules, [number] * REELS)
        lines.append(
            f"Bag {number}: {len(rules.bag(number))} symbols; three from it open a minigame"
            f" {float(chances.minigame):.1%} of the time, and return {float(chances.mean_pay):.1%}"
        )
    rewards = (
        f"{reward.credits} and x{reward.multiplier} from {reward.points}"
        for reward in rules.rewards
    )
    return [
        *lines,
        f"Start: {rules.starting_credits} credits; the fair closes after spin {rules.closing_spin}",
        f"Rewards: {', '.join(rewards)}",
        *minigames.describe(rules.minigames),
    ]


RULESET = Ruleset(
    rules=FruitRules,
    state=FruitState,
    action=Action,
    new_run=lambda rules, seed, _setup: new_run(rules, seed),
    machine=FruitMachine,
    check_state=check_state,
    outline=_outline,
    describe=_describe,
    stages=STAGE_HOOKS,
)
