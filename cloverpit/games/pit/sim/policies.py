"""The policies that the trained agent is measured against."""

from itertools import product
from random import Random

from cloverpit.core.pit.agent import CHOICES, decision_from
from cloverpit.core.pit.director import Decision, Observation


class ConstantPolicy:
    def __init__(self, decision: Decision) -> None:
        self._decision = decision

    def decide(self, observation: Observation) -> Decision:
        return self._decision


class RandomPolicy:
    def __init__(self, seed: str) -> None:
        self._chance = Random(seed).random

    def decide(self, observation: Observation) -> Decision:
        return decision_from([int(self._chance() * count) for count in CHOICES])


def every_decision() -> list[Decision]:
    return [decision_from(choices) for choices in product(*map(range, CHOICES))]
