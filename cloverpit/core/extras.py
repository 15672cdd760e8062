"""What a game saves with a run, beside its state and its actions."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar


class RunExtras:
    """The base saves nothing. A game that needs more names a subclass in its `Ruleset`."""

    # The keys that it adds to a save, with the type that pydantic checks each against.
    fields: ClassVar[Mapping[str, Any]] = {}

    def __init__(self, machine: Any) -> None:  # noqa: ANN401
        self.machine = machine

    @classmethod
    def restore_rules(cls, rules: Any, stored: Mapping[str, Any]) -> Any:  # noqa: ANN401
        """The rules as they were before they were saved. ValueError if that cannot be."""
        return rules

    def restore(self, stored: Mapping[str, Any], actions: Sequence[Any]) -> None:
        """From some or all of `fields`."""

    def at_start(self) -> Mapping[str, Any]:
        """What `restore` needs to play the run again from its first action."""
        return {}

    def record(self, action: object, events: Sequence[object]) -> None:
        """Called after each action."""

    def encode(self) -> dict[str, bytes]:
        """Each of `fields`, as JSON."""
        return {}

    def ending(self) -> list[Any]:
        """Dataclasses that a replay must end with, as well as the state."""
        return []

    @property
    def setting(self) -> str:
        """What the run's records are kept under, in a game that has more than one set."""
        return ""

    def summary(self) -> dict[str, object]:
        """Fields of the run's entry in the history."""
        return {}
