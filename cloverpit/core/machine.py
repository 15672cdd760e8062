"""What the window, the saves, the bots and the tests need from any cabinet's rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from pydantic import JsonValue

from cloverpit.core.extras import RunExtras
from cloverpit.core.messages import Message
from cloverpit.core.schema import Rule
from cloverpit.core.stages.hooks import StageHooks

RulesT = TypeVar("RulesT", bound=Rule)
StateT = TypeVar("StateT", bound="State")
MachineT = TypeVar("MachineT", bound="Machine")

SomeAction: TypeAlias = Any  # each game has a union of its own
SomeRules: TypeAlias = Any
SomeRun: TypeAlias = Any
# What the player chose before the run began, such as a stake. It is saved with the run.
Setup: TypeAlias = Mapping[str, JsonValue]


@dataclass(frozen=True, slots=True)
class Refusal:
    reason: Message


class RefusedError(Exception):
    """An action was applied although `check` refuses it. Nothing has changed."""


class State(Protocol):
    """A dataclass that holds all that a run is."""

    @property
    def seed(self) -> str: ...
    @property
    def money(self) -> int: ...
    @property
    def score(self) -> int: ...
    @property
    def spins_played(self) -> int: ...
    @property
    def best_pay(self) -> int: ...
    @property
    def is_over(self) -> bool: ...


class Machine(Protocol):
    @property
    def rules(self) -> Rule: ...
    @property
    def state(self) -> State: ...
    def check(self, action: SomeAction) -> Refusal | None: ...
    def apply(self, action: SomeAction) -> Sequence[object]: ...


class Bot(Protocol):
    def choose(self, machine: SomeRun) -> SomeAction: ...


@dataclass(frozen=True)
class Outline:
    """What the history keeps of a run, beyond the figures that every `State` has."""

    won: bool | None = None  # None where a run cannot be won
    rounds_cleared: int = 0
    details: Mapping[str, JsonValue] | None = None
    used_commands: bool = False  # of the developer panel


@dataclass(frozen=True)
class Correction(Generic[MachineT]):
    """A rule that was wrong, and why a replay from before may now end differently."""

    releases: tuple[str, ...]  # that had the wrong rule
    reason: str
    applies: Callable[[MachineT], bool]  # at this moment of a run


@dataclass(frozen=True)
class Ruleset(Generic[RulesT, StateT, MachineT]):
    """One game's rules."""

    rules: type[RulesT]
    state: type[StateT]
    action: Any  # a union of dataclasses, told apart by their `kind`
    new_run: Callable[[RulesT, str, Setup], StateT]  # ValueError if the setup cannot be used
    machine: Callable[[RulesT, StateT], MachineT]
    # Raises ValueError if a stored state could not have come from these rules.
    check_state: Callable[[RulesT, StateT], None]
    outline: Callable[[MachineT], Outline] = lambda _: Outline()
    # From a run's `Outline.details`: more figures to total over all runs, for the game's unlocks.
    career_figures: Callable[[Mapping[str, JsonValue]], Mapping[str, int]] = lambda _: {}
    extras: type[RunExtras] = RunExtras
    corrections: Sequence[Correction[MachineT]] = ()
    # Lines for `cloverpit check`, which say what was understood.
    describe: Callable[[RulesT], Sequence[Message | str]] = lambda _: []
    stages: StageHooks | None = None
