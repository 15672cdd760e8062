"""Fruit Fair's `Ruleset`, for saves, replays and `cloverpit check`."""

from collections.abc import Iterator
from dataclasses import asdict

from cloverpit.core.fixed import ONE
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
            f"Bag {number}: {len(rules.bag(number))} symbols; three from it have a pair"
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
        *_describe_features(rules),
        *minigames.describe(rules.minigames),
    ]


def _describe_features(rules: FruitRules) -> Iterator[str]:
    if rules.closeness:
        yield f"Closeness picks the bag, and three {rules.closeness.best}s pick the best"
    if rules.betting:
        yield f"The bet, up to {rules.betting.most}, multiplies a minigame"
    for name, allowance in (("Holds", rules.holds), ("Nudges", rules.nudges)):
        if allowance:
            chances = ", ".join(f"{chance / ONE:.0%}" for chance in allowance.chances)
            yield f"{name}: {allowance.start} of {allowance.most}; offered by bag {chances}"
    if trail := rules.trail:
        squares = ", ".join(f"x{times}" for times in trail.squares)
        yield f"Trail: {squares}; below the top, a round is {rules.round_at(1) / 1000:g} s"
    if rules.dealing:
        yield f"Dealt from a bag: {', '.join(rules.games_at(1))}"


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
