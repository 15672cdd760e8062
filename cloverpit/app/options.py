"""How the game was asked to start."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path


class Surface(Enum):
    WINDOW = auto()
    OFFSCREEN = auto()
    EITHER = auto()  # a window, where there is a display


class Reopen(Enum):
    """Why the game has to be built again."""

    LANGUAGE = auto()
    MODS = auto()
    SESSION = auto()  # it has read settings that another copy of the game had changed


@dataclass(frozen=True)
class Options:
    game: str | None = None  # its id in the catalogue; None opens the hall
    stage: str | None = None  # of that game, to play in place of its endless one
    seed: str | None = None
    size: tuple[int, int] | None = None
    quality: str | None = None  # None follows the settings
    language: str | None = None  # likewise
    mute: bool = False
    developer: bool = False
    trace: Path | None = None
