"""Turns a small model into a few hundred triangles, with its paint and light in their colours.

Cycles would take minutes over a hundred of these. So the light is a formula of each corner's
normal, and of a few rays that find its shadow.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import bpy
import numpy as np
from mathutils.bvhtree import BVHTree
from numpy.typing import NDArray

from tools.art.kit import darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.export import Mesh, Surface
from tools.art.kit.materials import Finish, finish_of, linear
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Object

Indices = NDArray[np.int64]

_FRONT = np.array((0.0, -1.0, 0.0))
_KEY = np.array((-0.45, -0.62, 0.64))
_BOUNCE = np.array((0.8, -0.25, -0.55))
_RIM = np.array((0.7, 0.1, 0.7))
_WIDEST_VIEW = 70  # Degrees from the front. What no such view shows is left out.
_LARGE = 0.2  # The side of a triangle whose corners say little about the rest of it.
_TRIALS = 4
_SHADOW_REACH = 0.16
_SHADOW_RAYS = 14
_SMOOTH = math.cos(math.radians(24))  # Corners whose normals are closer than this share one.
_INK = (0.09, 0.04, 0.03)


@dataclass(frozen=True)
class Solid:
    """Triangles that share their points. Each belongs to a part, which has one finish."""

    points: Pixels
    faces: Indices
    parts: Indices

    @property
    def corners(self) -> Pixels:
        return self.points[self.faces]

    @property
    def spans(self) -> Pixels:
        """Each triangle's normal, twice as long as its area."""
        first, second, third = self.corners.transpose(1, 0, 2)
        return np.cross(second - first, third - first)

    def only(self, kept: NDArray[np.bool_]) -> "Solid":
        used, faces = np.unique(self.faces[kept], return_inverse=True)
        return Solid(self.points[used], faces.reshape(-1, 3), self.parts[kept])

    def tree(self) -> BVHTree:
        return BVHTree.FromPolygons(self.points.tolist(), self.faces.tolist(), all_triangles=True)


@dataclass(frozen=True)
class Original:
    """A model in full detail."""

    solid: Solid
    normals: Pixels  # At each corner of each triangle.
    finishes: list[Finish]  # Of each part.


def _unit(vectors: Pixels) -> Pixels:
    result: Pixels = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(1e-12)
    return result


def _read(items: object, name: str, width: int, kind: type = np.float32) -> Pixels:
    values: Pixels = np.empty(len(items) * width, kind)  # type: ignore[arg-type]
    items.foreach_get(name, values)  # type: ignore[attr-defined]
    return values.reshape(-1, width)


def _part(thing: Object) -> tuple[Pixels, Indices, Pixels]:
    """Its points, triangles and corner normals, where it stands."""
    mesh, matrix = thing.evaluated_get(bpy.context.view_layer.depsgraph).data, thing.matrix_basis
    points = _read(mesh.vertices, "co", 3).astype(float)
    faces = _read(mesh.loop_triangles, "vertices", 3, np.int32).astype(np.int64)
    loops = _read(mesh.loop_triangles, "loops", 3, np.int32).astype(np.int64)
    part = _closed(points, faces, _read(mesh.corner_normals, "vector", 3)[loops])
    turn = np.array(matrix.to_3x3()).T
    return part[0] @ turn + matrix.translation, part[1], _unit(part[2] @ turn)


def _closed(points: Pixels, faces: Indices, normals: Pixels) -> tuple[Pixels, Indices, Pixels]:
    """Turn a part the right way out, and give a cushion its other half.

    Cycles draws both sides of a face, so neither matters to an icon.
    """
    edges = np.sort(np.stack([faces, np.roll(faces, 1, 1)], -1).reshape(-1, 2))
    keys, counts = np.unique(edges @ (len(points), 1), return_counts=True)
    rim = np.unique(np.divmod(keys[counts == 1], len(points)))
    if len(rim):
        if np.ptp(points[rim, 1]) > 1e-4 * np.ptp(points):
            return points, faces, normals
        twins = np.arange(len(points)) + len(points)
        twins[rim] = rim
        mirrored = points * (1, -1, 1) + (0, 2 * points[rim[0], 1], 0)
        points, faces = np.vstack([points, mirrored]), np.vstack([faces, twins[faces][:, ::-1]])
        normals = np.vstack([normals, normals[:, ::-1] * (1, -1, 1)])
    if np.linalg.det(points[faces] - points.mean(0)).sum() < 0:
        return points, faces[:, ::-1], -normals[:, ::-1]
    return points, faces, normals


