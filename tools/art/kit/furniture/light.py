"""Traces the light on the faces of an atlas."""

from collections.abc import Sequence

import bpy
import numpy as np

from tools.art.kit import camera, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.furniture.atlas import Atlas
from tools.art.kit.furniture.triangles import Mask, Triangles, dot, unit
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Data, Object

_UNBAKED = -1.0
_CORNER = (3.0, -1.7)
_FACED = 0.5  # The cosine beyond which a face is too oblique for an eye.


def bake(atlas: Atlas, rest: Triangles, things: Sequence[Object], eye: Vec, samples: int) -> Pixels:
    """Linear RGB. `things`, which the atlas's triangles and the `rest` came from, are used up.

    The front reflects what `eye` would see in it, and each side what one sees from that corner.
    Metal would be dark from there, so it is seen square on, and reflects the lamps at the side.
    """
    metal = np.array([thing.data.materials[0]["metallic"] > 0.5 for thing in things])
    receiver = _joined(atlas.triangles, rest, things)
    facing, middles = atlas.triangles.facing, atlas.triangles.points.mean(1)
    light, albedo = (_blank(atlas) for _ in range(2))
    waiting = np.ones(len(facing), bool)
    corners = [(middles[:, 0].mean() + side * _CORNER[0], _CORNER[1], eye[2]) for side in (-1, 1)]
    for place in (eye, *corners, None):
        chosen = waiting & (dot(facing, unit(place - middles)) > _FACED if place else True)
        if place in corners:
            chosen &= ~metal[atlas.triangles.part]
        waiting &= ~chosen
        camera.place(place or eye)
        _aim(receiver, atlas, chosen, light, samples)
        bpy.context.scene.render.bake.view_from = "ACTIVE_CAMERA" if place else "ABOVE_SURFACE"
        bpy.ops.object.bake(type="COMBINED", margin=0, use_clear=False)
    _aim(receiver, atlas, ~waiting, albedo, 2)
    bpy.ops.object.bake(type="DIFFUSE", pass_filter={"COLOR"}, margin=0, use_clear=False)
    for image in (light, albedo):
        pixels = camera.pixels_of(image)
        extended = atlas.extended(pixels, pixels[..., 0] != _UNBAKED)
        image.pixels.foreach_set(extended[::-1].astype(np.float32).ravel())
    return camera.denoised(light, albedo)


def _joined(first: Triangles, rest: Triangles, things: Sequence[Object]) -> Object:
    points = np.concatenate([first.points, rest.points]).reshape(-1, 3)
    normals = np.concatenate([first.normals, rest.normals]).reshape(-1, 3)
    data = bpy.data.meshes.new("receiver")
    data.from_pydata(points.tolist(), [], np.arange(len(points)).reshape(-1, 3).tolist())
    data.shade_smooth()
    data.normals_split_custom_set(normals.tolist())
    data.uv_layers.new()
    used = [thing.data.materials[0] for thing in things]
    slots = {made: slot for slot, made in enumerate(dict.fromkeys(used))}
    for made in slots:
        data.materials.append(made)
    parts = np.concatenate([first.part, rest.part])
    data.polygons.foreach_set("material_index", [slots[used[part]] for part in parts])
    receiver = stage.add(data)
    for lit in bpy.data.collections:  # The lights that are restricted to the cabinet.
        if things[0].name in lit.objects:
            lit.objects.link(receiver)
    bpy.data.batch_remove(things)
    bpy.context.view_layer.update()
    bpy.ops.object.select_all(action="DESELECT")
    receiver.select_set(True)
    bpy.context.view_layer.objects.active = receiver
    return receiver


def _blank(atlas: Atlas) -> Data:
    image = bpy.data.images.new("atlas", atlas.width, atlas.height, float_buffer=True)
    image.pixels.foreach_set(np.full(atlas.width * atlas.height * 4, _UNBAKED, np.float32))
    return image


def _aim(receiver: Object, atlas: Atlas, chosen: Mask, image: Data, samples: int) -> None:
    """Make the next bake draw the chosen triangles into `image`."""
    uv = np.full((len(receiver.data.polygons), 3, 2), -1, np.float32)
    uv[np.flatnonzero(chosen)] = atlas.uv[chosen]
    receiver.data.uv_layers[0].uv.foreach_set("vector", uv.ravel())
    receiver.data.update()
    for made in receiver.data.materials:
        nodes = made.node_tree.nodes
        target = nodes.new("ShaderNodeTexImage")
        target.image, nodes.active = image, target
    camera.configure(samples)
    bpy.context.scene.cycles.use_denoising = False
