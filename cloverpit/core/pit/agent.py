"""The trained director: a small network in whole numbers, so every computer decides alike."""

from collections.abc import Sequence
from typing import Annotated, Self

import numpy as np
from pydantic import Field, StrictInt, model_validator

from cloverpit.core.fixed import ONE
from cloverpit.core.pit.director import Decision, Help, Move, Observation
from cloverpit.core.schema import Rule, RuleError

UNIT_BITS = 10
UNIT = 1 << UNIT_BITS  # 1.0, in features, weights and biases alike
FEATURE_LIMIT = 8 * UNIT
WEIGHT_LIMIT = 32 * UNIT
CHOICES = (len(Move), len(Move), len(Move), len(Move), len(Help), 2)  # for each part of a Decision

# With these limits, no sum in a network of three layers can overflow 64 bits.
Weight = Annotated[StrictInt, Field(ge=-WEIGHT_LIMIT, le=WEIGHT_LIMIT)]
Weights = Annotated[tuple[Weight, ...], Field(min_length=1, max_length=256)]


class Layer(Rule):
    weights: Annotated[tuple[Weights, ...], Field(min_length=1, max_length=256)]  # one row a unit
    biases: Weights


class PolicyData(Rule):
    layers: Annotated[tuple[Layer, ...], Field(min_length=1, max_length=3)]

    @model_validator(mode="after")
    def _layers_fit(self) -> Self:
        inputs = len(Observation._fields)
        for at, layer in enumerate(self.layers):
            if any(len(row) != inputs for row in layer.weights):
                raise RuleError(("layers", at, "weights"), f"expected rows of {inputs} weights")
            inputs = len(layer.weights)
            if len(layer.biases) != inputs:
                raise RuleError(("layers", at, "biases"), f"expected {inputs}, one for each row")
        if inputs != sum(CHOICES):
            path = ("layers", len(self.layers) - 1, "weights")
            raise RuleError(path, f"expected {sum(CHOICES)} rows, one for each choice")
        return self


def features(observation: Observation) -> list[int]:
    """The eight observations, each brought to within a few UNITs of zero at any size of run."""
    scaled = (
        2 * (_log2(observation.bankroll) - 10 * UNIT),
        observation.win_streak * UNIT // 8,
        observation.loss_streak * UNIT // 4,
        observation.seconds * UNIT // 60 - UNIT,
        observation.free_spins * UNIT // 3,
        _log2(observation.mean_recent_pay // ONE) - 6 * UNIT,
        2 * observation.difficulty * UNIT // ONE - UNIT,
        2 * observation.luck * UNIT // ONE,
    )
    return [
        value if abs(value) < FEATURE_LIMIT else FEATURE_LIMIT if value > 0 else -FEATURE_LIMIT
        for value in scaled
    ]


def _log2(amount: int) -> int:
    """Exact at powers of two, and a straight line between them."""
    power = max(1, amount).bit_length() - 1
    return power * UNIT + (max(1, amount) * UNIT >> power) - UNIT


def decision_from(choices: Sequence[int]) -> Decision:
    difficulty, luck, debt, payout, wanted, protect = choices
    return Decision(
        Move(difficulty), Move(luck), Move(debt), Move(payout), Help(wanted), bool(protect)
    )


class Agent:
    def __init__(self, data: PolicyData) -> None:
        self._layers = [
            (np.array(layer.weights, dtype=np.int64), np.array(layer.biases, dtype=np.int64))
            for layer in data.layers
        ]

    def decide(self, observation: Observation) -> Decision:
        """Takes the best-scored choice for each part of the decision, and the first of equals."""
        signal = np.array(features(observation), dtype=np.int64)
        for weights, biases in self._layers:
            scores = (weights @ signal >> UNIT_BITS) + biases
            signal = np.maximum(scores, 0)
        left = scores.tolist()
        choices = []
        for count in CHOICES:
            part, left = left[:count], left[count:]
            choices.append(part.index(max(part)))
        return decision_from(choices)
