"""What a boss leaves on the machine: sights on what it aims at, and its hexes.

Lines and symbols have no one place on the machine, so each gets a writ on the right-hand pillar.
"""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from cloverpit.cabinet.parts.plates import plate
from cloverpit.core.descent.changes.hexes import Hex
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Phase
from cloverpit.core.fixed import decimal_message
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.threats import Aim, aims_of
from cloverpit.games.descent.view.charm_case import CharmCase
from cloverpit.games.descent.view.pocket_rack import DEPTH, PocketRack
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, set_shown, sprite, upright
from cloverpit.graphics.palette import BLACK, INK, IVORY
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Point
from cloverpit.scene.models import load_baked
from cloverpit.text.messages import tr

_RED, _FAINT = (1, 0.13, 0.08, 1), (0.78, 0.72, 0.6, 1)
_WRIT_X, _WRIT_Y, _WRIT_TOP, _WRITS_HEIGHT = 0.505, -0.09, 1.77, 0.66
_WRIT = Rect.around(0, 0, 0.15, 0.125)
_CELL = 0.025
_GLASS_Y, _CASE_Y = -0.004, -0.07
_CORNER, _LINE = 0.04, 0.009


class BossMarks:
    def __init__(
        self,
        cabinet: PitCabinet,
        case: CharmCase,
        pocket: PocketRack,
        debt: Rect,
        pictures: Pictures,
    ) -> None:
        self._cabinet, self._case, self._pocket = cabinet, case, pocket
        self._debt, self._pictures = debt, pictures
        self._solids = cabinet.piece.solids.attach_new_node("hexes")
        self._decals = cabinet.piece.decals.attach_new_node("hexes")
        self._writs: list[Aim] = []
        self._charms: tuple[str, ...] = ()
        self._shown: object = None

    def show(self, run: DescentRun, typesetter: Typesetter) -> None:
        hexes, charms = run.state.hexes, run.loadout.charms
        aims = [] if run.state.is_over else aims_of(run)
        if run.state.phase is Phase.TRICKS:  # the keys cover the meters
            aims = [aim for aim in aims if aim.kind not in self._cabinet.layout.meters]
        if (hexes, aims, charms, typesetter) == self._shown:
            return
        self._shown, self._charms = (hexes, aims, charms, typesetter), charms
        for node in (self._solids, self._decals):
            node.node().remove_all_children()
        laid = {Aim(one.kind, one.name): one for one in hexes}
        self._writs = [one for one in (*laid, *aims) if one.kind in ("ban", "tax")]
        for writ in self._writs:
            self._nail_up(run, writ, laid.get(writ), typesetter)
        for one in laid:
            if one.kind == "weld" or (one.kind == "hostage" and one.name in charms):
                mount = self._solids.attach_new_node(f"{one.kind} {one.name}")
                _ironwork("weld" if one.kind == "weld" else "cage").instance_to(mount)
                mount.set_pos(*self.centre_of(one))
        for aim in aims:
            _sights(self._decals, *self._place_of(aim)).set_name(f"sights {aim.kind} {aim.name}")

    def set_shown(self, shown: bool) -> None:
        for node in (self._solids, self._decals):
            set_shown(node, shown)

    def centre_of(self, aim: Aim) -> Point:
        rect, y = self._place_of(aim)
        return rect.centre[0], y, rect.centre[1]

    def _place_of(self, aim: Aim) -> tuple[Rect, float]:
        layout = self._cabinet.layout
        match aim.kind:
            case "weld" | "reel":
                x, _, z = self._cabinet.reels.centre_of((1, int(aim.name)))
                return Rect.around(x, z, layout.reels.pitch, layout.window.rect.height), _GLASS_Y
            case "hostage":
                slot = self._charms.index(aim.name) if aim.name in self._charms else 0
                return self._case.area_of(slot), _CASE_Y
            case "ban" | "tax":
                pitch = min(_WRIT.height + 0.02, _WRITS_HEIGHT / max(1, len(self._writs)))
                down = pitch * self._writs.index(aim) if aim in self._writs else 0
                return _WRIT.moved(_WRIT_X, _WRIT_TOP - down), _WRIT_Y
            case "money" | "spins":
                return layout.meters[aim.kind].rect, -0.02
            case "debt":
                return self._debt, -0.05
            case "pocket":
                return self._pocket.area_of(0), DEPTH - 0.06
            case _:
                assert_never(aim.kind)

    def _nail_up(
        self, run: DescentRun, writ: Aim, laid: Hex | None, typesetter: Typesetter
    ) -> None:
        """Until its hex is laid, it only shows what is aimed at."""
        node = self._decals.attach_new_node(f"{writ.kind} {writ.name}")
        node.set_pos(*self.centre_of(writ))
        plate(node, _WRIT, IVORY, _RED if laid else INK)
        z = 0.02 if laid else 0.0
        if writ.kind == "tax":
            picture = run.rules.symbols[writ.name].picture or writ.name
            sprite(node, self._pictures(picture), (0, 0, z), 0.076 if laid else 0.1)
        else:
            line = run.rules.lines.get(writ.name) or run.rules.patterns[writ.name]
            places = line.paylines(writ.name)
            _diagram(node, places[len(places) // 2].cells, z)
        if laid:
            factor = decimal_message(laid.factor)
            # Translators: on a tiny notice, under a payline that pays nothing.
            shut = tr("SHUT")
            text = tr("×{factor}", factor=factor) if writ.kind == "tax" else shut
            style = Style(Face.DISPLAY, 0.04, (0.75, 0.05, 0.03, 1))
            Label(node, typesetter, text, style, Align.CENTRE, 0.13).node.set_z(-0.038)


@cache
def _ironwork(name: str) -> Node:
    return load_baked(f"props/fittings/{name}")


def _diagram(parent: Node, cells: Sequence[tuple[int, int]], z: float) -> None:
    squares = [
        upright(
            Rect.around((reel - 2) * _CELL, z + (1 - row) * 0.9 * _CELL, 0.021, 0.019),
            INK if (row, reel) in cells else _FAINT,
        )
        for row in range(ROWS)
        for reel in range(COLUMNS)
    ]
    Quads(parent, squares, textures.solid())


def _sights(parent: Node, rect: Rect, y: float) -> Node:
    """A red bracket at each corner."""
    rect, bars = rect.grown(0.006), []
    for x, across in ((rect.x0, 1), (rect.x1, -1)):
        for z, up in ((rect.y0, 1), (rect.y1, -1)):
            for width, height in ((_CORNER, _LINE), (_LINE, _CORNER)):
                bars.append(Rect.around(x + across * width / 2, z + up * height / 2, width, height))
    quads = [upright(bar.grown(0.005), BLACK, y=y) for bar in bars]
    quads += [upright(bar.grown(0.002), _RED, y=y) for bar in bars]
    return Quads(parent, quads, textures.solid()).node
