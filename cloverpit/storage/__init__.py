"""Everything that is read from or written to disk: config, settings, saves and replays."""

from pathlib import Path


def default_data_dir() -> Path:
    """The platform's folder for this user's saves."""
    from platformdirs import user_data_path

    return user_data_path("cloverpit", appauthor=False)
