"""The store's five icons, the lit controls and the confetti brick."""

from collections.abc import Callable

import numpy as np
from scipy import ndimage

from tools.art.cabinets.bricks.controls import CONTROLS, Control
from tools.art.cabinets.bricks.plastic import plastic
from tools.art.cabinets.bricks.portraits import FOLDER
from tools.art.icons.palette import BLUE, GOLD, GREEN, INK, LIME, ORANGE, RED, VIOLET, WHITE, candy
from tools.art.kit import camera, darkroom, materials, outlines, shapes, stage
from tools.art.kit.inflate import cushion
from tools.art.kit.materials import Finish
from tools.art.steps import icons

_HALO = 0.016  # Metres of glow round a lit control.
_PIXELS_PER_METRE = 800


def _brick(studs: tuple[int, int], finish: Finish, pitch: float = 0.8) -> None:
    half = np.multiply(studs, pitch / 2)
    shapes.box((-half[0], -half[1], -0.6 * pitch), (half[0], half[1], 0.6 * pitch), finish, 0.04)
    stud = [(0.3 * pitch, 0), (0.3 * pitch, 0.2 * pitch), (0.26 * pitch, 0.24 * pitch)]
    for across, back in np.ndindex(studs):
        at = ((across + 0.5) * pitch - half[0], (back + 0.5) * pitch - half[1], 0.6 * pitch)
        shapes.lathe([*stud, (0, 0.24 * pitch)], at, finish)


def fast() -> None:
    bolt = [
        (-0.45, -1),
        (0.72, 0.25),
        (0.12, 0.25),
        (0.55, 1),
        (-0.2, 1),
        (-0.62, -0.15),
        (-0.08, -0.15),
    ]
    shapes.slab(outlines.moved(bolt, (0.25, 0)), -0.15, 0.15, candy("#ffd21f"), 0.05)
    for z, start, end in ((0.6, -0.85, -0.3), (0.15, -1.05, -0.48), (-0.5, -0.9, -0.22)):
        shapes.box((start, 0, z - 0.09), (end, 0.2, z + 0.09), RED, 0.05)


def slow() -> None:
    """A snail."""
    foot = [(-1, -0.72), (0.6, -0.72), (0.92, -0.4), (0.95, 0.25), (0.5, 0.25), (0.42, -0.3)]
    cushion(outlines.softened(foot, 0.25), 0, 0.2, LIME)
    shapes.pillow(outlines.circle((-0.22, 0.05), 0.64), (-0.22, 0.05), -0.15, 0.15, ORANGE)
    coil = [outlines.polar((-0.22, 0.05), step / 80, step * 17) for step in range(2, 44)]
    shapes.wire(coil, -0.3, 0.045, candy("#7a2a08"), 2)
    for x in (0.55, 0.9):
        shapes.wire([(0.72, 0.1), (x, 0.6)], 0, 0.06, LIME, 2)
        shapes.ball((x, -0.1, 0.66), 0.16, WHITE)
        shapes.ball((x + 0.02, -0.22, 0.66), 0.08, INK)


def crazy() -> None:
    """A die, tumbling."""
    with stage.placed(turn=(22, 16, 28)):
        shapes.box((-0.7, -0.7, -0.7), (0.7, 0.7, 0.7), VIOLET, 0.14)
        pip = [(0.16, 0), (0.13, 0.04), (0, 0.05)]
        corners = [(-0.36, -0.36), (0.36, 0.36), (0, 0), (-0.36, 0.36), (0.36, -0.36)]
        for turn, count in (((0, 0, 0), 5), ((-90, 0, 0), 2), ((0, 0, -90), 3)):
            with stage.placed(turn=turn):
                for x, z in corners[:count]:
                    shapes.lathe(pip, (x, -0.7, z), WHITE, "-y")


def golden() -> None:
    with stage.placed(turn=(26, 0, 0)), stage.placed(turn=(0, 0, 32)):
        _brick((2, 2), GOLD)
    for x, z, size in ((0.88, 0.78, 0.36), (-0.92, -0.62, 0.26)):
        shapes.pillow(outlines.star((x, z), size, size * 0.3, 4), (x, z), -1.5, 0.05, WHITE, 1)


def three_rows() -> None:
    for x, finish in ((-0.74, RED), (0, GREEN), (0.74, BLUE)):
        for z in (-0.66, 0, 0.66):
            with stage.placed((x, 0, z), (10, 0, 0)):
                _brick((1, 1), finish, 0.54)


def _confetti() -> None:
    with stage.placed(turn=(28, 0, 0)), stage.placed(turn=(0, 0, 30)):
        _brick((2, 1), WHITE)


_MODIFIERS: tuple[Callable[[], None], ...] = (fast, slow, crazy, golden, three_rows)


def _lit(control: Control, draft: bool) -> camera.Pixels:
    rect = control.places[0]
    x, z = rect.centre
    stage.clear("#ffffff", 0.25)
    control.model(rect, plastic(control.lit, glow=0.4), materials.glowing("#ffffff", 1.0))
    stage.panel_light((x - 1.1, -1.2, z + 1.3), (x, 0, z), "#fff4e6", 45, (0.5, 0.5))
    frame = rect.grown(_HALO)
    camera.frame_flat(frame.width, (x, -0.15, z))
    width, height = (round(side * _PIXELS_PER_METRE) for side in (frame.width, frame.height))
    picture = darkroom.develop(camera.render(width, height, 4 if draft else 24, transparent=True))
    solid = picture[..., 3:]
    halo = ndimage.gaussian_filter(solid, (5, 5, 0)) * darkroom.edge_fade(height, width, 5)
    glow = darkroom.encode(np.array(materials.linear(control.lit)))
    return np.dstack([picture[..., :3] * solid + glow * (1 - solid), np.maximum(solid, halo)])


def render(draft: bool) -> None:
    for model in _MODIFIERS:
        darkroom.save(
            icons.photograph(model, 160, draft), FOLDER / f"{model.__name__}.png", colours=256
        )
    darkroom.save(icons.photograph(_confetti, 60, draft), FOLDER / "brick.png")
    for name, control in CONTROLS.items():
        darkroom.save(_lit(control, draft), FOLDER / f"{name}.png")
