"""Textures: the shipped ones, a mod's pictures, and small ones made from arrays."""

import logging
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Filename, PNMImage, SamplerState, Texture

from cloverpit.errors import RunError
from cloverpit.graphics.badge import badge
from cloverpit.graphics.decoding import decode
from cloverpit.graphics.mesh import Floats
from cloverpit.mods.media import GAMES_PICTURES, MAX_PICTURE_SIZE, shipped_pictures
from cloverpit.paths import asset_path, asset_root

_log = logging.getLogger(__name__)


def asset(*parts: str) -> Filename:
    return Filename.from_os_specific(str(asset_path(*parts)))


def _sampled(texture: Texture, minfilter: int) -> Texture:
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    texture.set_magfilter(SamplerState.FT_linear)
    texture.set_minfilter(minfilter)  # type: ignore[arg-type]
    return texture


def mipmapped(texture: Texture) -> Texture:
    """Mesa stalls to compile a shader again for each new way of sampling, so pictures share one."""
    sampler = SamplerState(_sampled(texture, SamplerState.FT_linear_mipmap_nearest).default_sampler)
    sampler.set_lod_bias(-0.5)
    texture.set_default_sampler(sampler)
    return texture


def read(name: str) -> Texture:
    texture = decode(asset_root() / "textures" / name)
    if texture is None:
        raise RunError(f"textures/{name} is missing or damaged. Install the game again.")
    return _sampled(texture, SamplerState.FT_linear)


def halved_if_large(texture: Texture) -> Texture:
    """Large is the size of a shipped symbol, or more."""
    if max(texture.get_x_size(), texture.get_y_size()) < Pictures.SIZE:
        return texture
    whole, half = texture.make_copy(), Texture(texture.get_name())  # the original may be in use
    whole.generate_ram_mipmap_images()
    size = whole.get_expected_mipmap_x_size(1), whole.get_expected_mipmap_y_size(1)
    half.setup_2d_texture(*size, whole.get_component_type(), whole.get_format())
    half.set_ram_image(whole.get_ram_mipmap_image(1))
    return _sampled(half, SamplerState.FT_linear)


def from_array(rgba: ArrayLike, minfilter: int = SamplerState.FT_linear) -> Texture:
    """`rgba` is shaped (row, column, 4), from 0 to 1, with the bottom row first."""
    return from_bytes(np.clip(np.asarray(rgba, np.float32), 0, 1) * 255 + 0.5, minfilter)


def from_bytes(rgba: ArrayLike, minfilter: int = SamplerState.FT_linear) -> Texture:
    """As `from_array`, from 0 to 255."""
    pixels = np.asarray(rgba).astype(np.uint8)
    texture = Texture("made")
    texture.setup_2d_texture(
        pixels.shape[1], pixels.shape[0], Texture.T_unsigned_byte, Texture.F_rgba
    )
    texture.set_ram_image(pixels[..., [2, 1, 0, 3]].tobytes())
    return _sampled(texture, minfilter)


def to_array(texture: Texture) -> Floats:
    """The opposite of `from_array`, for a texture with four channels."""
    return to_bytes(texture).astype(np.float32) / np.float32(255)


def to_bytes(texture: Texture) -> NDArray[np.uint8]:
    pixels = np.frombuffer(bytes(texture.get_ram_image()), np.uint8)
    return pixels.reshape(texture.get_y_size(), -1, 4)[..., [2, 1, 0, 3]]


def mask(alpha: ArrayLike) -> Texture:
    """White, with this alpha, to be tinted."""
    alpha = np.asarray(alpha)
    return from_array(np.dstack([np.ones((*alpha.shape, 3)), alpha]))


def _offsets(size: int) -> tuple[Floats, Floats]:
    axis = np.linspace(-1, 1, size, dtype=np.float32)
    return np.abs(axis)[None, :], np.abs(axis)[:, None]


@cache
def solid() -> Texture:
    return mask(np.ones((2, 2)))


@cache
def glow() -> Texture:
    distance = np.hypot(*_offsets(64))
    return mask(np.exp(-5 * distance) * np.clip(1 - distance, 0, 1) ** 0.8 * 1.6)


@cache
def halo() -> Texture:
    """A glow with a clear middle, so that it seems to come from behind what it surrounds."""
    distance = np.hypot(*_offsets(64))
    return mask(np.clip(3.5 * distance - 0.6, 0, 1) * np.clip(1 - distance, 0, 1) ** 2)


@cache
def star() -> Texture:
    x, y = _offsets(64)
    return mask(np.clip(1 - np.sqrt(x) - np.sqrt(y), 0, 1) * 3 + np.exp(-30 * (x * x + y * y)))


