"""A sixth game, outside the package: three tosses of a coin."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from cloverpit.core import rng
from cloverpit.core.catalogue import GameInfo
from cloverpit.core.machine import Refusal, Ruleset
from cloverpit.core.messages import msg
from cloverpit.core.schema import Rule
from cloverpit.core.stored import expect_counts


class CoinRules(Rule):
    tosses: int
    heads: int
    tails: int


@dataclass
class CoinState:
    seed: str
    money: int
    score: int = 0
    spins_played: int = 0
    best_pay: int = 0

    @property
    def is_over(self):
        return not self.money


@dataclass(frozen=True)
class Toss:
    kind: Literal["toss"] = "toss"


@dataclass
class CoinMachine:
    rules: CoinRules
    state: CoinState

    def check(self, action):
        return Refusal(msg("No coins are left.")) if self.state.is_over else None

    def apply(self, action):
        state = self.state
        (word,) = rng.words(state.seed, "coin", state.spins_played, 1)
        pay = self.rules.heads if rng.below(2, word) else self.rules.tails
        state.money, state.spins_played = state.money - 1, state.spins_played + 1
        state.score, state.best_pay = state.score + pay, max(state.best_pay, pay)
        return [pay]


class Tosser:
    def choose(self, machine):
        return Toss()


def load_ruleset():
    return Ruleset(
        rules=CoinRules,
        state=CoinState,
        action=Toss,
        new_run=lambda rules, seed, setup: CoinState(seed, rules.tosses),
        machine=CoinMachine,
        check_state=lambda rules, state: expect_counts(state),
        describe=lambda rules: [f"Heads pays {rules.heads}"],
    )


def make_bot(name, seed):
    return Tosser()


COIN = GameInfo(
    id="coin",
    machine="coin",
    name=msg("Coin Toss"),
    blurb=msg("Heads or tails."),
    rules_file=Path(__file__).with_suffix(".yaml"),
    load_ruleset=load_ruleset,
    make_bot=make_bot,
)
