"""The sign on top of a cabinet. It shows one score at a time, and opens to show the top ten."""

from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, set_shown, upright
from cloverpit.graphics.palette import BRASS, GOLD, INK, IVORY, MINT, SAGE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.motion import ease, step_toward
from cloverpit.scene.stage import Stage

HEIGHT = 1.08  # metres above the cabinet, when it is open
_SHUT = Rect(-0.38, 0.07, 0.38, 0.24)
_OPEN = Rect(-0.66, 0, 0.66, HEIGHT - 0.24)
_ASIDE = -0.3
_SET_BACK, _THICKNESS, _RIM = 0.12, 0.05, 0.012
_SHADED_BRASS: Colour = (0.4, 0.29, 0.13, 1)
_ROWS, _PITCH = 5, 0.105
# Where each is set from, and how wide it may be, as shares of a line.
_COLUMNS = ((0.15, Align.RIGHT, 0.16), (0.2, Align.LEFT, 0.42), (1, Align.RIGHT, 0.36))
_OPENING_SECONDS, _LINE_SECONDS = 0.25, 3.0
_SHUT_DENSITY, _OPEN_DENSITY = 0.2, 0.3  # pixels a metre, for each row of the window


class Line(NamedTuple):
    place: str
    name: str
    score: str


class Scores(NamedTuple):
    title: str
    places: Sequence[Line]  # those that are taken
    par: Sequence[Line]
    par_line: str  # all the marks, under the open board


class ScoreBoard:
    def __init__(self, stage: Stage, machine: str, makes_room: bool) -> None:
        """It `makes_room` for another sign on its right."""
        self._aside = _ASIDE * makes_room
        self.is_open = False
        self._stage = stage
        stage.shown_with[f"{machine} scores"] = machine
        self.node = stage.piece(f"{machine} scores").decals.attach_new_node("board")
        top = stage.layout.bodies[machine].rect.y1
        self.node.set_pos(stage.layout.stands[machine].pivot, _SET_BACK, top - 0.04)
        self._scores = Scores("", (), (), "")
        self._shut = self._open = self.node.attach_new_node("none")
        self._line: list[Label] = []
        self._is_written = False  # the open board, which is laid out only when it is wanted
        self._opening = self._clock = 0.0

    @property
    def moving(self) -> bool:
        return 0 < self._opening < 1

    def show(self, scores: Scores) -> None:
        self._scores, self._is_written = scores, False
        self.node.node().remove_all_children()
        self._open, self._shut = _case(self.node, _OPEN), _case(self.node, _SHUT)
        self._open.set_z(_SHUT.y1 + 0.03)
        self._shut.set_x(self._aside)
        inside = _SHUT.grown(-0.04)
        self._line = _columns(self._shut, self._typesetter(_SHUT_DENSITY), inside, 0.105)

    def update(self, dt: float) -> None:
        step = 1 if self._stage.accessibility.reduced_motion else dt / _OPENING_SECONDS
        self._opening = step_toward(self._opening, self.is_open, step)
        self._clock += dt
        set_shown(self._open, self._opening)
        self._write_one()
        if self._opening:
            self._write_all()
            self._open.set_sz(max(0.01, ease(self._opening)))

    def _typesetter(self, density: float) -> Typesetter:
        return Typesetter(density * self._stage.window.get_y_size())

    def _write_one(self) -> None:
        """The leader comes up between each two of the others."""
        places, par = self._scores.places, self._scores.par
        leader, *others = [*places, *par] or [Line("", "---", "")]
        turn, is_leaders = divmod(int(self._clock / _LINE_SECONDS), 2)
        line = others[turn % len(others)] if others and is_leaders else leader
        _write(self._line, line, MINT if line in par else GOLD if line is leader else IVORY)

    def _write_all(self) -> None:
        if self._is_written:
            return
        self._is_written, scores = True, self._scores
        typesetter, inside = self._typesetter(_OPEN_DENSITY), _OPEN.grown(-0.05)
        for text, style, z in (
            (scores.title, Style(Face.DISPLAY, 0.095, GOLD), inside.y1 - 0.05),
            (scores.par_line, Style(Face.TEXT, 0.062, MINT), inside.y0 + 0.025),
        ):
            Label(self._open, typesetter, text, style, Align.CENTRE, inside.width).node.set_z(z)
        width = inside.width / 2 - 0.04
        for at in range(2 * _ROWS):
            left = inside.x0 if at < _ROWS else inside.x1 - width
            cell = Rect.sized(left, inside.y1 - 0.22 - at % _ROWS * _PITCH, width, _PITCH)
            labels = _columns(self._open, typesetter, cell, 0.076)
            if at < len(scores.places):
                _write(labels, scores.places[at], IVORY if at else GOLD)
            else:
                _write(labels, Line("·", "", ""), SAGE)


def _case(parent: Node, face: Rect) -> Node:
    """A shallow brass box on two posts, painted from the back to the front."""
    node = parent.attach_new_node("case")
    posts = (upright((x - 0.008, -0.2, x + 0.008, 0.08), _SHADED_BRASS) for x in (-0.2, 0.28))
    back = upright(face, _SHADED_BRASS, y=_THICKNESS)
    front = upright(face, _SHADED_BRASS)
    sides = ([front[at - 1], front[at], back[at], back[at - 1]] for at in range(4))
    faces = [upright(face, _SHADED_BRASS, top=BRASS), upright(face.grown(-_RIM), INK)]
    Quads(node, [*posts, *sides, *faces], textures.solid()).node.set_two_sided(True)
    return node


def _columns(parent: Node, typesetter: Typesetter, cell: Rect, size: float) -> list[Label]:
    """For a line's place, name and score."""
    style, labels = Style(Face.DISPLAY, size, (1, 1, 1, 1)), []
    for share, align, room in _COLUMNS:
        labels.append(Label(parent, typesetter, "", style, align, room * cell.width))
        labels[-1].node.set_pos(cell.x0 + share * cell.width, 0, cell.centre[1])
    return labels


def _write(labels: Sequence[Label], line: Line, colour: Colour) -> None:
    for label, text in zip(labels, line, strict=True):
        label.write(text)
        label.node.set_color_scale(colour)
