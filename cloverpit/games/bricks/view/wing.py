"""The wing on the cabinet's left: the wanted posters, and the sign of the next toll."""

from itertools import zip_longest

from cloverpit.cabinet.parts.display import Display, Readout, Row
from cloverpit.core.bricks.board import Poster
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import BricksRules
from cloverpit.games.bricks.view.colours import GREEN, PRINT, RED, YELLOW
from cloverpit.games.bricks.view.fittings import fitting, fittings_layout
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, set_shown, sprite, upright
from cloverpit.graphics.palette import CORAL, IVORY, WHITE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility, ease
from cloverpit.scene.stage import Piece
from cloverpit.text.messages import tr, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.tween import Tween

_FLIP_SECONDS = 0.35
_BOUNTY_INK = (0.62, 0.04, 0.04, 1)


def has_wing(rules: BricksRules) -> bool:
    return bool(rules.wanted or rules.toll)


class PosterTile:
    """A hero, the bounty, and the spins left. It flips round when the hero changes.

    It shows the whole figure as well as the head, since the legs may be the first to stop.
    """

    def __init__(self, solids: Node, decals: Node, panel: Panel) -> None:
        self.panel = panel
        self.poster: Poster | None = None
        self._nodes = fitting("poster", solids), decals.attach_new_node("poster")
        self._flip = Tween(_FLIP_SECONDS)
        for node in self._nodes:
            node.set_pos(panel.centre)

    def typeset(self, typesetter: Typesetter, pictures: Pictures) -> None:
        node, rect = self._nodes[1], self.panel.rect
        node.node().remove_all_children()
        self._pictures, height, room = pictures, rect.height, 0.9 * rect.width
        right = 0.2 * rect.width
        self._head = sprite(node, textures.solid(), (right, 0, 0.2 * height), 0.48 * height)
        self._figure = sprite(node, textures.solid(), (-0.26 * rect.width, 0, 0.08 * height), 1)
        foot = Rect.around(0, -0.4 * height, rect.width - 0.006, 0.18 * height)
        self._strip = Quads(node, upright(foot), textures.solid()).node
        bounty, spins = (Style(Face.DISPLAY, size * height, WHITE) for size in (0.29, 0.14))
        self._bounty = Label(
            node, typesetter, "", bounty.tinted(_BOUNTY_INK), Align.CENTRE, 0.6 * room
        )
        self._bounty.node.set_pos(right, 0, -0.16 * height)
        self._spins = Label(node, typesetter, "", spins, Align.CENTRE, room)
        self._spins.node.set_z(foot.centre[1])

    def show(self, poster: Poster | None, bounty: int, caught: bool, flips: bool) -> None:
        before, self.poster = self.poster, poster
        for node in self._nodes:
            set_shown(node, poster)
        if not poster:
            return
        if flips and before and before.hero != poster.hero:
            self._flip.start()
        self._head.set_texture(self._pictures(f"bricks/head_{poster.hero}"))
        figure, height = (
            self._pictures(f"bricks/cheer_{poster.hero}"),
            0.76 * self.panel.rect.height,
        )
        self._figure.set_texture(figure)
        self._figure.set_scale(height * figure.get_x_size() / figure.get_y_size(), 1, height)
        self._bounty.write(f"+{money_text(bounty)}")
        if caught:
            words, colour = tr("Caught!"), GREEN
        elif poster.spins == 1:
            words, colour = tr("Last chance"), RED
        else:
            words, colour = tr_n("{count} spin", "{count} spins", poster.spins), PRINT
        self._spins.write(words.upper())
        self._strip.set_color_scale(colour)

    def update(self, dt: float) -> None:
        if self._flip.running:
            self._flip.update(dt)
            for node in self._nodes:
                node.set_h(-85 * (1 - ease(self._flip.progress)))


class Wing:
    def __init__(self, piece: Piece, accessibility: Accessibility) -> None:
        self._accessibility = accessibility
        self._solids = piece.solids.attach_new_node("wing")
        self._decals = piece.decals.attach_new_node("wing")
        fitting("wing", self._solids)
        self._heading = self._decals.attach_new_node("heading")
        self._toll_nodes = fitting("toll", self._solids), self._decals.attach_new_node("toll")
        self.tiles = [
            PosterTile(self._solids, self._decals, panel) for panel in fittings_layout().posters
        ]

    def typeset(self, typesetter: Typesetter, pictures: Pictures) -> None:
        layout, toll = fittings_layout(), self._toll_nodes[1]
        for node, panel, words in (
            (self._heading, layout.heading, tr("Wanted")),
            (toll, layout.toll_label, tr("Toll")),
        ):
            node.node().remove_all_children()
            style, room = (
                Style(Face.DISPLAY, 0.78 * panel.rect.height, PRINT),
                0.9 * panel.rect.width,
            )
            Label(node, typesetter, words.upper(), style, Align.CENTRE, room).node.set_pos(
                panel.centre
            )
        height = layout.toll.rect.height
        rows = (
            Row(Style(Face.DISPLAY, 0.52 * height, WHITE), 0.19),
            Row(Style(Face.TEXT, 0.32 * height, IVORY), -0.27),
        )
        self.toll = Display(toll, typesetter, layout.toll, rows, YELLOW, fill=0.94)
        for tile in self.tiles:
            tile.typeset(typesetter, pictures)

    def show(self, run: BricksMachine, at_once: bool) -> None:
        state = run.state
        for node in (self._solids, self._decals):
            set_shown(node, has_wing(run.rules))
        set_shown(self._heading, run.rules.wanted)
        flips = not (at_once or self._accessibility.reduced_motion)
        for tile, poster in zip_longest(self.tiles, state.board):
            hero = poster.hero if poster else ""
            found = [match for match in run.matches if match.figure == hero]
            won = run.winnings(found, state.nudges)[1]
            tile.show(poster, won or (run.offer(hero)[1] if hero else 0), bool(won), flips)
        toll = run.next_toll(run.effects)
        for node in self._toll_nodes:
            set_shown(node, toll)
        if toll:
            spins, coins = toll
            when = tr_n("in {count} spin", "in {count} spins", spins)
            colour = CORAL if coins >= state.money else None
            self.toll.show(
                Readout(money_text(coins), when if spins > 1 else tr("after this spin"), colour)
            )

    def update(self, dt: float) -> None:
        for tile in self.tiles:
            tile.update(dt)
