"""Playing a recorded run again, from its seed, its own rules and its actions."""

from dataclasses import fields
from pathlib import Path
from typing import Any

from cloverpit.core.catalogue import Entry, find_game
from cloverpit.storage.formats import MOST_BYTES, DamagedError, refusing_faults
from cloverpit.storage.pit_recording import PitRecording
from cloverpit.storage.recording import RUN, Recording
from cloverpit.storage.text import read_text


def recording_type(game: Entry) -> type[Recording[Any]]:
    return PitRecording if game.id == "pit" else Recording


def read_replay(path: Path) -> Recording[Any]:
    """A saved run will do as well as a finished one."""
    with refusing_faults(path, "replay"):
        stored = RUN.unpack(read_text(path, MOST_BYTES).encode())
        game = _game_of(stored.get("run"))
        return recording_type(game).parse(game, stored)


def _game_of(header: object) -> Entry:
    if not isinstance(header, dict):
        raise DamagedError("run: expected an object")
    if game := find_game(header.get("machine", ""), header.get("mode", "")):
        return game
    raise DamagedError("run: its machine and mode are not a game of this arcade")


def differences(recorded: Recording[Any]) -> list[str]:
    """How the run ends differently when it is played again. Empty if it ends the same."""
    try:
        again = recorded.anew()
    except ValueError as error:
        return [f"its setup is refused: {error}"]
    for number, action in enumerate(recorded.actions, start=1):
        if refusal := again.machine.check(action):
            return [f"action {number} ({action.kind}) is refused: {refusal.reason}"]
        again.apply(action)
    return [
        f"{field.name}: recorded {getattr(then, field.name)}, replayed {getattr(now, field.name)}"
        for then, now in zip(recorded.ending(), again.ending(), strict=True)
        for field in fields(then)
        if field.compare and getattr(then, field.name) != getattr(now, field.name)
    ]
