"""The real geometry that the `medium` and `high` tiers draw, and the moving parts."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from panda3d.core import NodePath
from PIL import Image

from tools.art import layout
from tools.art.cabinets.catalogue import CABINETS
from tools.art.files import MODELS, TEXTURES
from tools.art.kit import baking, bam, camera, darkroom, projection, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.materials import Finish, material
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Object
from tools.art.scene import arcade, parts

_DRIFT = 0.6  # How far to either side the camera may stray from an eye.
_EMISSION = 2.0  # The light that white in an atlas stands for.
# Most light is baked. These dim surfaces add the highlights that move with the camera.
_LIVE_METAL = Finish("#584018", 0.25, metallic=1)
_LIVE_GLOSS = Finish("#141414", 0.2, metallic=1)
_LIVE_MATTE = Finish("#000000", 1.0, metallic=1)


def _favour_front(points: Pixels) -> Pixels:
    x, y, z = points.T
    return np.stack(
        [
            x,
            np.interp(y, (-2, 0.06, 1), (-2, 0.06, 0.25)),
            np.interp(z, (0, 0.7, 4), (0.35, 0.7, 4)),
        ],
        1,
    )


def _favour_wall(points: Pixels) -> Pixels:
    x, y, z = points.T
    end = layout.ROOM_RIGHT - 2.6
    across = np.interp(x, (-8, -4.5, end, end + 3), (-6.5, -4.5, end, end + 1.5))
    return np.stack([across, y * 0.4, z], 1)


@dataclass(frozen=True)
class Model:
    groups: tuple[str, ...]
    atlas_size: int
    samples: int
    squeeze: Callable[[Pixels], Pixels]
    eye: Vec = layout.HOME_EYE
    shines: bool = True
    seen_between: tuple[float, float] = (-1.0, layout.HALL_EYE[0])

    @property
    def eyes(self) -> list[Vec]:
        left, right = sorted(self.seen_between)
        return [(x, self.eye[1], z) for x in (left - _DRIFT, right + _DRIFT) for z in (1.15, 1.95)]


BAKED = {
    "pit": Model(("pit",), 2304, 12, _favour_front),
    "store": Model(("store",), 1024, 20, _favour_front, layout.STORE_EYE),
    "room": Model(("room",), 2560, 5, _favour_wall, layout.HALL_EYE, False, layout.ROW),
    "near": Model(tuple(layout.LAMPS), 256, 16, np.copy, layout.HALL_EYE, False, layout.ROW),
}


def _before_tone_curve(shown: Pixels) -> Pixels:
    """The light that simplepbr's filmic curve turns into `shown`, so that all tiers match."""
    y = shown.clip(0, 0.93)
    a, b, c = 6.2 * (1 - y), 0.5 - 1.7 * y, -0.06 * y
    light: Pixels = (np.sqrt(b * b - 4 * a * c) - b) / (2 * a) + 0.004
    return light


def _use_live_materials(thing: Object, shines: bool) -> None:
    """Swap the many Cycles materials for three, which is one draw call each."""
    mesh = thing.data
    choices = [
        2 if not shines or used["roughness"] > 0.4 else 0 if used["metallic"] else 1
        for used in mesh.materials
    ]
    indices = [choices[face.material_index] for face in mesh.polygons]
    mesh.materials.clear()
    for finish in (_LIVE_METAL, _LIVE_GLOSS, _LIVE_MATTE):
        mesh.materials.append(material(finish))
    mesh.polygons.foreach_set("material_index", indices)


def _set_scene(name: str) -> Model:
    if name in BAKED:
        arcade.build_for(name)
        return BAKED[name]
    cabinet = CABINETS[name]
    arcade.build_alone(name, cabinet)
    eye = cabinet.plate(name).view.eye
    # Its right side also shows from the next stand along.
    span = min(cabinet.x, layout.HALL_EYE[0]), max(cabinet.x + 2 * _DRIFT, layout.HALL_EYE[0])
    return Model((name,), cabinet.atlas_size, 8, _favour_front, eye, seen_between=span)


def _lend_to_plate(name: str, model: NodePath) -> None:
    plate = layout.PLATES.get(name) or CABINETS[name].plate(name)
    cover = np.asarray(Image.open(TEXTURES / "plates" / f"{name}-alpha.png")) / 255
    projection.split_off_front(model, plate.view, cover)


def bake(name: str, draft: bool) -> None:
    spec = _set_scene(name)
    size = spec.atlas_size // (2 if draft else 1)
    camera.place(spec.eye)
    thing = baking.joined([mesh for group in spec.groups for mesh in stage.meshes(group)], name)
    baking.drop_unseen(thing, spec.eyes)
    baking.unwrap(thing, size, spec.squeeze)
    shown = darkroom.tone(baking.bake(thing, size, 3 if draft else spec.samples))
    atlas = TEXTURES / "baked" / f"{name}.jpg"
    darkroom.save(darkroom.encode(_before_tone_curve(shown) / _EMISSION), atlas)
    _use_live_materials(thing, spec.shines)
    model = bam.convert([thing])
    bam.attach_texture(model, atlas, "emission")
    for live in model.find_all_materials():
        live.set_emission((_EMISSION, _EMISSION, _EMISSION, 1))
    # Whatever came out dark is occluded, and must not pick up the environment's reflection.
    brightness = shown[::4, ::4].max(-1)
    occlusion = TEXTURES / "baked" / f"{name}_occlusion.jpg"
    darkroom.save(np.dstack([brightness**2, *[np.ones_like(brightness)] * 2]), occlusion)
    bam.attach_texture(model, occlusion, "occlusion")
    if spec.shines:
        _lend_to_plate(name, model)
    bam.write(model, MODELS / f"{name}.bam.pz")


def export_parts() -> None:
    for name, build in parts.PARTS.items():
        stage.clear("#000000", 0)
        nodes = [baking.joined(meshes, node) for node, meshes in build().items()]
        bam.write(bam.convert(nodes), MODELS / "parts" / f"{name}.bam.pz")
