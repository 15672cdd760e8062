"""Each part alone, on a stage of its own, doing what it does."""

import itertools
import random
from collections.abc import Callable
from typing import NamedTuple

from cloverpit.app.game import Game
from cloverpit.app.window import size_of
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.button import PushButton
from cloverpit.cabinet.parts.coins import CoinTray
from cloverpit.cabinet.parts.lever import Lever
from cloverpit.cabinet.parts.reel import Reel, Strip
from cloverpit.cabinet.parts.sparks import Sparks
from cloverpit.graphics.palette import AMBER
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Point
from cloverpit.scene.meter import Meter
from cloverpit.scene.motion import Animation, AnimationPlayer
from cloverpit.scene.renderers.plates import shade_live_parts
from cloverpit.scene.stage import Piece, Stage

_REPEAT_SECONDS = 2.0


class Demo(NamedTuple):
    centre: Point
    size: float
    update: Callable[[float], None]
    perform: Callable[[], None]


def _lever(game: Game, stage: Stage, piece: Piece) -> Demo:
    mount = stage.layout.pit.lever
    lever = Lever(stage, piece, mount, game.effects)
    lever.usable = True
    x, y, z = mount.pivot

    def update(dt: float) -> None:
        lever.advance(dt)
        lever.update(dt)

    return Demo((x, y, z + mount.length / 2), 0.8, update, lever.pull)


def _drum(game: Game, stage: Stage, piece: Piece) -> Demo:
    symbols, drums = game.session.config.game("pit").rules.symbols, stage.layout.pit.drums
    pictures = game.interface.kit.pictures
    strip = Strip({name: pictures(symbol.picture or name) for name, symbol in symbols.items()})
    drum = Reel(piece.inside, strip, drums.radius, drums.pitch, stage.accessibility)
    drum.node.set_pos(drums.centre)
    return Demo(
        drums.centre,
        0.8,
        drum.update,
        lambda: drum.spin_to(random.choices(strip.symbols, k=3), 0.6),
    )


def _bulbs(_: Game, stage: Stage, piece: Piece) -> Demo:
    layout = stage.layout.pit
    bulbs = lamp.Bulbs(piece.decals, layout.bulbs, layout.bulb_radius, stage.accessibility)
    patterns = itertools.cycle((lamp.CHASE, lamp.BLINK, lamp.RUNNING, lamp.IDLE))
    return Demo(
        (0, 0, layout.bulbs[1][2]),
        1.1,
        bulbs.update,
        lambda: setattr(bulbs, "pattern", next(patterns)),
    )


def _button(_game: Game, _: Stage, piece: Piece) -> Demo:
    button = PushButton(piece, (0, 0, 1.5))
    button.usable = button.focused = True
    return Demo((0, 0, 1.5), 0.3, button.update, button.press)


def _meter(_: Game, stage: Stage, piece: Piece) -> Demo:
    panel = stage.layout.pit.meters["win"]
    meter = Meter(piece.decals, Typesetter(2000), panel, AMBER)
    return Demo(
        panel.centre, 0.4, lambda _: None, lambda: meter.show(f"{random.randrange(99_999):,}")
    )


def _coins(game: Game, stage: Stage, piece: Piece) -> Demo:
    tray = CoinTray(piece.solids, stage.layout.pit.tray, game.effects)
    return Demo(stage.layout.pit.tray.chute, 0.5, tray.update, lambda: tray.pour(14))


def _sparks(_: Game, stage: Stage, piece: Piece) -> Demo:
    sparks = Sparks(piece.decals, stage.accessibility)
    return Demo((0, 0, 1.5), 1.6, sparks.update, lambda: sparks.burst((0, 0, 1.5), 90, 1))


PARTS = {
    "lever": _lever,
    "drum": _drum,
    "bulbs": _bulbs,
    "button": _button,
    "meter": _meter,
    "coins": _coins,
    "sparks": _sparks,
}


class PartViewer:
    """It covers the game until it is closed."""

    def __init__(self, game: Game, part: str) -> None:
        self._stage = stage = Stage(game.base.win, game.stage.layout, sort=20)
        stage.region.set_clear_color((0.07, 0.09, 0.09, 1))
        stage.region.set_clear_color_active(True)
        self._demo = PARTS[part](game, stage, stage.piece(part))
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
            self._demo.perform()
            yield _REPEAT_SECONDS
