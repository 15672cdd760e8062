"""Starting afresh: all progress is moved into old/, and the settings stay.

Each kind of file can restore the others, so all must go or none. They are gathered in one folder
first, and a move that a kill cut short is finished when the game next opens.
"""

from datetime import datetime
from itertools import chain, count
from pathlib import Path

_PROGRESS = ("runs", "replays", "history", "backup", "profile*.json")
_GATHERING = "old/moving"


def set_progress_aside(root: Path) -> str:
    """Gives the name of the folder that has it. After an error, everything is as it was."""
    gathering = root / _GATHERING
    gathering.mkdir(parents=True, exist_ok=True)
    stamp = f"old/{datetime.now():%Y-%m-%d-%H%M%S}"
    names = chain([stamp], (f"{stamp}-{number}" for number in count(2)))
    name = next(free for free in names if not (root / free).exists())
    try:
        for path in [path for pattern in _PROGRESS for path in root.glob(pattern)]:
            path.rename(gathering / path.name)
        gathering.rename(root / name)
    except OSError:
        for path in list(gathering.iterdir()):
            path.rename(root / path.name)
        gathering.rmdir()
        raise
    return name


def was_cut_short(root: Path) -> bool:
    return (root / _GATHERING).is_dir()