@cache
def award_star() -> Texture:
    """Five points, each with a lit facet and a shaded one, to be tinted."""
    up, across = np.mgrid[-1:1:128j, -1:1:128j]
    up += 0.09  # its points reach further up than down
    angle, fifth = np.arctan2(across, up), 2 * np.pi / 5
    from_point = (angle + fifth / 2) % fifth - fifth / 2
    inside = 0.44 - np.hypot(across, up) * np.sin(np.abs(from_point) + 0.43)
    facing = angle - from_point + np.sign(from_point) * 1.14
    shade = np.where(inside < 0.035, 0.5, 0.84 + 0.16 * np.cos(facing + 0.6))
    rgba = np.dstack([shade, shade**1.25, shade**1.8, inside * 48])
    return from_array(rgba, SamplerState.FT_linear_mipmap_linear)


@cache
def diamond() -> Texture:
    x, y = _offsets(32)
    return mask((0.97 - x - y) * 7)


class Pictures:
    """The pictures of symbols and items: a mod's own, else ours of that name, else a stand-in."""

    SIZE = 384  # of the shipped ones

    def __init__(self, modded: Mapping[str, Path], small: bool = False) -> None:
        """With `small`, the large ones are kept at half their size."""
        self._small = small
        self._paths = shipped_pictures() | dict(modded)
        self._modded = set(modded.values())
        self._mystery = shipped_pictures()["mystery"]
        self._loaded: dict[Path | str, Texture] = {}
        self._badged: list[str] = []

    def badge(self, names: Iterable[str]) -> None:
        """Give a badge, a stand-in with its initials, to each of these that has no picture."""
        self._badged += (
            name for name in names if name not in self._paths and name not in self._badged
        )

    def shipped_name(self, name: str) -> str | None:
        """The name of our own picture that is shown for `name`. None for a mod's, or a badge."""
        path = self._paths.get(name, self._mystery)
        return None if name in self._badged or path in self._modded or "/" in name else path.stem

    def is_modded(self, name: str) -> bool:
        return self._paths.get(name) in self._modded

    def __call__(self, name: str) -> Texture:
        """A name with a folder, such as "bricks/slow", is a file of one game's own."""
        if "/" in name and name not in self._paths:
            stem, ours = name.rpartition("/")[2], asset_root() / "textures" / f"{name}.png"
            can_be_modded = any(fnmatchcase(name, pattern) for pattern in GAMES_PICTURES)
            self._paths[name] = (
                self._paths[stem] if can_be_modded and self.is_modded(stem) else ours
            )
        source = name if name in self._badged else self._paths.get(name, self._mystery)
        if source not in self._loaded:
            self._loaded[source] = self._load(source)
        return self._loaded[source]

    def _load(self, source: Path | str) -> Texture:
        if isinstance(source, str):
            texture = self._squared(badge(source, self._badged.index(source), self.SIZE))
        elif source in self._modded:
            image = _read_picture(source)
            texture = self._squared(image if image.is_valid() else _read_picture(self._mystery))
        else:
            texture = read(f"{source.parent.name}/{source.name}")
        texture = halved_if_large(texture) if self._small else texture
        # Reel strips need the symbols' pixels. Any other file is read again if they are wanted.
        texture.set_keep_ram_image(not texture.has_fullpath() or "symbols" in Path(source).parts)
        return mipmapped(texture)

    def _squared(self, image: PNMImage) -> Texture:
        """Fitted in the middle, with its proportions kept."""
        longer = max(image.get_size())
        width, height = (max(1, side * self.SIZE // longer) for side in image.get_size())
        fitted, square = PNMImage(width, height, 4), PNMImage(self.SIZE, self.SIZE, 4)
        fitted.quick_filter_from(image)
        square.copy_sub_image(fitted, (self.SIZE - width) // 2, (self.SIZE - height) // 2)
        texture = Texture("picture")
        texture.load(square)
        return texture


def _read_picture(path: Path) -> PNMImage:
    """Empty if it has been spoilt since the mod was checked."""
    image, filename = PNMImage(), Filename.from_os_specific(str(path))
    fits = image.read_header(filename) and max(image.get_size()) <= MAX_PICTURE_SIZE
    if not (fits and image.read(filename)):
        _log.warning("%s is not a PNG of at most %d pixels a side", path, MAX_PICTURE_SIZE)
        return PNMImage()
    if not image.has_alpha():
        image.add_alpha()
        image.alpha_fill(1)
    image.make_rgb()
    return image
