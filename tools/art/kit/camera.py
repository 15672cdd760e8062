"""Cameras, and Cycles renders returned as arrays of linear light."""

import math
import tempfile
from pathlib import Path
from typing import Any, TypeAlias

import bpy
import numpy as np
from numpy.typing import NDArray

from tools.art.kit import stage
from tools.art.kit.space import Vec, View
from tools.art.kit.untyped import Data

Pixels: TypeAlias = NDArray[np.floating[Any]]  # Rows from the top, then columns, then channels.


def place(eye: Vec) -> Data:
    """Put a new camera at `eye`, looking along +Y, and return its lens."""
    camera = bpy.context.scene.camera = stage.add(bpy.data.cameras.new("camera"))
    camera.location, camera.rotation_euler = eye, (math.pi / 2, 0, 0)
    camera.data.sensor_fit = "HORIZONTAL"
    return camera.data


def frame(view: View, blur: float = 0.0) -> None:
    """Use the game's shifted lens. `blur` is the aperture's width in metres; y = 0 stays sharp."""
    lens = place(view.eye)
    distance, width = -view.eye[1], view.rect.width
    lens.lens = lens.sensor_width * distance / width
    lens.shift_x = (view.rect.centre[0] - view.eye[0]) / width
    lens.shift_y = (view.rect.centre[1] - view.eye[2]) / width
    if blur:
        lens.dof.use_dof, lens.dof.focus_distance = True, distance
        lens.dof.aperture_fstop = lens.lens / 1000 / blur


def frame_flat(width: float, centre: Vec = (0, 0, 0)) -> None:
    lens = place((centre[0], centre[1] - 2 * width, centre[2]))
    lens.type, lens.ortho_scale, lens.clip_start = "ORTHO", width, width / 10


def configure(samples: int) -> None:
    cycles = bpy.context.scene.cycles
    cycles.samples, cycles.adaptive_threshold = samples, 0.04
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 3, 1, 2
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.sample_clamp_indirect, cycles.filter_width = 3, 1.3
    cycles.denoising_quality = "BALANCED"


def pixels_of(image: Data) -> Pixels:
    width, height = image.size
    flat = np.empty(width * height * 4, np.float32)
    image.pixels.foreach_get(flat)
    return flat.reshape(height, width, 4)[::-1]


def render(width: int, height: int, samples: int, transparent: bool = False) -> Pixels:
    """Denoised RGBA, with the colour premultiplied."""
    configure(samples)
    # Cut-outs wear grime, which is sampled at random, so the denoiser's guides are noisy too.
    bpy.context.scene.cycles.denoising_prefilter = "ACCURATE" if transparent else "FAST"
    settings = bpy.context.scene.render
    settings.resolution_x, settings.resolution_y = width, height
    settings.film_transparent = transparent
    settings.image_settings.file_format = "OPEN_EXR"
    with tempfile.TemporaryDirectory() as folder:
        settings.filepath = str(Path(folder) / "render.exr")
        bpy.ops.render.render(write_still=True)
        image = bpy.data.images.load(settings.filepath)
        pixels = pixels_of(image)
        bpy.data.images.remove(image)
    return pixels


def denoised(light: Data, albedo: Data) -> Pixels:
    """Only the compositor can denoise an image. With no render layer in it, nothing is traced."""
    scene = bpy.context.scene
    tree = scene.compositing_node_group = bpy.data.node_groups.new("denoise", "CompositorNodeTree")
    tree.interface.new_socket("Image", in_out="OUTPUT", socket_type="NodeSocketColor")
    denoise = tree.nodes.new("CompositorNodeDenoise")
    denoise.inputs["Prefilter"].default_value = "None"
    denoise.inputs["Quality"].default_value = "Balanced"
    for socket, image in (("Image", light), ("Albedo", albedo)):
        source = tree.nodes.new("CompositorNodeImage")
        source.image = image
        tree.links.new(source.outputs[0], denoise.inputs[socket])
    tree.links.new(denoise.outputs[0], tree.nodes.new("NodeGroupOutput").inputs[0])
    clean = render(light.size[0], light.size[1], 1)[..., :3]
    scene.compositing_node_group = None
    return clean
