"""Renders every sprite of the minigames into one picture, and lists where each is."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from tools.art.cabinets.fruit.minigames import fruit, marks, props
from tools.art.files import TEXTURES, write_json
from tools.art.icons.palette import GOLD
from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect
from tools.art.steps import icons

FOLDER = TEXTURES / "fruit" / "field"
_WIDTH, _GUTTER = 1104, 2  # pixels
_LINE = 0.028  # the outline's width, in field units
_FRUIT, _BASKET = Rect(-0.6, -0.6, 0.6, 0.6), Rect(-1.2, -1.12, 1.2, 0.38)
# Each model, what is shown of it, and the pixels in a unit.
_MODELS: dict[str, tuple[Callable[[], None], Rect, int]] = {
    "awning": (props.awning, Rect(-5.5, 6.6, 5.5, 8), 100),
    "basket": (partial(props.basket, props.VINE, False), _BASKET, 100),
    "basket_front": (partial(props.basket, props.VINE, True), _BASKET, 100),
    "bonus": (partial(props.basket, GOLD, False), _BASKET, 80),
    "bonus_front": (partial(props.basket, GOLD, True), _BASKET, 80),
    "board": (props.board, Rect(-0.95, -0.2, 0.95, 0.2), 110),
    "cherry": (fruit.cherry, _FRUIT, 125),
    "lemon": (fruit.lemon, _FRUIT, 125),
    "orange": (fruit.orange, _FRUIT, 125),
    "banana": (fruit.banana, Rect(-0.65, -0.6, 0.65, 0.6), 120),
    "spikes": (props.spikes, Rect(-0.6, -0.05, 0.6, 0.85), 100),
    "medal": (props.medal, Rect(-0.5, -0.5, 0.5, 0.5), 100),
    "hub": (props.hub, Rect(-0.25, -0.25, 0.25, 0.25), 120),
}


def _photograph(model: Callable[[], None], rect: Rect, density: int, draft: bool) -> Pixels:
    scale = 2.2 / rect.width  # the icons' lights are set for a model of about this width

    def centred() -> None:
        with stage.placed((-rect.centre[0] * scale, 0, -rect.centre[1] * scale), scale=scale):
            model()

    icons.set_up(centred)
    camera.frame_flat(2.2)
    size = round(rect.width * density), round(rect.height * density)
    return darkroom.develop(camera.render(*size, 5 if draft else 24, transparent=True))


def _sprites(draft: bool) -> Iterator[tuple[str, Pixels, Rect]]:
    for name, (model, rect, density) in _MODELS.items():
        picture = _photograph(model, rect, density, draft)
        yield name, darkroom.outlined(picture, _LINE * density, marks.INK), rect
    for name, picture in marks.marks():
        half_width = picture.shape[1] / picture.shape[0] / 2
        yield name, picture, Rect(-half_width, -0.5, half_width, 0.5)


def render(draft: bool) -> None:
    sheet, places = np.zeros((_WIDTH, _WIDTH, 4)), {}
    left = top = bottom = _GUTTER
    for name, picture, rect in _sprites(draft):
        height, width = picture.shape[:2]
        if left + width + _GUTTER > _WIDTH:
            left, top = _GUTTER, bottom
        sheet[top : top + height, left : left + width] = picture
        places[name] = {"pixels": [left, top, left + width, top + height], "rect": rect}
        left, bottom = left + width + _GUTTER, max(bottom, top + height + _GUTTER)
    darkroom.save(darkroom.bled(sheet[:bottom]), FOLDER / "sprites.png")
    write_json(places, FOLDER / "sprites.json")
