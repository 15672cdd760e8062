"""Reduces an RGBA picture to a palette. Pillow's own octree leaves bands in shaded metal."""

import numpy as np
from PIL import Image
from scipy.cluster.vq import vq

from tools.art.kit.camera import Pixels

_SAMPLE = 30_000
_ROUNDS = 8


def _k_means(pixels: Pixels, count: int) -> Pixels:
    random = np.random.default_rng(0)
    sample = random.choice(pixels, _SAMPLE)
    centres: Pixels = random.permutation(np.unique(sample, axis=0))[:count]
    for _ in range(_ROUNDS):
        nearest, _ = vq(sample, centres)
        for index in np.unique(nearest):
            centres[index] = sample[nearest == index].mean(0)
    return centres


def reduced(image: Image.Image, colours: int) -> Image.Image:
    """Clear, edge and solid pixels get colours of their own, so that none turns into another."""
    pixels = np.asarray(image.convert("RGBA"), np.float32).reshape(-1, 4)
    alpha = pixels[:, 3]
    indices, table = np.zeros(len(pixels), np.uint8), np.empty((0, 4))
    for kind, share in (
        (alpha == 0, 1 / 16),
        ((alpha > 0) & (alpha < 255), 1 / 4),
        (alpha == 255, 1),
    ):
        if kind.any():
            centres = _k_means(pixels[kind], max(1, int((colours - len(table)) * share)))
            indices[kind] = len(table) + vq(pixels[kind], centres)[0]
            table = np.concatenate([table, centres])
    result = Image.frombytes("P", image.size, indices.tobytes())
    result.putpalette(table.round().astype(np.uint8).tobytes(), "RGBA")
    return result
