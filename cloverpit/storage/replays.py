"""Replays: reading them, and playing a run again from its seed, its own rules and its actions."""

import logging
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import fields
from datetime import datetime
from pathlib import Path
from typing import Any

from cloverpit.core.catalogue import GameInfo, find_game
from cloverpit.core.machine import RefusedError
from cloverpit.storage.folder import DataFolder, backup_name
from cloverpit.storage.formats import MAX_BYTES, RUN, DamagedError, NewerError, refusing_errors
from cloverpit.storage.migrations import upgrade
from cloverpit.storage.recording import Recording
from cloverpit.storage.summary import RunSummary
from cloverpit.text.messages import render
from cloverpit.text.plain import read_text

_log = logging.getLogger(__name__)

_STARTED = "%Y-%m-%d-%H%M%S"  # how a run's id begins


def replay_name(run_id: str) -> str:
    return f"replays/{run_id}.json"


def pack_replay(run: Recording[Any], summary: RunSummary) -> bytes:
    return run.pack(ended=f'"{summary.ended}"'.encode())


def replayed_runs(
    folder: DataFolder, game: GameInfo, listed: Container[str]
) -> Iterator[RunSummary]:
    """Each run that has a good replay, unless it is `listed` or still in play."""
    names = folder.names(replay_name(f"*-{game.file_name}-*"))
    # A bonus round's replay is named after the run that offered it, and ends in the floor.
    names = [name for name in names if Path(name).stem not in listed and "-floor-" not in name]
    in_play = set(_unfinished_ids(folder, game)) if names else set()
    seen = set()
    for name in names:
        try:
            run = _summary(folder, game, name)
        except (OSError, DamagedError, NewerError, ValueError) as error:
            _log.warning("%s cannot restore its run: %s", name, error)
            continue
        # An abandoned run's replay is written before the history has it, and its save replaced.
        may_go_on = run.outcome == "abandoned" and run.id in in_play
        if not (run.id in listed or run.id in seen or may_go_on):
            seen.add(run.id)
            yield run


def _summary(folder: DataFolder, game: GameInfo, name: str) -> RunSummary:
    unpacked = RUN.unpack(folder.read(name) or b"")
    stored = upgrade(RUN, unpacked, folder)
    recording = Recording[Any].parse(game, stored)
    run_id = recording.header.id
    if not unpacked.is_intact and (name != replay_name(run_id) or differences(recording)):
        raise DamagedError("it does not match its checksum")
    if ended := stored.get("ended"):
        return recording.summary().model_copy(update={"ended": ended})
    started = datetime.strptime(run_id[: len("2026-01-01-000000")], _STARTED).astimezone()
    return recording.summary().model_copy(update={"ended": started.isoformat(), "recovered": True})


def _unfinished_ids(folder: DataFolder, game: GameInfo) -> Iterator[str]:
    pattern = f"runs/{game.file_name}*.json"
    for name in folder.names(pattern) or folder.names(backup_name(pattern)):
        with suppress(OSError, DamagedError, NewerError, LookupError, TypeError):
            yield str(RUN.unpack(folder.read(name) or b"").fields["run"]["id"])


def read_replay(path: Path) -> Recording[Any]:
    """A saved run will do as well as a finished one."""
    with refusing_errors(path, "replay"):
        unpacked = RUN.unpack(read_text(path, MAX_BYTES).encode())
        stored = upgrade(RUN, unpacked, DataFolder(None))
        game = _game_of(stored.get("run"))
        return Recording[Any].parse(game, stored)


def stored_replay(folder: DataFolder, run_id: str) -> Recording[Any] | None:
    """None if it has been deleted, or cannot be played."""
    name = replay_name(run_id)
    try:
        unpacked = RUN.unpack(folder.read(name) or b"")
        stored = upgrade(RUN, unpacked, folder)
        recording = Recording[Any].parse(_game_of(stored.get("run")), stored)
        recording.anew()  # which refuses a setup that cannot be played
    except (OSError, DamagedError, NewerError, ValueError) as error:
        _log.warning("%s cannot be watched: %s", name, error)
        return None
    return recording


def _game_of(header: object) -> GameInfo:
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
            return [f"action {number} ({action.kind}) is refused: {render(refusal.reason)}"]
        again.apply(action)
    return [
        f"{field.name}: recorded {getattr(then, field.name)}, replayed {getattr(now, field.name)}"
        for then, now in zip(recorded.ending(), again.ending(), strict=True)
        for field in fields(then)
        if field.compare and getattr(then, field.name) != getattr(now, field.name)
    ]


def corrections_met(recorded: Recording[Any]) -> list[str]:
    """The rules corrected since it was recorded that bear on this run."""
    corrections = recorded.game.ruleset.corrections
    since = [fix for fix in corrections if recorded.header.release in fix.releases]
    met: dict[str, None] = {}
    with suppress(ValueError, RefusedError):  # as far as it can still be played
        again = recorded.anew()
        for action in recorded.actions if since else ():
            again.apply(action)
            met.update((fix.reason, None) for fix in since if fix.applies(again.machine))
    return list(met)
