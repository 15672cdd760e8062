"""The `low` look: the still layers are pictures with their light baked in, slid for parallax.

They were rendered from the same models as the other tiers show, oversampled, so their edges are
clean at the cost of one texture read a pixel.
"""

from panda3d.core import LMatrix4f, SamplerState, Shader, Texture, TransparencyAttrib

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.layer import paint_in_order
from cloverpit.graphics.mesh import Node, Quads, upright
from cloverpit.scene.camera import DISTANCE
from cloverpit.scene.layout import Plate
from cloverpit.scene.stage import Stage

_ROOM, _INSIDE, _BODY, _SOLIDS, _NEAR = range(5)


class PlateLook:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._root = paint_in_order(stage.root.attach_new_node("plates"))
        self._surroundings = self._root.attach_new_node("surroundings")
        self._lit = {"room": self._surroundings}
        self._sliding: list[tuple[Node, Plate]] = []
        for name, plate in stage.layout.plates.items():
            texture = _read(plate)
            if name == "room":
                self._lay_room(plate, texture)
            elif plate.depth:
                card = Quads(self._surroundings, upright(plate.rect), texture).node
                card.set_bin("fixed", _NEAR)
                self._sliding.append((card, plate))
            else:
                self._lit[name] = Quads(self._root, upright(plate.rect), texture).node
                self._lit[name].set_bin("fixed", _BODY)

        shade_live_parts(stage)

    def shaders(self) -> list[Shader]:
        return [shaders.flat(), shaders.matcap(), shaders.drum()]

    def _lay_room(self, plate: Plate, texture: Texture) -> None:
        """Two cards that meet where the floor meets the back wall."""
        rect = plate.rect
        seam = _slide(plate) * plate.eye[2]
        v = (seam - rect.y0) / rect.height
        wall = upright(rect._replace(y0=seam), uv=(0, v, 1, 1))
        floor = upright(rect._replace(y1=seam), uv=(0, 0, 1, v))
        room = self._surroundings.attach_new_node("room")
        room.set_bin("fixed", _ROOM)
        room.set_transparency(TransparencyAttrib.M_none)
        self._sliding.append((Quads(room, wall, texture).node, plate))
        self._floor = Quads(room, floor, texture).node

    def update(self) -> None:
        stage = self._stage
        for name, node in self._lit.items():
            node.set_color_scale(*stage.light[name], 1)
        for card, plate in self._sliding:
            x, z = self._eye_offset(plate)
            card.set_pos(x * _slide(plate), 0, z * _slide(plate))

        # A point of the floor slides by its height in the picture, over the eye's height.
        room = stage.layout.plates["room"]
        x, z = (offset / room.eye[2] for offset in self._eye_offset(room))
        self._floor.set_mat(LMatrix4f(1, 0, 0, 0, 0, 1, 0, 0, x, 0, 1 + z, 0, 0, 0, 0, 1))

        # Live parts are sheared to look as they would from their plate's eye, so that they fit it.
        for name, piece in stage.pieces.items():
            if not (its_plate := stage.layout.plates.get(name)) or its_plate.depth:
                continue
            x, z = (-offset / DISTANCE for offset in self._eye_offset(its_plate))
            shear = LMatrix4f(1, 0, 0, 0, x, 1, z, 0, 0, 0, 1, 0, 0, 0, 0, 1)
            for node in piece:
                node.set_mat(shear)

    def _eye_offset(self, plate: Plate) -> tuple[float, float]:
        eye = self._stage.camera.eye
        return eye.x - plate.eye[0], eye.z - plate.eye[2]

    def close(self) -> None:
        self._root.remove_node()
        for piece in self._stage.pieces.values():
            piece.inside.clear_bin()
            piece.solids.clear_bin()
            piece.solids.clear_shader()
            piece.solids.clear_transparency()
            for node in piece:
                node.clear_transform()


def shade_live_parts(stage: Stage) -> None:
    stage.root.set_shader_input("tone_mapped", 0.0)
    for piece in stage.pieces.values():
        piece.inside.set_bin("fixed", _INSIDE)
        piece.solids.set_bin("fixed", _SOLIDS)
        piece.solids.set_shader(shaders.matcap())
        piece.solids.set_transparency(TransparencyAttrib.M_alpha)


def _slide(plate: Plate) -> float:
    """How far a layer moves across the plane y = 0 for each metre that the eye moves."""
    return plate.depth / (DISTANCE + plate.depth)


def _read(plate: Plate) -> Texture:
    texture = textures.read(plate.image, SamplerState.FT_linear_mipmap_nearest)
    sampler = SamplerState(texture.get_default_sampler())
    sampler.set_lod_bias(-0.3)
    texture.set_default_sampler(sampler)
    texture.set_keep_ram_image(False)
    return texture
