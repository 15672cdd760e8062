"""Shows one cabinet part alone, on a stage of its own, and repeats its action."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cloverpit.app.game import Game
from cloverpit.app.window import size_of
from cloverpit.cabinet.spec import spec_of
from cloverpit.core.catalogue import default_game
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Animation, AnimationPlayer
from cloverpit.scene.renderers.plates import shade_live_parts
from cloverpit.scene.stage import Piece, Stage

_REPEAT_SECONDS = 2.0


class Demo(NamedTuple):
    centre: Point
    size: float
    update: Callable[[float], None]
    trigger: Callable[[], None]  # starts the part's action


def part_demos() -> Mapping[str, Callable[[Game, Stage, Piece], Demo]]:
    """What builds each part's demo, by the name of its exhibit."""
    return spec_of(default_game().id).load_scenarios().parts


class PartViewer:
    """It covers the game until it is closed."""

    def __init__(self, game: Game, part: str) -> None:
        self._stage = stage = Stage(game.base.win, game.stage.layout, sort=20)
        stage.region.set_clear_color((0.07, 0.09, 0.09, 1))
        stage.region.set_clear_color_active(True)
        self._demo = part_demos()[part](game, stage, stage.piece(part))
        shade_live_parts(stage)
        self._player = AnimationPlayer()
        self._player.play(self._repeat())

    def update(self, dt: float) -> None:
        stage, (x, _, z), size = self._stage, self._demo.centre, self._demo.size
        pixels = size_of(stage.window)
        stage.camera.resize(*pixels)
        stage.camera.frame(Shot(Rect.around(x, z, size, size), x + 0.8), Rect(0, 0, *pixels))
        stage.camera.arrive()
        stage.move_camera(dt)
        self._player.update(dt)
        self._demo.update(dt)

    def close(self) -> None:
        for region in (self._stage.region, self._stage.overlay.region):
            self._stage.window.remove_display_region(region)

    def _repeat(self) -> Animation:
        while True:
            self._demo.trigger()
            yield _REPEAT_SECONDS
