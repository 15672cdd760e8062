"""The full model: every face that can be seen, textured from the front picture or an atlas."""

from collections.abc import Sequence

import numpy as np

from tools.art.kit import darkroom
from tools.art.kit.furniture import atlas, light, sight
from tools.art.kit.furniture.projection import Front
from tools.art.kit.furniture.sight import Obstacles
from tools.art.kit.furniture.skin import Skin, importance
from tools.art.kit.furniture.triangles import gather
from tools.art.kit.untyped import Object


def bake(things: Sequence[Object], front: Front, texels: int, samples: int) -> tuple[Skin, Skin]:
    """The faces that wear the front picture, and those that wear the atlas."""
    every = gather(things)
    obstacles, seen = Obstacles(every), sight.survey(every)
    shown = front.shows_well(seen.triangles, obstacles)
    direct, rest = seen[shown], seen[~shown]
    sheet = atlas.lay_out(rest.triangles, importance(rest), texels)
    others = every[np.setdiff1d(np.arange(len(every)), rest.origin)]
    traced = darkroom.tone(light.bake(sheet, others, things, front.view.eye, samples))
    copied, trust = front.copy(sheet, obstacles)
    picture = traced + (copied - traced) * trust[..., None]
    projected = Skin.of(direct, front.uv(direct.triangles), front.picture)
    return projected, Skin.of(rest, sheet.uv, picture)
