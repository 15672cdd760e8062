"""Bakes a group's light, as the viewer sees it, into one atlas."""

import math
from collections.abc import Callable, Sequence

import bmesh
import bpy
import numpy as np
from mathutils import Vector

from tools.art.kit import camera
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Data, Object


def select(things: Sequence[Object]) -> None:
    bpy.context.view_layer.update()
    bpy.ops.object.select_all(action="DESELECT")
    for thing in things:
        thing.select_set(True)
    bpy.context.view_layer.objects.active = things[0]


def joined(things: Sequence[Object], name: str) -> Object:
    """One mesh in world coordinates."""
    select(things)
    bpy.ops.object.convert(target="MESH")
    if len(things) > 1:
        bpy.ops.object.join()
    bpy.ops.object.transform_apply()
    things[0].name = things[0].data.name = name
    return things[0]


def drop_unseen(thing: Object, eyes: Sequence[Vec]) -> None:
    """Split off the faces that turn away from every eye.

    They take no room in the atlas or the model, but must still cast shadows in the bake.
    """
    points = [Vector(eye) for eye in eyes]
    select([thing])
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_mode(type="FACE")
    bpy.ops.mesh.select_all(action="DESELECT")
    for face in bmesh.from_edit_mesh(thing.data).faces:
        if all(face.normal.dot(eye - face.verts[0].co) < 0 for eye in points):
            face.select_set(True)
    bpy.ops.mesh.separate(type="SELECTED")
    bpy.ops.object.mode_set(mode="OBJECT")


def unwrap(thing: Object, size: int, squeeze: Callable[[Pixels], Pixels]) -> None:
    """Lay out the atlas as if the mesh were `squeeze`d, which shrinks what matters least."""
    vertices = thing.data.vertices
    true = np.empty(len(vertices) * 3, np.float32)
    vertices.foreach_get("co", true)
    vertices.foreach_set("co", squeeze(true.reshape(-1, 3)).astype(np.float32).ravel())
    while thing.data.uv_layers:
        thing.data.uv_layers.remove(thing.data.uv_layers[0])
    select([thing])
    bpy.ops.object.mode_set(mode="EDIT")
    bpy.ops.mesh.select_all(action="SELECT")
    bpy.ops.uv.smart_project(angle_limit=math.radians(75))
    bpy.ops.uv.select_all(action="SELECT")
    bpy.ops.uv.pack_islands(
        margin_method="FRACTION", margin=2 / size, shape_method="CONVEX", rotate=False
    )
    bpy.ops.object.mode_set(mode="OBJECT")
    vertices.foreach_set("co", true)
    thing.data.update()


def _bake_pass(thing: Object, size: int, samples: int, **what: object) -> Data:
    image = bpy.data.images.new("atlas", size, size, float_buffer=True)
    for material in thing.data.materials:
        nodes = material.node_tree.nodes
        target = nodes.new("ShaderNodeTexImage")
        target.image, nodes.active = image, target
    camera.configure(samples)
    bpy.context.scene.cycles.use_denoising = False
    select([thing])
    bpy.ops.object.bake(margin=6, margin_type="EXTEND", **what)
    return image


def bake(thing: Object, size: int, samples: int) -> Pixels:
    """Linear RGB. Reflections are those seen from the scene's camera."""
    bpy.context.scene.render.bake.view_from = "ACTIVE_CAMERA"
    light = _bake_pass(thing, size, samples, type="COMBINED")
    albedo = _bake_pass(thing, size, 2, type="DIFFUSE", pass_filter={"COLOR"})
    # Only the compositor can denoise an image. With no render layer in it, nothing is traced.
    tree = bpy.context.scene.compositing_node_group = bpy.data.node_groups.new(
        "denoise", "CompositorNodeTree"
    )
    tree.interface.new_socket("Image", in_out="OUTPUT", socket_type="NodeSocketColor")
    denoise = tree.nodes.new("CompositorNodeDenoise")
    denoise.inputs["Prefilter"].default_value = "None"
    denoise.inputs["Quality"].default_value = "Balanced"
    for socket, image in (("Image", light), ("Albedo", albedo)):
        source = tree.nodes.new("CompositorNodeImage")
        source.image = image
        tree.links.new(source.outputs[0], denoise.inputs[socket])
    tree.links.new(denoise.outputs[0], tree.nodes.new("NodeGroupOutput").inputs[0])
    return camera.render(size, size, 1)[..., :3]
