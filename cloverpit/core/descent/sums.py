"""The fixed order of every sum: additions, percentages, multipliers, one rounding, repeats."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, assert_never, get_args

from cloverpit.core.descent.effects.pay import PayEffect, Stage
from cloverpit.core.descent.sources import Source
from cloverpit.core.fixed import ONE, divide_half_up

MAX_PAY = 10**200  # keeps every sum quick to work out, and small enough to save

StepKind: TypeAlias = Literal["group", Stage]
Operation: TypeAlias = tuple[Stage, Source, int]

STAGE_ORDER = {stage: at for at, stage in enumerate(get_args(Stage))}


class Sum:
    __slots__ = ("base", "denominator", "numerator", "payings", "percent")

    def __init__(self, base: int) -> None:
        self.base, self.percent, self.numerator, self.denominator = base, ONE, 1, ONE
        self.payings = 1

    def apply(self, operations: Sequence[Operation]) -> int:
        """Returns the value so far."""
        for kind, _, amount in operations:
            if kind == "multiply":
                self.numerator *= amount
                self.denominator *= ONE
            elif kind == "percent":
                self.percent += amount
            elif kind == "add":
                self.base += amount
            elif kind == "repeat":
                self.payings += 1
            else:
                assert_never(kind)
        once = divide_half_up(self.base * max(0, self.percent) * self.numerator, self.denominator)
        return min(once * self.payings, MAX_PAY)


def operations_of(source: Source, effect: PayEffect, times: int) -> list[Operation]:
    return effect.operations(source, times) if times else []


def running_totals(base: int, operations: Sequence[Operation]) -> list[int]:
    """What the sum would come to if it stopped after each operation."""
    running = Sum(base)
    return [running.apply((operation,)) for operation in operations]
