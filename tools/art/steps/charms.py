"""Descent's charms, symbols, marks and tricks, in the style of the other icons."""

from collections.abc import Callable, Sequence
from functools import partial

from tools.art.files import TEXTURES
from tools.art.icons.charms import faces, sketch
from tools.art.kit import darkroom, stage
from tools.art.steps import icons

Model = Callable[[], None]

_CHARM_SIZE = 144


def _shrunk(model: Model) -> None:
    with stage.placed(scale=1 / sketch.GRID):
        model()


def _render(models: Sequence[Model], folder: str, size: int, draft: bool) -> None:
    for model in models:
        picture = icons.photograph(partial(_shrunk, model), size, draft)
        darkroom.save(picture, TEXTURES / folder / f"{model.__name__}.png", colours=256)


def render_faces(draft: bool) -> None:
    _render(faces.SYMBOLS, "symbols", 384, draft)
    _render(faces.MARKS, "marks", 240, draft)
    _render(faces.TRICKS, "tricks", _CHARM_SIZE, draft)


def render_family(models: Sequence[Model], draft: bool) -> None:
    _render(models, "charms", _CHARM_SIZE, draft)
