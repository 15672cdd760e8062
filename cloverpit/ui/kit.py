"""The scale, fonts and textures of the interface, for one window size and text size."""

import numpy as np
from panda3d.core import NodePath, Texture

from cloverpit.graphics import textures
from cloverpit.graphics.text import Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.ui.theme import Plaque

_LANDSCAPE, _PORTRAIT = (960, 720), (720, 1000)  # the least room that screens are designed for
_LEAST_LANDSCAPE, _LEAST_PORTRAIT = (660, 480), (520, 690)  # and the least that large text leaves
_SHORT = 620


class Kit:
    def __init__(self, width: int, height: int, text_size: int, pictures: Pictures) -> None:
        self.pictures = pictures
        self.portrait = width < 0.9 * height
        across, down = _PORTRAIT if self.portrait else _LANDSCAPE
        scale = min(width / across, height / down) * text_size / 100
        across, down = _LEAST_PORTRAIT if self.portrait else _LEAST_LANDSCAPE
        self.scale = min(scale, width / across, height / down)  # pixels in a unit
        self.width, self.height = width / self.scale, height / self.scale
        self.short = self.height < _SHORT  # sheets then give up their margins
        self.typesetter = Typesetter(self.scale)
        self._corners: dict[Plaque, tuple[Texture, int]] = {}

    def snap(self, units: float) -> float:
        return round(units * self.scale) / self.scale

    def measure(self, text: str, style: Style) -> float:
        return Label(NodePath("measure"), self.typesetter, text, style).width

    def corners(self, plaque: Plaque) -> tuple[Texture, int]:
        """A full-size texture of a plaque's four corners, and a corner's size in pixels."""
        if plaque not in self._corners:
            self._corners[plaque] = self._draw_corners(plaque)
        return self._corners[plaque]

    def _draw_corners(self, plaque: Plaque) -> tuple[Texture, int]:
        reach = max(2, round((plaque.cut * 1.4 + 1) * self.scale))
        half = np.arange(reach + 1) + 0.5
        from_edge = np.concatenate([half, half[::-1]])
        x, y = from_edge[None, :], from_edge[:, None]
        depth = np.minimum(np.minimum(x, y), (x + y - plaque.cut * self.scale) / np.sqrt(2))

        def beyond(pixels: float) -> np.ndarray:
            return np.asarray(np.clip(depth - pixels + 0.5, 0, 1))

        image = np.ones((*depth.shape, 4)) * plaque.fill
        for inset, width, (*colour, alpha) in plaque.lines:
            start, thick = round(inset * self.scale), max(1, round(width * self.scale))
            cover = alpha * ((beyond(start) if start else 1) - beyond(start + thick))[..., None]
            image += (np.array([*colour, 1]) - image) * cover
        image[..., 3] *= beyond(0)
        return textures.from_array(image), reach
