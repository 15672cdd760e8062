"""The gallery's demos of the shared cabinet parts, as the Clover Pit cabinet fits them."""

import itertools
import random

from cloverpit.app.game import Game
from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.button import PushButton
from cloverpit.cabinet.parts.coins import CoinTray
from cloverpit.cabinet.parts.lever import Lever
from cloverpit.cabinet.parts.reel import Reel, Strip
from cloverpit.cabinet.parts.sparks import Sparks
from cloverpit.devtools.part_viewer import Demo
from cloverpit.games.pit_cabinet.layout import load_pit_layout
from cloverpit.graphics.palette import AMBER
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.meter import Meter
from cloverpit.scene.stage import Piece, Stage
from cloverpit.text.numbers import number_text


def _lever(game: Game, stage: Stage, piece: Piece) -> Demo:
    mount = load_pit_layout().pit.lever
    lever = Lever(stage, piece, mount, game.effects)
    lever.usable = True
    x, y, z = mount.pivot

    def update(dt: float) -> None:
        lever.advance(dt)
        lever.update(dt)

    return Demo((x, y, z + mount.length / 2), 0.8, update, lever.pull)


def _reel(game: Game, stage: Stage, piece: Piece) -> Demo:
    symbols, layout = game.session.config.game("pit").rules.symbols, load_pit_layout().pit.reels
    pictures = game.interface.kit.pictures
    strip = Strip({name: pictures(symbol.picture or name) for name, symbol in symbols.items()})
    reel = Reel(piece.inside, strip, layout.radius, layout.pitch, stage.accessibility)
    reel.node.set_pos(layout.centre)
    return Demo(
        layout.centre,
        0.8,
        reel.update,
        lambda: reel.spin_to(random.choices(strip.symbols, k=3), 0.6),
    )


def _bulbs(_: Game, stage: Stage, piece: Piece) -> Demo:
    layout = load_pit_layout().pit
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


def _meter(_game: Game, _: Stage, piece: Piece) -> Demo:
    panel = load_pit_layout().pit.meters["win"]
    meter = Meter(piece.decals, Typesetter(2000), panel, AMBER)
    return Demo(
        panel.centre, 0.4, lambda _: None, lambda: meter.show(number_text(random.randrange(99_999)))
    )


def _coins(game: Game, _: Stage, piece: Piece) -> Demo:
    box = load_pit_layout().pit.tray
    tray = CoinTray(piece.solids, box, game.effects)
    return Demo(box.chute, 0.5, tray.update, lambda: tray.pour(14))


def _sparks(_: Game, stage: Stage, piece: Piece) -> Demo:
    sparks = Sparks(piece.decals, stage.accessibility)
    return Demo((0, 0, 1.5), 1.6, sparks.update, lambda: sparks.burst((0, 0, 1.5), 90, 1))


PARTS = {
    "lever": _lever,
    "drum": _reel,
    "bulbs": _bulbs,
    "button": _button,
    "meter": _meter,
    "coins": _coins,
    "sparks": _sparks,
}
