"""The bosses' figures, the cradle that they ride in, and what their hexes leave on the machine."""

from collections.abc import Callable

from tools.art.cabinets.descent.bosses import creatures, finale, fittings, officials, tradesmen
from tools.art.icons.charms.sketch import turned
from tools.art.kit import export, miniature

_FIGURES = (*tradesmen.FIGURES, *officials.FIGURES, *creatures.FIGURES, *finale.FIGURES)
_BODY_TRIANGLES, _ARM_TRIANGLES = 1600, 420
_FIGURE_SCALE = 1 / 200  # from the sketch's grid to one unit
_FITTING_SCALE = 1 / 400  # to metres


def _mesh(name: str, model: Callable[[], None], scale: float, triangles: int) -> export.Mesh:
    def scaled() -> None:
        with turned(scale=scale):
            model()

    return miniature.miniature(name, miniature.built(scaled), triangles)


def write_figures() -> None:
    """The arm is modelled about its shoulder, so that the game can swing it."""
    for body, arm in _FIGURES:
        meshes = [
            _mesh("body", body, _FIGURE_SCALE, _BODY_TRIANGLES),
            _mesh("arm", arm, _FIGURE_SCALE, _ARM_TRIANGLES),
        ]
        export.write_model(f"props/bosses/{body.__name__}", meshes)


def write_fittings() -> None:
    for model, triangles in fittings.FITTINGS:
        name = model.__name__
        export.write_model(
            f"props/fittings/{name}", [_mesh(name, model, _FITTING_SCALE, triangles)]
        )
