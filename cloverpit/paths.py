"""Where the shipped config, models, textures and audio are."""

import sys
from functools import cache
from pathlib import Path


@cache
def asset_root() -> Path:
    """The folder that holds config/, models/, textures/ and audio/."""
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        bundled = beside.parent / "Resources"  # a macOS .app
        return bundled if (bundled / "config").is_dir() else beside
    package = Path(__file__).resolve().parent
    return package if (package / "config").is_dir() else package.parent