def built(model: Callable[[], None]) -> Original:
    stage.clear("#000000", 0)
    model()
    bpy.context.view_layer.update()
    things = stage.meshes()
    points, faces, normals = zip(*map(_part, things), strict=True)
    starts = np.cumsum([0, *map(len, points)])
    solid = Solid(
        np.vstack(points),
        np.vstack([own + start for own, start in zip(faces, starts, strict=False)]),
        np.repeat(np.arange(len(things)), list(map(len, faces))),
    )
    finishes = [finish_of(thing.data.materials[0]) for thing in things]
    return Original(solid, np.vstack(normals), finishes)


def fitted(original: Original) -> Original:
    """Centred, and one unit across. Parts that hover in front of the rest are drawn back to it."""
    solid = original.solid
    points = solid.points.copy()
    owners = [np.unique(solid.faces[solid.parts == part]) for part in np.unique(solid.parts)]
    front, closed = points[:, 1].max(), 0.0
    for own in sorted(owners, key=lambda own: -points[own, 1].max()):
        closed = max(closed, front - points[own, 1].max())
        points[own, 1] += closed
        front = min(front, points[own, 1].min())
    low, high = points[solid.faces].min((0, 1)), points[solid.faces].max((0, 1))
    points = (points - (low + high) / 2) / (high - low)[::2].max()
    return replace(original, solid=replace(solid, points=points))


def _collapsed(solid: Solid, triangles: float) -> Solid:
    mesh = bpy.data.meshes.new("reduced")
    mesh.from_pydata(solid.points.tolist(), [], solid.faces.tolist())
    mesh.attributes.new("part", "INT", "FACE").data.foreach_set("value", solid.parts.tolist())
    thing = stage.add(mesh)
    thing.modifiers.new("reduce", "DECIMATE").ratio = min(1, triangles / len(solid.faces))
    result = thing.evaluated_get(bpy.context.evaluated_depsgraph_get()).data
    owners = _read(result.loop_triangles, "polygon_index", 1, np.int32).astype(np.int64)[:, 0]
    reduced = Solid(
        _read(result.vertices, "co", 3).astype(float),
        _read(result.loop_triangles, "vertices", 3, np.int32).astype(np.int64),
        _read(result.attributes["part"].data, "value", 1, np.int32).astype(np.int64)[owners, 0],
    )
    bpy.data.objects.remove(thing)
    return reduced


def _spread(count: int, degrees: float) -> Pixels:
    """Directions that fill a cone about +Z evenly."""
    steps = np.arange(count)
    up = 1 - (1 - math.cos(math.radians(degrees))) * (steps + 0.5) / count
    out, turn = np.sqrt(1 - up**2), steps * math.pi * (3 - math.sqrt(5))
    return np.stack([out * np.cos(turn), out * np.sin(turn), up], 1)


def _largeness(solid: Solid) -> Pixels:
    """Of each triangle, from 0 to 1."""
    result: Pixels = np.minimum(1, np.sqrt(np.linalg.norm(solid.spans, axis=1)) / _LARGE)
    return result


