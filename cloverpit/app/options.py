"""How the game was asked to start."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    machine: str | None = None  # None opens the menu
    seed: str | None = None
    size: tuple[int, int] | None = None
    quality: str | None = None  # None follows the settings
    mute: bool = False
    developer: bool = False
    trace: Path | None = None
