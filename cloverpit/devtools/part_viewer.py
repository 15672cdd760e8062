"""Shows one cabinet part alone, on a stage of its own, and repeats its action."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from cloverpit.app.game import Game
from cloverpit.cabinet.spec import spec_of
from cloverpit.core.catalogue import default_game
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Point, Stand
from cloverpit.scene.masks import MOVING
from cloverpit.scene.motion import Animation, AnimationPlayer
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.renderers.viewport import Viewport
from cloverpit.scene.stage import Piece, Stage

_REPEAT_SECONDS = 2.0
_BACKGROUND = (0.07, 0.09, 0.09, 1)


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
        self._stage = stage = Stage(game.stage.damage, game.stage.layout)
        self._demo = part_demos()[part](game, stage, stage.piece(part))
        self._eye = Eye(stage.root, MOVING).shade_baked()
        self._viewport = Viewport(stage, sort=20)
        self._viewport.region(0, self._eye.node, clear=True).set_clear_color(_BACKGROUND)
        self._player = AnimationPlayer()
        self._player.play(self._repeat())

    def update(self, dt: float) -> None:
        stage, (x, _, z), size = self._stage, self._demo.centre, self._demo.size
        pixels = self._viewport.size
        stage.camera.resize(*pixels)
        stage.camera.frame(
            Shot(Rect.around(x, z, size, size), ""), Rect(0, 0, *pixels), Stand(pivot=x, at=(x, 0))
        )
        stage.camera.arrive()
        self._eye.place(stage.camera.pose, pixels)
        self._viewport.show(stage.camera.pose)
        self._player.update(dt)
        self._demo.update(dt)

    def close(self) -> None:
        self._viewport.close()

    def _repeat(self) -> Animation:
        while True:
            self._demo.trigger()
            yield _REPEAT_SECONDS