def _visible(solid: Solid, all_round: bool) -> Solid:
    views = _spread(24, 180 if all_round else _WIDEST_VIEW)[:, (0, 2, 1)] * (1, -1, 1)
    cast, normals = solid.tree().ray_cast, _unit(solid.spans)
    blends = (np.array([(a, b, 4 - a - b) for a in range(5) for b in range(5 - a)]) + 0.1) / 4.3
    samples = blends @ solid.corners + 1e-4 * normals[:, None]
    seen = [
        any(cast(at, view)[0] is None for view in views[facing].tolist() for at in places)
        for places, facing in zip(samples.tolist(), normals @ views.T > -0.1, strict=True)
    ]
    # A large face may show between its samples.
    return solid.only(np.array(seen) | ((_largeness(solid) > 0.5) & (normals @ _FRONT > 0)))


def _reduced(solid: Solid, triangles: int, all_round: bool) -> Solid:
    """Faces that are never seen do not count, so the share to keep is found by trial."""
    rough, asked = _collapsed(solid, 5 * triangles), 1.3 * triangles
    for _ in range(_TRIALS):
        result = _visible(_collapsed(rough, asked), all_round)
        share = len(result.faces) / triangles
        if share <= 1 and (share > 0.87 or asked > len(rough.faces)):
            break
        asked *= 0.96 / share
    return result


def _inset(solid: Solid) -> Pixels:
    """A point just inside each corner of each triangle."""
    places: Pixels = 0.85 * solid.corners + 0.15 * solid.corners.mean(1, keepdims=True)
    return places


def _normals(solid: Solid, original: Original) -> Pixels:
    """Those of the nearest surface of the same part, so that what was round still looks round."""
    flat, places = _unit(solid.spans), _inset(solid)
    normals = np.empty_like(places)
    for part in np.unique(solid.parts):
        ours, theirs = solid.parts == part, original.solid.parts == part
        source = original.solid.only(theirs)
        nearest = source.tree().find_nearest
        found = np.array([nearest(at)[2] for at in places[ours].reshape(-1, 3).tolist()])
        gaps = np.linalg.norm(source.corners[found] - places[ours].reshape(-1, 1, 3), axis=2)
        blended = (original.normals[theirs][found] / gaps.clip(1e-6)[..., None]).sum(1)
        normals[ours] = _unit(blended).reshape(-1, 3, 3)
    astray = (normals * flat[:, None]).sum(-1, keepdims=True) < 0.45
    return np.where(astray, flat[:, None], normals)


def _welds(solid: Solid, normals: Pixels) -> Indices:
    """For each corner, the first at the same point with much the same normal."""
    leaders: dict[int, list[int]] = {}
    welds, normals = [], normals.reshape(-1, 3)
    for corner, point in enumerate(solid.faces.ravel().tolist()):
        others = leaders.setdefault(point, [])
        alike = [other for other in others if normals[other] @ normals[corner] > _SMOOTH]
        if not alike:
            others.append(corner)
        welds.append(alike[0] if alike else corner)
    return np.array(welds)


def _shared(values: Pixels, welds: Indices, weights: Pixels) -> Pixels:
    """Each corner's value, averaged over those welded to it."""
    rows = np.hstack([values.reshape(len(welds), -1), np.ones((len(welds), 1))])
    sums = np.zeros_like(rows)
    np.add.at(sums, welds, rows * (weights.reshape(-1, 1) + 1e-9))
    result: Pixels = (sums[welds, :-1] / sums[welds, -1:]).reshape(values.shape)
    return result


def _openness(solid: Solid) -> Pixels:
    """How much of the sky each corner sees, from 0 to 1."""
    cast, normals = solid.tree().ray_cast, _unit(solid.spans)
    across = _unit(np.cross(normals, (0.31, 0.22, 0.92)))
    rays = _spread(_SHADOW_RAYS, 68) @ np.stack([across, np.cross(normals, across), normals], 1)
    starts = _inset(solid) + 0.004 * normals[:, None]
    clear = [
        [sum(cast(at, ray, _SHADOW_REACH)[0] is None for ray in fan) for at in corners]
        for corners, fan in zip(starts.tolist(), rays.tolist(), strict=True)
    ]
    hidden = (1 - np.array(clear) / _SHADOW_RAYS) * (1 - 0.8 * _largeness(solid)[:, None])
    result: Pixels = 1 - hidden[..., None]
    return result


