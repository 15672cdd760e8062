"""Figures over many runs, updated one run at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self


@dataclass(slots=True)
class Lifetime:
    """The best and the sum of each figure. One that is absent is 0."""

    bests: dict[str, int] = field(default_factory=dict)
    sums: dict[str, int] = field(default_factory=dict)

    def add(self, figures: Mapping[str, int]) -> None:
        self._merge(figures, figures)

    @classmethod
    def joined(cls, *parts: "Lifetime") -> Self:
        whole = cls()
        for part in parts:
            whole._merge(part.bests, part.sums)
        return whole

    def _merge(self, bests: Mapping[str, int], sums: Mapping[str, int]) -> None:
        for name, value in bests.items():
            if value > self.bests.get(name, 0):
                self.bests[name] = value
        for name, value in sums.items():
            if value:
                self.sums[name] = self.sums.get(name, 0) + value
