"""The renderer for `low`: still layers as pictures with baked light, slid for parallax.

They were rendered from the same models as the other tiers show, oversampled, so their edges are
clean at the cost of one texture read a pixel.
"""

import json

from panda3d.core import LMatrix4f, Shader, TransparencyAttrib

from cloverpit.graphics import shaders
from cloverpit.graphics.layer import paint_in_order
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.textures import solid
from cloverpit.scene.camera import DISTANCE
from cloverpit.scene.layout import Plate
from cloverpit.scene.renderers.card import Card
from cloverpit.scene.stage import Stage

# The window has no depth buffer, so these are drawn in this order.
_ROOM, _INSIDE, _BODY, _SOLIDS, _NEAR = range(5)


class PlateRenderer:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._root = paint_in_order(stage.root.attach_new_node("plates"))
        self._cards: dict[str, Card] = {}  # each is read when it first comes into view
        self._revision = -1
        self._seen_from: tuple[float, float] | None = None

    def shaders(self) -> list[Shader]:
        return [shaders.flat(), shaders.matcap(), shaders.reel()]

    def _add_card(self, name: str, plate: Plate) -> None:
        if name in self._cards:
            self._cards[name].node.remove_node()
        card = self._cards[name] = Card(self._root, plate, self._stage.repaints.get(name))
        self._seen_from = None
        if name == "room":
            self._lay_room(card)
        else:
            Quads(card.node, upright(plate.rect), solid())
            card.node.set_bin("fixed", _NEAR if plate.depth else _BODY)

    def _lay_room(self, card: Card) -> None:
        """Two quads that meet where the floor meets the back wall."""
        rect, texture = card.plate.rect, solid()
        seam = _slide(card.plate) * card.plate.eye[2]
        v = (seam - rect.y0) / rect.height
        self._wall = Quads(card.node, upright(rect._replace(y0=seam), uv=(0, v, 1, 1)), texture)
        self._floor = Quads(card.node, upright(rect._replace(y1=seam), uv=(0, 0, 1, v)), texture)
        card.node.set_bin("fixed", _ROOM)
        card.node.set_transparency(TransparencyAttrib.M_none)

    def update(self) -> None:
        stage, camera = self._stage, self._stage.camera
        if self._revision != stage.revision:
            self._revision, self._seen_from = stage.revision, None
            shade_live_parts(stage)
        for name, plate in stage.layout.plates.items():
            if name not in stage.unseen:
                if name not in self._cards or self._cards[name].repaint != stage.repaints.get(name):
                    self._add_card(name, plate)
                self._cards[name].show(camera.density, stage.light["room" if plate.depth else name])
            elif name in self._cards:
                self._cards[name].hide()
        if (camera.eye.x, camera.eye.z) != self._seen_from:
            self._seen_from = camera.eye.x, camera.eye.z
            self._follow_eye()

    def _follow_eye(self) -> None:
        stage = self._stage
        for name, card in self._cards.items():
            x, z = (offset * _slide(card.plate) for offset in self._eye_offset(card.plate))
            (self._wall if name == "room" else card).node.set_pos(x, 0, z)

        # A point of the floor slides by its height in the picture, over the eye's height.
        room = stage.layout.plates["room"]
        x, z = (offset / room.eye[2] for offset in self._eye_offset(room))
        self._floor.node.set_mat(LMatrix4f(1, 0, 0, 0, 0, 1, 0, 0, x, 0, 1 + z, 0, 0, 0, 0, 1))

        # Live parts are sheared to look as they would from their plate's eye, so that they fit it.
        for name, piece in stage.pieces.items():
            if not (plate := stage.layout.plates.get(name)) or plate.depth:
                continue
            x, z = (-offset / DISTANCE for offset in self._eye_offset(plate))
            shear = LMatrix4f(1, 0, 0, 0, x, 1, z, 0, 0, 0, 1, 0, 0, 0, 0, 1)
            for node in piece:
                node.set_mat(shear)

    def _eye_offset(self, plate: Plate) -> tuple[float, float]:
        eye = self._stage.camera.eye
        return eye.x - plate.eye[0], eye.z - plate.eye[2]

    def close(self) -> None:
        self._root.remove_node()
        for node in self._stage.root.find_all_matches("**/=clip"):
            node.clear_scissor()
        for piece in self._stage.pieces.values():
            piece.inside.clear_bin()
            piece.solids.clear_bin()
            piece.solids.clear_shader()
            piece.solids.clear_transparency()
            for node in piece:
                node.clear_transform()


def shade_live_parts(stage: Stage) -> None:
    stage.tone_mapped = False
    for node in stage.root.find_all_matches("**/=clip"):
        corner, opposite = json.loads(node.get_tag("clip"))
        node.set_scissor(tuple(corner), tuple(opposite))
    for piece in stage.pieces.values():
        piece.inside.set_bin("fixed", _INSIDE)
        piece.solids.set_bin("fixed", _SOLIDS)
        piece.solids.set_shader(shaders.matcap())
        piece.solids.set_transparency(TransparencyAttrib.M_alpha)


def _slide(plate: Plate) -> float:
    """How far a layer moves across the plane y = 0 for each metre that the eye moves."""
    return plate.depth / (DISTANCE + plate.depth)
