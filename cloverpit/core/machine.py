"""What the window, the bots and the tests need from any cabinet's rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

ActionT_contra = TypeVar("ActionT_contra", contravariant=True)
EventT_co = TypeVar("EventT_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Refusal:
    """`reason` is a sentence for the player."""

    reason: str


class RefusedError(Exception):
    """An action was applied although `check` refuses it. Nothing has changed."""


class Machine(Protocol[ActionT_contra, EventT_co]):
    def check(self, action: ActionT_contra) -> Refusal | None: ...

    def apply(self, action: ActionT_contra) -> Sequence[EventT_co]: ...
