"""Each cabinet's full and reduced models."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from tools.art.cabinets import Cabinet
from tools.art.files import TEXTURES
from tools.art.kit import coarse, darkroom, export, stage
from tools.art.kit.furniture import full, reduced
from tools.art.kit.furniture.projection import Front
from tools.art.kit.furniture.skin import Skin, surface_of
from tools.art.kit.materials import finish_of
from tools.art.scene import studio

_SAMPLES, _DRAFT_SAMPLES = 12, 2
# A reduced model is three draw calls at most.
_PLAINER: dict[export.Surface, export.Surface] = {"glass": "enamel", "wood": "matte"}


def _surfaces() -> list[export.Surface]:
    things = stage.meshes(studio.SUBJECT)
    return [surface_of(finish_of(thing.data.materials[0])) for thing in things]


def _front(name: str, cabinet: Cabinet) -> Front:
    with Image.open(TEXTURES / "fronts" / f"{name}.jpg") as picture:
        return Front(np.asarray(picture, np.float32) / 255, cabinet.view)


def _write_full(name: str, cabinet: Cabinet, samples: int) -> Sequence[Skin]:
    studio.set_up(cabinet)
    studio.light_sides(cabinet)
    surfaces, things = _surfaces(), stage.meshes(studio.SUBJECT)
    direct, baked = full.bake(things, _front(name, cabinet), cabinet.texels, samples)
    darkroom.save(baked.picture, TEXTURES / "baked" / f"{name}.jpg")
    meshes = [
        *direct.meshes(f"fronts/{name}.jpg", surfaces),
        *baked.meshes(f"baked/{name}.jpg", surfaces),
    ]
    export.write_model(name, meshes)
    return direct, baked


def _write_reduced(name: str, cabinet: Cabinet, skins: Sequence[Skin]) -> None:
    plan, picture = cabinet.reduction, f"baked/{name}-reduced.jpg"
    with coarse.within(plan.tolerance):
        studio.set_up(cabinet)
    things = stage.meshes(studio.SUBJECT)
    skin = reduced.reduce(things, plan.relief, plan.texels, _front(name, cabinet), skins)
    darkroom.save(skin.picture, TEXTURES / picture)
    surfaces = [_PLAINER.get(surface, surface) for surface in _surfaces()]
    export.write_model(f"{name}-reduced", list(skin.meshes(picture, surfaces)))


def bake(name: str, cabinet: Cabinet, draft: bool) -> None:
    skins = _write_full(name, cabinet, _DRAFT_SAMPLES if draft else _SAMPLES)
    _write_reduced(name, cabinet, skins)
