"""Traces the light that falls on a room's pieces."""

from collections.abc import Sequence

import bpy
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.spatial import cKDTree

from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.materials import finish_of, linear, material
from tools.art.kit.rooms import tiles
from tools.art.kit.rooms.pieces import Piece
from tools.art.kit.untyped import Object

_LIFT = 0.0004
_HALO_REACH = 0.55
_HALO_CORE = 0.07
_HALO_STRENGTH = 0.07
_HALO_CELL = 0.04
# In a cell of 3 by 3 texels, this triangle covers three: one towards each of its corners.
_PROBE = np.array([(1, 1), (13, 1), (1, 13)]) / 6


def atlas(
    mapped: Sequence[Piece],
    size: tuple[int, int],
    samples: int,
    narrow: int,
    glowing: Sequence[Piece],
) -> Pixels:
    """Linear RGB, top row first."""
    receiver = _receiver(mapped, np.concatenate([piece.uv for piece in mapped]))
    where = _trace(receiver, size, 1, type="POSITION")
    covered = np.asarray(where[..., :3].any(-1))
    nearest = tuple(
        ndimage.distance_transform_edt(~covered, return_distances=False, return_indices=True)
    )
    light = _trace(receiver, size, samples, type="COMBINED")
    for piece in mapped:
        _smooth_if_narrow(light, covered, piece.uv * size, narrow)
    albedo = _trace(receiver, size, 1, type="DIFFUSE", pass_filter={"COLOR"})[nearest]
    bpy.data.objects.remove(receiver)
    halo = np.zeros_like(where[..., :3])
    halo[covered] = _halo(where[covered][:, :3], glowing)
    lit: Pixels = _denoised(light[nearest], albedo) + halo[nearest][::-1]
    return lit


def _smooth_if_narrow(
    light: Pixels, covered: NDArray[np.bool_], texels: Pixels, narrow: int
) -> None:
    """The denoiser takes the grain of a narrow chart, copied into its margin, for detail."""
    (x0, y0), (x1, y1) = texels.min((0, 1)).round(), texels.max((0, 1)).round()
    if y1 - y0 < narrow:
        chart = np.s_[int(y0) : int(y1), int(x0) : int(x1)]
        weight = covered[chart][..., None].astype(np.float32)
        blur = (1.2, np.clip(14 / (y1 - y0), 1.2, 4), 0)
        total = ndimage.gaussian_filter(light[chart] * weight, blur)
        light[chart] = total / ndimage.gaussian_filter(weight, blur).clip(1e-6)


def colour_vertices(plain: Sequence[Piece], samples: int, sheen: float) -> None:
    """Light is measured a little way into each triangle, as its corners are often buried."""
    count = sum(len(piece.points) for piece in plain)
    if not count:
        return
    side = int(np.sqrt(count)) + 1
    cells = 3 * np.stack(np.divmod(np.arange(count), side), axis=1)[:, None]
    receiver = _receiver(plain, (cells + _PROBE) / (3 * side))
    traced = _trace(receiver, (3 * side, 3 * side), samples, type="COMBINED")
    bpy.data.objects.remove(receiver)
    texels = cells + np.array([(0, 0), (1, 0), (0, 1)])
    light = traced[texels[..., 1], texels[..., 0], :3]
    ends = np.cumsum([len(piece.points) for piece in plain])
    for piece, own in zip(plain, np.split(light, ends[:-1]), strict=True):
        shared = _shared(piece, own.reshape(-1, 3)).reshape(-1, 3, 3)
        if piece.finish.metallic > 0.7:
            shared *= 1 + sheen * _streaks(piece.normals)
        piece.colours = darkroom.tone(shared)


def _streaks(normals: Pixels) -> Pixels:
    """From -1 to 1.5. They stand in for a reflection, and look like one from any side."""
    x, y, z = np.moveaxis(normals, -1, 0)
    wave = np.cos(3 * np.arctan2(y, x) + 0.7) * (1 - z * z) + np.cos(7 * z - 4) * z * z
    streaks: Pixels = (wave + 0.5 * wave.clip(0) ** 3)[..., None]
    return streaks


