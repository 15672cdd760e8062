"""Where the window opens, and how large: as it was left, or else to suit the screen."""

import json
from pathlib import Path

from cloverpit.app.desktop import Area
from cloverpit.storage.settings import Placement

DEFAULT_SIZE = (1280, 720)  # at a scale of 100%
_MIN_SIDE = 200  # a window that was dragged down to nothing must open large enough to be found
_MARGIN = 0.05  # of the screen, on each side of a window that had to be moved or shrunk


def stored_placement(data_dir: Path | None) -> Area | None:
    """The window opens before the session, which is what checks and mends the settings."""
    if data_dir is None:
        return None
    try:
        settings = json.loads((data_dir / "settings.json").read_bytes())
        return Area(**Placement.model_validate(settings["window"]).model_dump())
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None


def default_placement(screen: Area, scale: float) -> Area:
    width, height = (side * scale for side in DEFAULT_SIZE)
    fit = min(screen.width / width, screen.height / height)
    shrink = 1 if fit >= 1 else fit * (1 - 2 * _MARGIN)
    return centred(screen, (round(width * shrink), round(height * shrink)))


def centred(screen: Area, size: tuple[int, int]) -> Area:
    """A little high, as on X11 the title bar adds to the height."""
    width, height = size
    spare_x, spare_y = max(0, screen.width - width), max(0, screen.height - height)
    return Area(screen.x + spare_x // 2, screen.y + spare_y // 3, width, height)


def fitted(screen: Area, window: Area) -> Area:
    """Unchanged if it lies wholly on the screen."""
    x, width = _fitted_span(window.x, window.width, screen.x, screen.width)
    y, height = _fitted_span(window.y, window.height, screen.y, screen.height)
    return Area(x, y, width, height)


def _fitted_span(start: int, length: int, edge: int, room: int) -> tuple[int, int]:
    length = max(length, _MIN_SIDE)
    if edge <= start <= edge + room - length:
        return start, length
    margin = round(room * _MARGIN)
    length = min(length, room - 2 * margin)
    return min(max(start, edge + margin), edge + room - margin - length), length