def _lit(finishes: list[Finish], solid: Solid, normals: Pixels, openness: Pixels) -> Pixels:
    """The icons' studio: a key light from the upper left, a warm bounce and a cool rim."""

    def of(value: Callable[[Finish], float | Vec]) -> Pixels:
        values = np.array([value(finish) for finish in finishes])
        each: Pixels = values.reshape(len(finishes), 1, -1)[solid.parts]
        return each

    def toward(way: Pixels) -> Pixels:
        return (normals @ _unit(way)).clip(0)[..., None]

    paint, metallic = of(lambda finish: linear(finish.colour)), of(lambda finish: finish.metallic)
    light = 0.16 + 1.1 * toward(_KEY) ** 1.7 + 0.26 * toward(_FRONT)
    light = light + toward(_BOUNCE) * (0.26, 0.17, 0.1) + toward(_RIM) ** 2 * (0.16, 0.22, 0.3)
    gleam = toward(_unit(_KEY) + _FRONT)
    light = light * (1 - 0.35 * metallic) + metallic * (0.7 * gleam**5 + 3.2 * gleam**22)
    gloss = of(lambda finish: finish.specular * (1 - finish.roughness) ** 2) * (1 - metallic)
    shade = 0.3 + 0.7 * openness
    glow = of(lambda finish: finish.glow)
    # A glint would wash out the whole of a flat face. The broad sheen lifts black paint.
    curved = np.ptp(normals, axis=1).max(1)[:, None, None] > 0.05
    sheen = gloss * (curved * gleam**36 + 0.1 * gleam**4)
    return darkroom.tone(paint * (light * shade + glow) + sheen * shade)


def _surface(solid: Solid, finishes: list[Finish]) -> Surface:
    """That of most of the model, which can then be one mesh."""
    areas: dict[Surface, float] = {"enamel": 0, "metal": 0, "glass": 0, "matte": 0}
    for part, area in zip(solid.parts, np.linalg.norm(solid.spans, axis=1), strict=True):
        finish = finishes[part]
        if finish.metallic > 0.4:
            areas["metal"] += area
        elif finish.roughness < 0.1:
            areas["glass"] += area
        else:
            areas["enamel" if finish.roughness < 0.45 else "matte"] += area
    return max(areas, key=areas.__getitem__)


def miniature(name: str, original: Original, triangles: int, all_round: bool = False) -> Mesh:
    """Unless it is seen `all_round`, it has no back."""
    solid = _reduced(original.solid, triangles, all_round)
    normals = _normals(solid, original)
    welds, areas = _welds(solid, normals), np.repeat(np.linalg.norm(solid.spans, axis=1), 3)
    normals = _unit(_shared(normals, welds, areas))
    openness = _shared(_openness(solid), welds, areas)
    # What tumbles is lit from behind as from the front.
    facing = normals * np.where(all_round & (normals[..., 1:2] > 0), (1, -1, 1), 1)
    colours = _lit(original.finishes, solid, facing, openness)
    return Mesh(name, solid.corners, normals, _surface(solid, original.finishes), colours)


def outlined(mesh: Mesh, original: Original, triangles: int, width: float) -> Mesh:
    """Add a swollen copy, inside out, of which only a dark line round the model shows."""
    assert mesh.colours is not None
    hull = _collapsed(original.solid, triangles)
    outward = np.zeros_like(hull.points)
    np.add.at(outward, hull.faces, _unit(hull.spans)[:, None])
    points = (hull.points + width * _unit(outward))[hull.faces[:, ::-1]]
    return replace(
        mesh,
        points=np.vstack([mesh.points, points]),
        normals=np.vstack([mesh.normals, _unit(outward)[hull.faces[:, ::-1]]]),
        colours=np.vstack([mesh.colours, np.broadcast_to(_INK, points.shape)]),
    )
