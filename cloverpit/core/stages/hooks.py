"""All that a cabinet must say about itself to have stages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cloverpit.core.messages import Message


@dataclass(frozen=True, kw_only=True)
class StageHooks:
    # From the twisted rules, a new state and the stage's `start`: changes the state to suit.
    # It raises RuleError, with a path within `start`, if that cannot be done.
    set_start: Callable[[Any, Any, Any], None]
    # Of the machine: nothing is running, so stars may be counted and the stage may end.
    at_rest: Callable[[Any], bool]
    # Of a machine at rest: its turn still has moves to make, which the limit waits for.
    has_moves: Callable[[Any], bool] = lambda _: False
    pull: type  # the action that starts a spin
    # What the player calls each figure, such as "Perfect stops".
    labels: Mapping[str, Message]
