"""The reduced model: the coarse shapes that give the outline, painted to look like the full one."""

from collections.abc import Sequence

import numpy as np

from tools.art.kit.camera import Pixels
from tools.art.kit.furniture import atlas, projection, sight
from tools.art.kit.furniture.projection import Front
from tools.art.kit.furniture.sight import LIFT, Audience, Obstacles
from tools.art.kit.furniture.skin import Skin, importance
from tools.art.kit.furniture.triangles import Indices, Mask, Triangles, dot, gather, lengths, unit
from tools.art.kit.untyped import Object

_SPACING = 0.03
_BROAD, _BROAD_RELIEF = 0.15, 0.007  # A part that shows this many square metres keeps its depth.
_KNOB, _KNOB_RELIEF = 0.05, 0.038  # A bulb or a stud becomes paint, though it stands higher.
_SPECK = 0.02
_OVERHANG = 0.2
_REACH, _DIP = 0.04, 0.01  # How far above and below a face its paint is looked for.
_UNLIT = 0.12
_TAPS = np.array([(-1, -3), (3, -1), (1, 3), (-3, 1)]) / 8


def reduce(
    things: Sequence[Object], relief: float, texels: int, front: Front, full: Sequence[Skin]
) -> Skin:
    """Lettering and parts that stand out less than `relief` from larger ones become paint."""
    every = gather(things)
    lettered = np.array(["lettering" in thing for thing in things])
    solid = _standing_out(every[~lettered[every.part]], relief)
    seen = sight.survey(solid)
    sheet = atlas.lay_out(seen.triangles, importance(seen), texels)
    obstacles = Obstacles(solid)
    copied, trust = front.copy(sheet, obstacles)
    covered = sheet.texels.covered
    colours, doubt = copied[covered], 1 - trust[covered]
    wanted = doubt > 0.01
    normals = seen.triangles.facing[sheet.texels.triangle[wanted]]
    points = sheet.texels.points[wanted]
    painted = _paint(points, normals, 1.3 / sheet.texels_per_metre, obstacles, full)
    colours[wanted] += (painted - colours[wanted]) * doubt[wanted, None]
    return Skin.of(seen, sheet.uv, sheet.picture(colours))


def _standing_out(every: Triangles, relief: float) -> Triangles:
    owners, points = every.samples(_SPACING)
    audience = Audience.of(every)
    eyes = np.vstack([audience.players, audience.walkers])
    obstacles, normals = Obstacles(every), every.facing[owners]
    seen = obstacles.in_sight(points, normals, eyes)
    shown = np.bincount(every.part, every.areas * every.share(owners, seen))
    points, part_of, frontal = points[seen], every.part[owners[seen]], normals[seen, 1] < -0.5
    order = np.argsort(-shown.round(6), kind="stable")[: np.count_nonzero(shown)]
    kept = [order[0], *np.unique(every.part[every.lining])]
    base = Obstacles(every[np.isin(every.part, kept)])
    for part in order[1:]:
        own = np.flatnonzero(part_of == part)
        own = own[:: len(own) // 100 + 1]
        allowed = _BROAD_RELIEF if shown[part] > _BROAD else relief
        if _stands_out(points[own], frontal[own], base, allowed):
            kept.append(part)
            base = Obstacles(every[np.isin(every.part, kept)])
    return every[np.isin(every.part, kept)]


def _stands_out(points: Pixels, frontal: Mask, base: Obstacles, relief: float) -> bool:
    size = np.ptp(points, axis=0).max()
    if size < _SPECK:
        return False
    if size < _KNOB:
        relief = _KNOB_RELIEF
    height = np.quantile(lengths(base.nearest(points)[1] - points), 0.95)
    # However low it is, a part that overhangs has nothing to be painted on.
    face = points[frontal]
    unbacked = base.cast(face, np.broadcast_to((0.0, 1.0, 0.0), face.shape), 2 * relief)[0] < 0
    return bool(height > relief or unbacked.sum() > _OVERHANG * len(points))


def _paint(
    points: Pixels, normals: Pixels, texel: float, solid: Obstacles, full: Sequence[Skin]
) -> Pixels:
    """What the full model shows when one looks straight down on each point."""
    model = Obstacles(Triangles.joined([skin.triangles for skin in full]))
    # A ray starts below whatever else is solid, which would otherwise be painted here too.
    heights = solid.cast(points + normals * LIFT, normals, 2 * _REACH)[1] / 2
    across = unit(np.cross(normals, (0.01, 0.02, 1)))
    along = np.cross(normals, across)
    total = np.zeros_like(points)
    for right, up in _TAPS * texel:
        taps = points + across * right + along * up
        colours = _look_down(taps, normals, heights, model, full)
        # One that started inside the full model has met a face that no light reaches.
        buried = (heights < _REACH) & (colours.max(1) < _UNLIT)
        above = np.full(buried.sum(), _REACH)
        colours[buried] = _look_down(taps[buried], normals[buried], above, model, full)
        total += colours / len(_TAPS)
    return total


def _look_down(
    points: Pixels, normals: Pixels, heights: Pixels, model: Obstacles, full: Sequence[Skin]
) -> Pixels:
    met, distance = model.cast(points + normals * heights[:, None], -normals, heights + _DIP)
    places = points + normals * (heights - distance)[:, None]
    missed = met < 0
    met[missed], places[missed] = model.nearest(points[missed])
    colours, first = np.zeros_like(points), 0
    for skin in full:
        own = (met >= first) & (met < first + len(skin.uv))
        colours[own] = _colour(skin, met[own] - first, places[own])
        first += len(skin.uv)
    return colours


def _colour(skin: Skin, faces: Indices, places: Pixels) -> Pixels:
    spokes = skin.triangles.points[faces] - places[:, None]
    opposite = np.cross(np.roll(spokes, -1, axis=1), np.roll(spokes, -2, axis=1))
    weights = dot(opposite, skin.triangles.facing[faces, None]).clip(1e-14)
    uv = np.einsum("nc,ncx->nx", weights / weights.sum(1, keepdims=True), skin.uv[faces])
    return projection.sample(skin.picture, uv)
