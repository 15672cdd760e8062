"""The models of what stands on a shelf: store items, charms, and a token for any other picture."""

from collections.abc import Callable, Sequence

import numpy as np

from tools.art.icons import items
from tools.art.icons.palette import GOLD
from tools.art.kit import export, miniature, outlines, shapes
from tools.art.kit.space import Rect

Model = Callable[[], None]

_ITEM_TRIANGLES, _CHARM_TRIANGLES, _TOKEN_TRIANGLES = 900, 750, 360
_TOKEN_FACE = Rect.around(0, 0.04, 0.8, 0.8)


def _write(name: str, model: Model, triangles: int) -> None:
    original = miniature.fitted(miniature.built(model))
    export.write_model(f"props/{name}", [miniature.miniature(name, original, triangles)])


def write_items() -> None:
    for name, model in items.ITEMS.items():
        _write(name, model, _ITEM_TRIANGLES)


def write_charms(models: Sequence[Model]) -> None:
    for model in models:
        _write(model.__name__, model, _CHARM_TRIANGLES)


def _token_frame() -> None:
    edge = outlines.rounded(_TOKEN_FACE, 0.07, 3)
    rim = [(0.06, 0.1), (0.06, -0.04), (0.03, -0.075), (0, -0.06), (-0.01, -0.02)]
    shapes.moulding(edge, rim, GOLD)
    shapes.box((-0.36, -0.18, -0.5), (0.36, 0.18, -0.4), GOLD, 0.03)


def write_token() -> None:
    """A framed plaque on a foot. The game gives its face a picture."""
    corners = np.array(outlines.corners(_TOKEN_FACE))[[(0, 1, 2), (0, 2, 3)]]
    points = np.insert(corners, 1, -0.03, axis=2)
    normals = np.broadcast_to((0.0, -1.0, 0.0), points.shape)
    uv = (corners - _TOKEN_FACE[:2]) / _TOKEN_FACE.width
    face = export.Mesh("face", points, normals, "enamel", picture="own", uv=uv)
    frame = miniature.miniature("frame", miniature.built(_token_frame), _TOKEN_TRIANGLES)
    export.write_model("props/stand-ins/token", [frame, face])
