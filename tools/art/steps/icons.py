"""Symbols, item icons and the application icon, all under one set of lights."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from tools.art.files import TEXTURES
from tools.art.icons import items, symbols
from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels

_INK = (0.09, 0.04, 0.03)
_LINE = 0.026  # The outline's width, as a share of the image.


def _frame_model() -> None:
    points = np.array(
        [
            thing.matrix_basis @ vertex.co
            for thing in stage.meshes()
            for vertex in thing.data.vertices
        ]
    )
    low, high = points.min(0), points.max(0)
    width = (high - low)[::2].max() / (1 - 2 * _LINE - 0.03)
    camera.frame_flat(width, tuple((low + high) / 2))


def set_up(model: Callable[[], None]) -> None:
    """An empty scene with the model under the icon lights."""
    stage.clear("#fff1e0", 0.26)
    model()
    origin = (0, 0, 0)
    stage.panel_light((-3.5, -4.2, 5), origin, "#fff8ee", 640, (2.8, 1.8))
    stage.panel_light((-1, -7, 2), origin, "#fff4e2", 110, (6, 4))
    stage.panel_light((5, -0.5, -3), origin, "#ffc08a", 200, (2, 5))
    stage.panel_light((4, 1.5, 4), origin, "#bfe0ff", 260, (2, 4))


def photograph(model: Callable[[], None], size: int, draft: bool) -> Pixels:
    """A model about two units wide, framed, lit and outlined."""
    set_up(model)
    _frame_model()
    picture = darkroom.develop(camera.render(size, size, 4 if draft else 24, transparent=True))
    return darkroom.outlined(picture, _LINE * size, _INK)


def _render(model: Callable[[], None], path: Path, size: int, draft: bool) -> None:
    darkroom.save(photograph(model, size, draft), path, colours=256)


def render_symbols(draft: bool) -> None:
    for name, model in symbols.SYMBOLS.items():
        _render(model, TEXTURES / "symbols" / f"{name}.png", 384, draft)


def render_items(draft: bool) -> None:
    for name, model in items.ITEMS.items():
        _render(model, TEXTURES / "items" / f"{name}.png", 384, draft)
    _render(items.application, TEXTURES / "icon.png", 512, draft)
