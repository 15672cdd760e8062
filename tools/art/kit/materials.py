"""Surfaces are described as plain `Finish` values and turned into Cycles nodes on first use."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import bpy
import numpy as np
from PIL import Image

from tools.art.kit.space import Rect, Vec
from tools.art.kit.untyped import Data, Input


@dataclass(frozen=True)
class Picture:
    """A painted image that fills `rect` in the world, and repeats beyond it."""

    paint: Callable[[], Image.Image]
    rect: Rect
    on_floor: bool = False
    relief: float = 0.0  # Metres of bump between alpha 0 and alpha 1.


@dataclass(frozen=True)
class Finish:
    colour: str
    roughness: float = 0.5
    metallic: float = 0.0
    specular: float = 0.5
    coat: float = 0.0
    glow: float = 0.0
    lamp: bool = False  # Whether the glow is worth tracing as a light source.
    stain: float = 0.0  # How much the blotches darken the colour, 0 to 1.
    grain: Vec = (6, 6, 6)  # Blotches a metre along each axis: stretch it for wood.
    grime: float = 0.0  # Metres over which creases darken.
    ripple: float = 0.0  # Metres of waviness, which breaks up flat reflections.
    chips: str | None = None  # The colour under the paint, where it has worn through.
    picture: Picture | None = None


def linear(colour: str) -> Vec:
    """Linear RGB of an sRGB colour such as "#0b5a32"."""
    red, green, blue = (
        value / 12.92 if value < 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return red, green, blue


def glowing(colour: str, strength: float) -> Finish:
    return Finish(colour, roughness=0.2, glow=strength)


_FINISHES: dict[str, Finish] = {}


def finish_of(made: Data) -> Finish:
    """What a material was made from."""
    return _FINISHES[made.name]


def material(finish: Finish) -> Data:
    name = f"finish{hash(finish):x}"
    _FINISHES[name] = finish
    if name not in bpy.data.materials:
        made = bpy.data.materials.new(name)
        made.cycles.emission_sampling = "FRONT" if finish.lamp else "NONE"
        made["metallic"], made["roughness"] = finish.metallic, finish.roughness
        made.use_backface_culling = True
        _Shader(made.node_tree, finish).build()
    return bpy.data.materials[name]


class _Shader:
    def __init__(self, tree: Data, finish: Finish) -> None:
        self.tree = tree
        self.finish = finish
        self.surface = tree.nodes["Principled BSDF"]
        self.position = self.node("NewGeometry").outputs["Position"]

    def build(self) -> None:
        finish = self.finish
        colour: Input = (*linear(finish.colour), 1)
        roughness: Input = finish.roughness
        if finish.picture:
            colour = self.painted(finish.picture)
        if finish.stain:
            blotches = self.noise(finish.grain, detail=3)
            colour = self.darkened(colour, self.remap(blotches, 0.35, 0.65, 1 - finish.stain, 1))
            roughness = self.remap(blotches, 0.3, 0.7, roughness * 1.25, roughness * 0.85)
        if finish.chips:
            # Fine noise mixed with coarse, so that chips come in patches.
            flakes = self.noise((90, 90, 55), detail=2)
            worn = self.remap(
                self.mix("MIX", 0.5, flakes, self.noise(finish.grain, 1)), 0.632, 0.642, 0, 1
            )
            colour = self.mix("MIX", worn, colour, (*linear(finish.chips), 1))
        if finish.ripple:
            waves = {"Height": self.noise((14, 14, 9), detail=0), "Distance": finish.ripple}
            self.feed(self.surface, {"Normal": self.node("Bump", waves).outputs[0]})
        if finish.grime:
            occlusion = self.node("AmbientOcclusion", {"Distance": finish.grime}, samples=1)
            colour = self.darkened(colour, self.remap(occlusion.outputs["AO"], 0, 1, 0.1, 1))
        inputs = {
            "Base Color": (0, 0, 0, 1) if finish.glow >= 1 else colour,
            "Roughness": roughness,
            "Metallic": finish.metallic,
            "Specular IOR Level": finish.specular,
            "Coat Weight": finish.coat,
            "Coat Roughness": 0.1,
            "Emission Color": colour,
            "Emission Strength": finish.glow,
        }
        self.feed(self.surface, inputs)

    def feed(self, node: Data, inputs: Mapping[Any, Input]) -> None:
        for name, value in inputs.items():
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, node.inputs[name])
            else:
                node.inputs[name].default_value = value

    def node(self, kind: str, inputs: Mapping[Any, Input] | None = None, **settings: Input) -> Data:
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        self.feed(node, inputs or {})
        return node

    def noise(self, scale: Vec, detail: float) -> Input:
        where = self.node("VectorMath", {0: self.position, 1: scale}, operation="MULTIPLY")
        inputs = {"Vector": where.outputs[0], "Scale": 1, "Detail": detail, "Roughness": 0.65}
        return self.node("TexNoise", inputs).outputs[0]

    def remap(self, value: Input, *ends: float) -> Input:
        return self.node("MapRange", dict(enumerate((value, *ends)))).outputs[0]

    def mix(self, mode: str, amount: Input, first: Input, second: Input) -> Input:
        return self.node("MixRGB", {0: amount, 1: first, 2: second}, blend_type=mode).outputs[0]

    def darkened(self, colour: Input, factor: Input) -> Input:
        return self.mix("MULTIPLY", 1, colour, factor)

    def painted(self, picture: Picture) -> Input:
        pixels = np.asarray(picture.paint().convert("RGBA"), np.float32)[::-1] / 255
        image = bpy.data.images.new("picture", pixels.shape[1], pixels.shape[0], alpha=True)
        image.alpha_mode = "CHANNEL_PACKED"
        image.pixels.foreach_set(pixels.ravel())
        image.pack()
        axes = self.node("SeparateXYZ", {0: self.position}).outputs
        flat = self.node("CombineXYZ", {0: axes[0], 1: axes[1 if picture.on_floor else 2]})
        rect = picture.rect
        placement = {0: flat.outputs[0], 1: (rect.x0, rect.z0, 0), 3: (rect.width, rect.height, 1)}
        where = self.node("Mapping", placement, vector_type="TEXTURE")
        texture = self.node("TexImage", {0: where.outputs[0]}, image=image)
        if picture.relief:
            bump = self.node("Bump", {"Height": texture.outputs[1], "Distance": picture.relief})
            self.feed(self.surface, {"Normal": bump.outputs[0]})
        return texture.outputs[0]
