"""The gems' models, and a set of them that is placed all at once."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Texture

from cloverpit.core.gems.board import GEMS
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, brighten
from cloverpit.scene.models import load_baked

# The columns of a gem's row.
_KIND, _LIGHT, _POSE = 0, 1, slice(2, 11)
_CENTRE, _TURN, _SIZE = slice(2, 5), slice(5, 8), slice(8, 11)
_ABSENT = -1
_LIGHT_STEPS = 32  # each level is a render state, which is slow to make and quick to find again


@cache
def facets() -> Texture:
    return textures.read("gems/facets.jpg")


@cache
def gem_models() -> list[Node]:
    """In the order of `GEMS`. Each is one unit across, with its widest part in y = 0."""
    return [load_baked(f"props/gems/{gem}", lambda _: facets()).find("+GeomNode") for gem in GEMS]


class GemSet:
    """A fixed number of gems. Only those that have changed cost any work."""

    def __init__(self, parent: Node, count: int, models: Sequence[Node] = ()) -> None:
        self._models = models or gem_models()
        self.node = parent.attach_new_node("gems")
        self._nodes: dict[int, Node] = {}  # of those that are shown
        self._rows = np.full((count, _POSE.stop), _ABSENT, float)

    def place(
        self,
        kinds: ArrayLike,
        centres: ArrayLike,
        sizes: ArrayLike,
        turns: ArrayLike = 0,
        light: ArrayLike = 1,
    ) -> None:
        """`kinds` index `GEMS`, or the set's own models.

        A size is one number or three, and 0 hides its gem. A turn is a heading, a pitch and a
        roll, in degrees.
        """
        rows = np.empty_like(self._rows)
        rows[:, _CENTRE], rows[:, _TURN] = centres, turns
        rows[:, _SIZE] = np.asarray(sizes).reshape(len(rows), -1)
        rows[:, _KIND] = kinds
        rows[:, _LIGHT] = np.rint(np.multiply(light, _LIGHT_STEPS))
        rows[rows[:, _SIZE.start] < 1e-3] = _ABSENT
        before, self._rows = self._rows, rows
        for at in (rows != before).any(axis=1).nonzero()[0].tolist():
            self._change(at, before[at].tolist(), rows[at].tolist())

    def _change(self, at: int, was: list[float], row: list[float]) -> None:
        if replaced := row[_KIND] != was[_KIND]:
            if was[_KIND] != _ABSENT:
                self._nodes.pop(at).remove_node()
            if row[_KIND] == _ABSENT:
                return
            self._nodes[at] = self._models[int(row[_KIND])].copy_to(self.node)
        if replaced or row[_LIGHT] != was[_LIGHT]:
            brighten(self._nodes[at], row[_LIGHT] / _LIGHT_STEPS)
        if replaced or row[_POSE] != was[_POSE]:
            self._nodes[at].set_pos_hpr_scale(*row[_POSE])
