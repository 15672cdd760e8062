"""The Blender scene: an empty start, named groups of objects, and lights."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import bpy
from mathutils import Euler, Matrix, Vector

from tools.art.kit.materials import linear
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Data, Object


def clear(ambient: str, strength: float) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.engine = "CYCLES"
    world = bpy.context.scene.world = bpy.data.worlds.new("world")
    background = world.node_tree.nodes["Background"]
    background.inputs["Color"].default_value = (*linear(ambient), 1)
    background.inputs["Strength"].default_value = strength


def add(data: Data) -> Object:
    thing = bpy.data.objects.new(data.name, data)
    bpy.context.scene.collection.objects.link(thing)
    return thing


@contextmanager
def collecting() -> Iterator[list[Object]]:
    """Yield a list that, after the block, holds every object made inside it."""
    before = set(bpy.data.objects)
    made: list[Object] = []
    yield made
    made.extend(thing for thing in bpy.data.objects if thing not in before)


@contextmanager
def group(name: str) -> Iterator[None]:
    """File the meshes made inside the block under `name`."""
    with collecting() as made:
        yield
    for thing in made:
        thing["group"] = name


def opening(lining: Object) -> None:
    """Mark the lining of a bay for live parts: a plate is clear wherever it would show."""
    lining["opening"] = True


def show_only(name: str) -> None:
    """Hide the other groups from the camera. They still cast light and shadow."""
    for thing in meshes():
        thing.visible_camera = thing.get("group") == name
        thing.is_holdout = thing.visible_camera and "opening" in thing


def meshes(name: str | None = None) -> list[Object]:
    """The meshes of one group, or all of them."""
    found = [thing for thing in bpy.context.scene.objects if thing.type == "MESH"]
    return [thing for thing in found if name in (None, thing.get("group"))]


@contextmanager
def placed(at: Vec = (0, 0, 0), turn: Vec = (0, 0, 0), scale: float = 1) -> Iterator[None]:
    """Scale, turn (degrees about X, Y, Z) and move whatever the block makes."""
    with collecting() as made:
        yield
    rotation = Euler([math.radians(angle) for angle in turn])
    matrix = Matrix.LocRotScale(at, rotation, (scale,) * 3)
    for thing in made:
        thing.matrix_basis = matrix @ thing.matrix_basis


def on_side(side: int, x: float, y: float) -> AbstractContextManager[None]:
    """Turn what the block makes to face left (-1) or right (1), with its origin at (x, y)."""
    return placed((x, y, 0), (0, 0, 90 * side))


def _light(kind: str, at: Vec, colour: str, watts: float, aim: Vec | None = None) -> Object:
    light = add(bpy.data.lights.new(kind.lower(), kind))
    light.data.color = linear(colour)
    light.data.energy = watts
    light.location = at
    light.visible_camera = False
    if aim:
        light.rotation_euler = (Vector(aim) - Vector(at)).to_track_quat("-Z", "Y").to_euler()
    return light


def point_light(at: Vec, colour: str, watts: float, radius: float = 0.04) -> Object:
    light = _light("POINT", at, colour, watts)
    light.data.shadow_soft_size = radius
    return light


def spot_light(at: Vec, aim: Vec, colour: str, watts: float, cone: float) -> Object:
    light = _light("SPOT", at, colour, watts, aim)
    light.data.spot_size = math.radians(cone)
    light.data.spot_blend = 0.8
    light.data.shadow_soft_size = 0.04
    return light


def panel_light(at: Vec, aim: Vec, colour: str, watts: float, size: tuple[float, float]) -> Object:
    light = _light("AREA", at, colour, watts, aim)
    light.data.shape = "RECTANGLE"
    light.data.size, light.data.size_y = size
    return light


def restrict(lights: list[Object], to: list[Object]) -> None:
    """Let `lights` fall on `to` alone, so a cabinet can be bright in a dark room."""
    receivers = bpy.data.collections.new("receivers")
    for thing in to:
        receivers.objects.link(thing)
    for light in lights:
        light.light_linking.receiver_collection = receivers
