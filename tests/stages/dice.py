"""A game whose every result is known: each roll scores the next of its faces, and costs a coin."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.fixed import Fixed
from cloverpit.core.machine import Outline, Refusal, Ruleset
from cloverpit.core.messages import msg
from cloverpit.core.schema import Count, Id, Ratio, Rule, RuleError
from cloverpit.core.stages.hooks import StageHooks
from cloverpit.core.stages.rules import Stage
from cloverpit.core.stored import expect_counts


class Start(Rule):
    coins: Count


class Purse(Rule):
    coins: Count
    most: Count
    interest: Annotated[Fixed, Ratio(0, 2)]


class DiceRules(Rule):
    faces: Annotated[tuple[int, ...], Field(min_length=1)]
    purse: Purse
    prizes: dict[Id, Count]
    stages: dict[Id, Stage[Start]] = Field({})


@dataclass
class DiceState:
    seed: str
    money: int
    score: int = 0
    spins_played: int = 0
    best_pay: int = 0
    ones: int = 0
    can_tap: bool = False

    @property
    def is_over(self):
        return not self.money


@dataclass(frozen=True)
class Roll:
    kind: Literal["roll"] = "roll"


@dataclass(frozen=True)
class Tap:
    """One more point, once after each 6."""

    kind: Literal["tap"] = "tap"


@dataclass
class DiceMachine:
    rules: DiceRules
    state: DiceState

    def check(self, action):
        return Refusal(msg("No.")) if action == Tap() and not self.state.can_tap else None

    def apply(self, action):
        state, pay = self.state, 1
        if action == Roll():
            pay = self.rules.faces[state.spins_played % len(self.rules.faces)]
            state.money, state.spins_played = state.money - 1, state.spins_played + 1
            state.ones += pay == 1
        state.score, state.can_tap = state.score + pay, pay == 6
        return [pay]


def set_start(rules, state, start):
    if start.coins > rules.purse.most:
        raise RuleError(("coins",), f"expected at most {rules.purse.most}")
    state.money = start.coins


def load_ruleset():
    return Ruleset(
        rules=DiceRules,
        state=DiceState,
        action=Roll | Tap,
        new_run=lambda rules, seed, setup: DiceState(seed, rules.purse.coins),
        machine=DiceMachine,
        check_state=lambda rules, state: expect_counts(state),
        outline=lambda machine: Outline(details={"ones": machine.state.ones}),
        stages=StageHooks(
            set_start=set_start,
            at_rest=lambda _: True,
            has_moves=lambda machine: machine.state.can_tap,
            pull=Roll,
            labels={},
        ),
    )


DICE = GameInfo(
    id="dice",
    machine="dice",
    name=msg("Dice"),
    blurb=msg("Loaded dice."),
    rules_file=Path(__file__).with_suffix(".yaml"),
    load_ruleset=load_ruleset,
    make_bot=lambda name, seed: None,
    has_stages=True,
)
