"""Paints a backdrop from flat cut-outs, each of which casts a shadow on the one behind."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage

from tools.art.kit import outlines
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Outline, Point

DENSITY = 100
_WIDTH, _HEIGHT = 11 * DENSITY, 8 * DENSITY
_OVERSAMPLING = 3
Z, X = np.mgrid[8 : 0 : _HEIGHT * 1j, -5.5 : 5.5 : _WIDTH * 1j].astype(np.float32)


def rgb(colour: str) -> Pixels:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255


def graded(*stops: tuple[float, str]) -> Pixels:
    """Colours at heights, lowest first."""
    heights, colours = [z for z, _ in stops], np.array([rgb(colour) for _, colour in stops])
    return np.dstack([np.interp(Z[:, :1], heights, channel) for channel in colours.T])


def cut(*shapes: Outline, line: float = 0) -> Pixels:
    """A mask of these shapes, or of strokes along them if `line` is given."""
    scale = DENSITY * _OVERSAMPLING
    image = Image.new("L", (_WIDTH * _OVERSAMPLING, _HEIGHT * _OVERSAMPLING))
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        points = [((x + 5.5) * scale, (8 - z) * scale) for x, z in shape]
        if line:
            pen.line(points, 255, round(line * scale), "curve")
        else:
            pen.polygon(points, 255)
    return np.asarray(image.reduce(_OVERSAMPLING), np.float32) / 255


def below(height: Pixels | float) -> Pixels:
    cover: Pixels = ((height - Z) * DENSITY + 0.5).clip(0, 1)
    return cover


def dots(centres: Sequence[Point], radius: float) -> Pixels:
    return cut(*(outlines.circle(centre, radius, 16) for centre in centres))


class Backdrop:
    def __init__(self, sky: Pixels) -> None:
        self.picture = np.broadcast_to(sky, (_HEIGHT, _WIDTH, 3)).astype(np.float32)

    def paint(self, cover: Pixels, colour: str | Pixels, opacity: float = 1) -> None:
        paint = rgb(colour) if isinstance(colour, str) else colour
        self.picture += (paint - self.picture) * (cover * opacity)[..., None]

    def flat(self, cover: Pixels, colour: str | Pixels, shadow: float = 0.3) -> None:
        """A cut-out that stands clear of what is behind it, and catches the light on its top."""
        self.paint(ndimage.gaussian_filter(np.roll(cover, (2, 4), (0, 1)), 6), "#04102a", shadow)
        self.paint(cover, colour)
        above = np.vstack([cover[:2], cover[:-2]])
        self.paint((cover - above).clip(0), "#fff6e0", 0.3)

    def glow(self, cover: Pixels, colour: str, radius: float, strength: float) -> None:
        halo = ndimage.gaussian_filter(cover, radius * DENSITY)
        self.picture += rgb(colour) * (halo * strength)[..., None]

    def waves(self, top: float, pitch: float, colours: Sequence[str], foam: str) -> None:
        for row, colour in enumerate(colours):
            length, height = 0.55 + 0.2 * row, 0.05 + 0.03 * row
            crest = top - pitch * row - height * np.abs(np.sin(np.pi * (X / length + row * 0.37)))
            self.flat(below(crest), foam, 0.22)
            self.paint(below(crest - 0.022 - 0.008 * row), colour)

    def finished(self) -> Pixels:
        """With the boards' grain and seams, and the shade of the awning and the wings."""
        dice = np.random.RandomState(7)
        grain = ndimage.gaussian_filter(dice.normal(size=Z.shape), (0.8, 22))
        blotches = ndimage.gaussian_filter(dice.normal(size=Z.shape), 24)
        seams = np.exp(-((((Z + 0.3) % 1.15 - 0.5) * 90) ** 2))
        light = 1 + 0.014 * grain / grain.std() + 0.014 * blotches / blotches.std() - 0.06 * seams
        light *= 1 - 0.42 * np.exp(-np.abs(Z - 7.05).clip(0) * 2.6)
        light *= 1 - 0.4 * np.exp(-(5.5 - np.abs(X)) * 2.2) - 0.1 * (X / 5.5) ** 2
        done: Pixels = self.picture * light[..., None]
        return done
