"""Playing a recorded run again, from its seed, its own rules and its actions."""

from dataclasses import fields
from pathlib import Path

from cloverpit.storage.formats import (
    MOST_BYTES,
    refusing_faults,
)
from cloverpit.storage.recording import RUN, Recording
from cloverpit.storage.text import read_text


def read_replay(path: Path) -> Recording:
    """A saved run will do as well as a finished one."""
    with refusing_faults(path, "replay"):
        return Recording.parse(RUN.unpack(read_text(path, MOST_BYTES).encode()))


def differences(recorded: Recording) -> list[str]:
    """How the run ends differently when it is played again. Empty if it ends the same."""
    again = Recording(recorded.header, recorded.machine.rules)
    again.machine.agent = recorded.machine.agent
    for number, action in enumerate(recorded.actions, start=1):
        if refusal := again.machine.check(action):
            return [f"action {number} ({action.kind}) is refused: {refusal.reason}"]
        again.apply(action)
    return [
        f"{field.name}: recorded {getattr(then, field.name)}, replayed {getattr(now, field.name)}"
        for then, now in (
            (recorded.machine.state, again.machine.state),
            (recorded.tally, again.tally),
        )
        for field in fields(then)
        if getattr(then, field.name) != getattr(now, field.name)
    ]
