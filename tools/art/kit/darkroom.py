"""From linear light to image files: bloom, the tone curve, outlines and colour bleed."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

from tools.art.files import replacing
from tools.art.kit import palette
from tools.art.kit.camera import Pixels

_KNEE = 0.55  # Light below this is shown as it is, which keeps paint saturated.
_BLOOM_RADII = ((0.006, 0.1), (0.025, 0.07), (0.1, 0.05))  # Metres, and share of the light.


def encode(light: Pixels) -> Pixels:
    """Linear light to sRGB."""
    return np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def tone(light: Pixels) -> Pixels:
    """sRGB values from 0 to 1. Highlights roll off, and the very brightest burn towards white."""
    light = light.clip(0)
    light = light + 0.06 * (light.max(-1, keepdims=True) - 1.5).clip(0)
    rolled = _KNEE + (1 - _KNEE) * np.tanh((light - _KNEE) / (1 - _KNEE))
    return encode(np.where(light < _KNEE, light, rolled))


def _blurred(channel: Pixels, sigma: float) -> Pixels:
    image = Image.fromarray(np.ascontiguousarray(channel, np.float32))
    shrink = max(1, int(sigma / 3))
    small = ndimage.gaussian_filter(
        np.asarray(image.reduce(shrink)), sigma / shrink, mode="constant"
    )
    return np.asarray(Image.fromarray(small).resize(image.size, Image.Resampling.BILINEAR))


def bloom(light: Pixels, pixels_per_metre: float) -> Pixels:
    """The halo round everything brighter than white."""
    peak = light.max(-1, keepdims=True).clip(1e-4)
    excess = light * (peak - 1).clip(0, 6) / peak
    halo = np.zeros_like(light)
    for radius, share in _BLOOM_RADII:
        for channel in range(3):
            halo[..., channel] += share * _blurred(excess[..., channel], radius * pixels_per_metre)
    return halo


def develop(render: Pixels, halo: Pixels | None = None) -> Pixels:
    """Straight-alpha sRGB from a premultiplied render. A halo spills past the silhouette."""
    alpha = render[..., 3:].clip(0, 1)
    solid = render[..., :3] / alpha.clip(1e-3)
    if halo is None:
        return np.dstack([tone(solid), alpha])
    spill = tone(halo)
    spill *= spill.max(-1, keepdims=True) ** 0.5 * (1 - alpha)
    cover = alpha + spill.max(-1, keepdims=True)
    return np.dstack([(tone(solid + halo) * alpha + spill) / cover.clip(1e-4), cover])


def ease(ramp: Pixels) -> Pixels:
    """A smooth step from 0 to 1."""
    share = ramp.clip(0, 1)
    eased: Pixels = share**2 * (3 - 2 * share)
    return eased


def edge_fade(height: int, width: int, margin: float) -> Pixels:
    """1 in the middle, easing to 0 over `margin` pixels at each edge."""
    down, across = (
        ease(np.minimum(np.arange(size), np.arange(size)[::-1]) / margin)
        for size in (height, width)
    )
    return np.outer(down, across)[..., None]


def outlined(picture: Pixels, width: float, ink: tuple[float, float, float]) -> Pixels:
    alpha = picture[..., 3:]
    distance = ndimage.distance_transform_edt(alpha[..., 0] < 0.5)
    line = ndimage.gaussian_filter((width - distance).clip(0, 1), 0.8)[..., None]
    return np.dstack(
        [picture[..., :3] * alpha + np.multiply(ink, 1 - alpha), np.maximum(line, alpha)]
    )


def bled(picture: Pixels, threshold: float = 0.02) -> Pixels:
    """Give clear pixels the nearest visible colour, so that filtering draws no dark fringe."""
    clear = picture[..., 3] < threshold
    rows, columns = ndimage.distance_transform_edt(
        clear, return_distances=False, return_indices=True
    )
    return np.dstack([picture[rows, columns, :3], picture[..., 3]])


def to_image(picture: Pixels) -> Image.Image:
    return Image.fromarray((picture.clip(0, 1) * 255 + 0.5).astype(np.uint8))


def coarsened(picture: Pixels) -> Pixels:
    """Merge shades that are too close to tell apart, which takes a third off a PNG."""
    levels = picture[..., :3].clip(0, 1) * 255
    step = np.where(levels.max(-1, keepdims=True) < 48, 2, 4)
    return np.dstack([np.round(levels / step) * step / 255, picture[..., 3:]])


def save(picture: Pixels, path: Path, colours: int | None = None) -> None:
    """A PNG given `colours` is reduced to a palette of that many."""
    with replacing(path) as scratch:
        if path.suffix == ".jpg":
            to_image(picture[..., :3]).save(scratch, quality=90, subsampling=0, optimize=True)
        elif colours:
            palette.reduced(to_image(picture), colours).save(scratch)
        else:
            to_image(picture).save(scratch)


def save_cut_out(picture: Pixels, path: Path) -> None:
    """A JPEG with NAME-alpha.png beside it, which is half the size of one PNG.

    A small window decodes only NAME-half.png, and so starts sooner.
    """
    # Channel by channel: Pillow would weigh colour by alpha, and lose what is bled under the edges.
    half = np.dstack([np.asarray(band.reduce(2)) for band in to_image(picture).split()]) / 255
    save(coarsened(half), path.with_name(f"{path.stem}-half.png"))
    save(picture[..., 3], path.with_name(f"{path.stem}-alpha.png"))
    save(picture, path)
