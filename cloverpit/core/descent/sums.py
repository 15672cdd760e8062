"""The fixed order of every sum: additions, percentages, multipliers, one rounding, repeats."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from cloverpit.core.descent.effects import MAX_COMPOUNDING, PayEffect
from cloverpit.core.descent.sources import Source
from cloverpit.core.fixed import ONE, divide_half_up

MAX_PAY = 10**200  # keeps every sum quick to work out, and small enough to save

StepKind: TypeAlias = Literal["group", "add", "percent", "multiply", "repeat"]
Operation: TypeAlias = tuple[StepKind, Source, int]


class Sum:
    __slots__ = ("base", "denominator", "numerator", "payings", "percent")

    def __init__(self, base: int) -> None:
        self.base, self.percent, self.numerator, self.denominator = base, ONE, 1, ONE
        self.payings = 1

    def take(self, operations: Sequence[Operation]) -> int:
        """The value so far."""
        for kind, _, amount in operations:
            if kind == "multiply":
                self.numerator *= amount
                self.denominator *= ONE
            elif kind == "percent":
                self.percent += amount
            elif kind == "add":
                self.base += amount
            else:
                self.payings += 1
        once = divide_half_up(self.base * max(0, self.percent) * self.numerator, self.denominator)
        return min(once * self.payings, MAX_PAY)


def operations_of(source: Source, effect: PayEffect, times: int) -> list[Operation]:
    if not times:
        return []
    match effect.kind:
        case "add" | "percent":
            return [(effect.kind, source, effect.amount * times)]
        case "multiply":
            return [("multiply", source, effect.factor)] * min(times, MAX_COMPOUNDING)
        case "ramp":
            return [("multiply", source, ONE + effect.step * times)]
        case "repeat":
            return [("repeat", source, 1)] * min(effect.again * times, MAX_COMPOUNDING)


def running_totals(base: int, operations: Sequence[Operation]) -> list[int]:
    """What the sum would come to if it stopped after each operation."""
    running = Sum(base)
    return [running.take((operation,)) for operation in operations]
