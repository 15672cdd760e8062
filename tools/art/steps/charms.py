"""Descent's charms, symbols, marks and tricks, in the style of the other icons."""

from collections.abc import Callable, Sequence
from functools import partial

from tools.art.files import TEXTURES
from tools.art.icons.charms import (
    columns,
    curses,
    faces,
    growth,
    hoard,
    lines,
    luck,
    reels,
    sketch,
    souvenirs,
    streaks,
    symbol,
    tricks,
    variety,
)
from tools.art.kit import darkroom, stage
from tools.art.steps import icons

Model = Callable[[], None]

_FAMILIES = (
    symbol,
    variety,
    columns,
    lines,
    luck,
    tricks,
    streaks,
    hoard,
    growth,
    curses,
    reels,
    souvenirs,
)
_CHARM_SIZE = 144


def _shrunk(model: Model) -> None:
    with stage.placed(scale=1 / sketch.GRID):
        model()


def _render(models: Sequence[Model], folder: str, size: int, draft: bool) -> None:
    for model in models:
        picture = icons.photograph(partial(_shrunk, model), size, draft)
        darkroom.save(picture, TEXTURES / folder / f"{model.__name__}.png", colours=256)


def _render_faces(draft: bool) -> None:
    _render(faces.SYMBOLS, "symbols", 384, draft)
    _render(faces.MARKS, "marks", 240, draft)
    _render(faces.TRICKS, "tricks", _CHARM_SIZE, draft)


STEPS: dict[str, Callable[[bool], None]] = {
    "charms:faces": _render_faces,
    **{
        f"charms:{family.__name__.rpartition('.')[2]}": partial(
            _render, family.MODELS, "charms", _CHARM_SIZE
        )
        for family in _FAMILIES
    },
}
