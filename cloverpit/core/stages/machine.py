"""One try at a stage: the cabinet's own machine, watched for stars and for the limit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from cloverpit.core.machine import (
    Refusal,
    RefusedError,
    Ruleset,
    SomeAction,
    SomeRules,
    SomeRun,
    StateT,
)
from cloverpit.core.messages import msg
from cloverpit.core.stages.hooks import StageHooks
from cloverpit.core.stages.rules import Stage, is_lost, is_met, shortfall
from cloverpit.core.stages.twist import twisted


@dataclass(slots=True)
class StageState(Generic[StateT]):
    stage: str
    cabinet: StateT
    stars: list[int] = field(default_factory=list)  # those earned, as places in `Stage.goals`
    is_over: bool = False

    @property
    def seed(self) -> str:
        return self.cabinet.seed

    @property
    def money(self) -> int:
        return self.cabinet.money

    @property
    def score(self) -> int:
        return self.cabinet.score

    @property
    def spins_played(self) -> int:
        return self.cabinet.spins_played

    @property
    def best_pay(self) -> int:
        return self.cabinet.best_pay


class StageMachine:
    """`rules` are the endless game's. `cabinet` is an ordinary machine under the twisted ones."""

    def __init__(
        self,
        ruleset: Ruleset[Any, Any, Any],
        hooks: StageHooks,
        rules: SomeRules,
        state: StageState[Any],
    ) -> None:
        self.rules = rules
        self.state = state
        self.hooks = hooks
        self.stage: Stage[Any] = rules.stages[state.stage]
        self.cabinet = ruleset.machine(twisted(rules, self.stage.twist), state.cabinet)
        self._outline = ruleset.outline

    @property
    def figures(self) -> dict[str, int]:
        """All that a goal or a limit may name."""
        return self.figures_of(self.cabinet)

    def figures_of(self, cabinet: SomeRun) -> dict[str, int]:
        """For a copy of the cabinet's machine, such as the one that its view has shown."""
        state, details = cabinet.state, self._outline(cabinet).details or {}
        return {
            **{name: value for name, value in details.items() if type(value) is int},
            "score": state.score,
            "money": state.money,
            "spins": state.spins_played,
            "best_pay": state.best_pay,
        }

    @property
    def spins_left(self) -> int:
        return max(0, self.stage.limit["spins"] - self.state.spins_played)

    @property
    def wanted(self) -> dict[str, int]:
        """How much more of each figure the next star takes. Bots play for it."""
        figures = self.figures
        stars = self.open_stars(figures)
        return shortfall(self.stage.goals[stars[0]], figures) if stars else {}

    def open_stars(self, figures: dict[str, int]) -> list[int]:
        """Those that can still be earned. None can be without the first."""
        earned = self.state.stars
        stars = [
            star
            for star, goal in enumerate(self.stage.goals)
            if star not in earned and not is_lost(goal, figures)
        ]
        return stars if earned or 0 in stars else []

    def check(self, action: SomeAction) -> Refusal | None:
        if self.state.is_over:
            return Refusal(msg("This stage is over."))
        refusal: Refusal | None = self.cabinet.check(action)
        return refusal

    def apply(self, action: SomeAction) -> Sequence[object]:
        """A pull beyond the limit gives up the last turn's moves, and so has no events."""
        if refusal := self.check(action):
            raise RefusedError(refusal.reason)
        if isinstance(action, self.hooks.pull) and self._at_limit(self.figures):
            self.state.is_over = True
            return []
        events: Sequence[object] = self.cabinet.apply(action)
        if self.state.cabinet.is_over or self.hooks.at_rest(self.cabinet):
            self._judge()
        return events

    def _judge(self) -> None:
        state, figures = self.state, self.figures
        for star in self.open_stars(figures):
            if (state.stars or star == 0) and is_met(self.stage.goals[star], figures):
                state.stars.append(star)
        is_spent = self._at_limit(figures) and not self.hooks.has_moves(self.cabinet)
        state.is_over = state.cabinet.is_over or is_spent or not self.open_stars(figures)

    def _at_limit(self, figures: dict[str, int]) -> bool:
        return any(figures[figure] >= most for figure, most in self.stage.limit.items())
