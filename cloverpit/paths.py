"""Where the shipped config, models, textures and audio are."""

import sys
from functools import cache
from pathlib import Path

from cloverpit.errors import RunError


@cache
def asset_root() -> Path:
    """The folder that holds config/, models/, textures/ and audio/."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        bundled = beside.parent / "Resources"  # a macOS .app
        return bundled if (bundled / "config").is_dir() else beside
    package = Path(__file__).resolve().parent
    return package if (package / "config").is_dir() else package.parent


def asset_path(*parts: str) -> Path:
    path = asset_root().joinpath(*parts)
    if not path.is_file():
        raise RunError(f"{path} is missing. Install the game again.")
    return path