def _shared(piece: Piece, light: Pixels) -> Pixels:
    """The mean over the corners that meet smoothly. Dark ones count less: they may be buried."""
    keys = np.dstack([piece.points * 2000, piece.normals * 8]).round().reshape(-1, 6) + 0.0
    vertex = np.unique(keys, axis=0, return_inverse=True)[1].ravel()
    weights = np.sqrt(np.repeat(piece.areas, 3)) * (light.max(1).clip(0, 0.002) + 1e-5)
    sums = np.stack([np.bincount(vertex, channel * weights) for channel in light.T], axis=1)
    mean: Pixels = (sums / np.bincount(vertex, weights)[:, None])[vertex]
    return mean


def _receiver(parts: Sequence[Piece], uv: Pixels) -> Object:
    """One skin just over all the pieces, which takes light but casts nothing."""
    for thing in stage.meshes():
        if thing.data.materials and "plain" not in thing.data:
            thing.data.materials[0] = material(tiles.plain(finish_of(thing.data.materials[0])))
            thing.data["plain"] = True
    normals = np.concatenate([part.normals for part in parts]).reshape(-1, 3)
    points = np.concatenate([part.points for part in parts]).reshape(-1, 3) + normals * _LIFT
    data = bpy.data.meshes.new("receiver")
    data.from_pydata(points.tolist(), [], np.arange(len(points)).reshape(-1, 3).tolist())
    data.shade_smooth()
    data.normals_split_custom_set(normals.tolist())
    data.uv_layers.new().uv.foreach_set("vector", uv.astype(np.float32).ravel())
    slots = {finish: slot for slot, finish in enumerate({part.finish: 0 for part in parts})}
    for finish in slots:
        data.materials.append(material(tiles.plain(finish)))
    indices = [slots[part.finish] for part in parts for _ in part.points]
    data.polygons.foreach_set("material_index", indices)
    receiver = stage.add(data)
    receiver.visible_shadow = receiver.visible_diffuse = receiver.visible_glossy = False
    return receiver


def _trace(receiver: Object, size: tuple[int, int], samples: int, **what: object) -> Pixels:
    """Linear RGBA, bottom row first."""
    image = bpy.data.images.new("light", *size, float_buffer=True, is_data=True)
    for made in receiver.data.materials:
        nodes = made.node_tree.nodes
        target = nodes.new("ShaderNodeTexImage")
        target.image, nodes.active = image, target
    camera.configure(samples)
    scene = bpy.context.scene
    scene.cycles.use_denoising = scene.cycles.use_adaptive_sampling = False
    scene.cycles.use_light_tree = True  # A room has many lamps, and few are near any one point.
    bpy.context.view_layer.update()
    bpy.ops.object.select_all(action="DESELECT")
    receiver.select_set(True)
    bpy.context.view_layer.objects.active = receiver
    bpy.ops.object.bake(margin=0, **what)
    pixels = np.empty(size[0] * size[1] * 4, np.float32)
    image.pixels.foreach_get(pixels)
    return pixels.reshape(size[1], size[0], 4)


def _denoised(light: Pixels, albedo: Pixels) -> Pixels:
    height, width = light.shape[:2]
    images = [bpy.data.images.new("noisy", width, height, float_buffer=True) for _ in range(2)]
    for image, pixels in zip(images, (light, albedo), strict=True):
        image.pixels.foreach_set(pixels.ravel())
    camera.place((0, 0, 0))
    return camera.denoised(*images)


def _halo(points: Pixels, parts: Sequence[Piece]) -> Pixels:
    """The glow at each point from the tubes and bulbs near it."""
    lamps = [part for part in parts if part.finish.glow >= 1]
    if not lamps:
        return np.zeros_like(points)
    shares = np.random.default_rng(0).dirichlet((1, 1, 1), 12)
    spots = np.concatenate([shares @ lamp.points for lamp in lamps]).reshape(-1, 3)
    power = np.concatenate(
        [np.outer(lamp.areas, linear(lamp.finish.colour)) * lamp.finish.glow for lamp in lamps]
    ).repeat(len(shares), axis=0) / len(shares)
    cells, cell = np.unique((spots / _HALO_CELL).round(), axis=0, return_inverse=True)
    power = np.stack([np.bincount(cell.ravel(), channel) for channel in power.T], axis=1)
    near = cKDTree(points).sparse_distance_matrix(
        cKDTree(cells * _HALO_CELL), _HALO_REACH, output_type="coo_matrix"
    )
    near.data = (1 - near.data / _HALO_REACH) ** 2 / (near.data**2 + _HALO_CORE**2)
    halo: Pixels = (near @ power * _HALO_STRENGTH).clip(0, 0.6)
    return halo
