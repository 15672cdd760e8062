"""The cradle that lets a boss down in front of the marquee, with a placard for its next move."""

from cloverpit.cabinet.parts.plates import disc, plate
from cloverpit.core.descent.encounter_text import boss_name, move_name
from cloverpit.core.descent.run import DescentRun
from cloverpit.games.descent.threats import Verdict, countdown
from cloverpit.games.descent.view.boss_figure import BossFigure, Gesture, figure_of
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Sprites, set_shown
from cloverpit.graphics.palette import CORAL, GOLD, INK, IVORY, MINT, SAGE, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Point
from cloverpit.scene.models import load_baked
from cloverpit.scene.motion import Accessibility, ease, step_toward
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Piece
from cloverpit.text.messages import render

AREA = Rect(-0.56, 1.85, 0.56, 2.42)
DEPTH = -0.17
HAND: Point = (-0.08, -0.3, 2.08)  # where what it throws starts, and what it takes goes
TRAVEL_SECONDS = 0.7
_AT = (0.0, DEPTH, 1.915)
_HOIST = 1.3  # metres, which puts it above the lift's ceiling
_FOOT, _SIZE, _FINALE_SIZE = (-0.27, 0.0, 0.0), 0.45, 0.5
_PLACARD, _PLACARD_Y = Rect(0.07, 0.02, 0.53, 0.275), 0.02
_LEDGE = (0, -0.095, -0.028)
_BOOTH = (-0.89, -0.1, 1.79)
_MAX_LAMPS = 8
_HOT, _COLD = (1, 0.2, 0.1, 1), (0.2, 0.17, 0.15, 1)
_VERDICT_COLOURS = {True: MINT, False: CORAL, None: GOLD}


class BossCradle:
    def __init__(self, piece: Piece, accessibility: Accessibility, effects: SoundEffects) -> None:
        self.figure: BossFigure | None = None
        self.is_down = False
        self.in_the_way = False  # of the opened cabinet
        self._accessibility, self._effects = accessibility, effects
        self._stage = piece.solids
        self._solids = piece.solids.attach_new_node("cradle")
        self._decals = piece.decals.attach_new_node("cradle")
        self._curtain: Node | None = None
        self._ledge: Label | None = None
        self._name = ""
        self._verdict: Verdict | None = None
        self._written: object = None
        self._lowered = 0.0
        self._place()

    @property
    def moving(self) -> bool:
        travelling = self._lowered != (self.is_down and not self.in_the_way)
        return travelling or bool(self._lowered and self.figure and self.figure.moving)

    def show(self, run: DescentRun, typesetter: Typesetter) -> None:
        """With no boss, the last one stays in the cradle while it is hoisted away."""
        state, boss = run.state, run.state.boss
        self.is_down = boss is not None
        is_finale = self.is_down and run.finale_phase is not None
        if is_finale and not self._curtain:
            self._curtain = _fitting("curtain", self._stage)
            self._curtain.set_pos(*_BOOTH)
        if self._curtain:
            set_shown(self._curtain, is_finale)
        if not boss:
            return
        figure = self._seat(figure_of(run.rules, boss), _FINALE_SIZE if is_finale else _SIZE)
        intent = state.intent
        figure.sulking = bool(intent and intent.is_answered) and not state.is_over
        figure.poised = bool(run.coming_move and intent and intent.spins == 1) and not state.is_over
        if (key := (boss, intent, state.phase, typesetter)) != self._written:
            self._written = key
            self._write(run, boss, typesetter)

    def judge(self, verdict: Verdict | None) -> None:
        """The ledge bears the boss's name whenever there is no verdict."""
        if self._ledge and verdict != self._verdict:
            self._verdict = verdict
            self._write_ledge(self._ledge)

    def _write_ledge(self, ledge: Label) -> None:
        verdict = self._verdict
        ledge.write((render(verdict.text) if verdict else self._name).upper())
        ledge.node.set_color_scale(_VERDICT_COLOURS[verdict.stops] if verdict else IVORY)

    def act(self, gesture: Gesture, pitch: float | None = None) -> None:
        """With a `pitch`, it gives its call too."""
        if self.figure:
            self.figure.make(gesture)
            if pitch:
                self.call(self.figure.name, pitch)

    def call(self, figure: str, pitch: float = 1, volume: float = 1) -> None:
        """The Collector's three figures share one call."""
        self.sound("collector" if figure.startswith("collector_") else figure, pitch, volume)

    def sound(self, name: str, pitch: float = 1, volume: float = 1) -> None:
        self._effects.load("bosses")  # not before, as many runs never meet one
        self._effects.play(f"bosses/{name}", pitch, volume)

    def settle(self) -> None:
        self._lowered = float(self.is_down)
        self._place()

    def update(self, dt: float) -> None:
        step = 1 if self._accessibility.reduced_motion else dt / TRAVEL_SECONDS
        before = self._lowered
        self._lowered = step_toward(before, self.is_down and not self.in_the_way, step)
        if self._lowered != before:
            self._place()
        if self._lowered and self.figure:
            self.figure.update(dt)

    def _place(self) -> None:
        x, y, z = _AT
        for node in (self._solids, self._decals):
            node.set_pos(x, y, z + _HOIST * (1 - ease(self._lowered)))
            set_shown(node, self._lowered)

    def _seat(self, name: str, size: float) -> BossFigure:
        if self.figure and self.figure.name == name:
            return self.figure
        if self.figure:
            self.figure.node.remove_node()
        else:
            _fitting("cradle", self._solids)
        self.figure = BossFigure(self._solids, name, _FOOT, size, self._accessibility)
        return self.figure

    def _write(self, run: DescentRun, boss: str, typesetter: Typesetter) -> None:
        self._decals.node().remove_all_children()
        self._name = render(boss_name(run.rules, boss))
        self._ledge = Label(
            self._decals, typesetter, "", Style(Face.DISPLAY, 0.05, WHITE), Align.CENTRE, 1.06
        )
        self._ledge.node.set_pos(*_LEDGE)
        self._write_ledge(self._ledge)
        if not (intent := run.state.intent) or run.state.is_over:
            return
        placard, x = self._decals.attach_new_node("placard"), _PLACARD.centre[0]
        placard.set_y(_PLACARD_Y)
        plate(placard, _PLACARD, INK, radius=0.02)
        move, colour = (
            move_name(run.rules, boss, intent.move),
            MINT if intent.is_answered else CORAL,
        )
        for text, size, tint, z in (
            (move, 0.06, SAGE if intent.is_answered else GOLD, 0.222),
            (countdown(run), 0.076, colour, 0.14),
        ):
            style, width = Style(Face.DISPLAY, size, tint), _PLACARD.width - 0.04
            label = Label(placard, typesetter, render(text).upper(), style, Align.CENTRE, width)
            label.node.set_pos(x, 0, z)
        _lamps(
            placard,
            intent.spins,
            max(intent.spins, run.pace_of(run.rules.bosses[boss])),
            MINT if intent.is_answered else _HOT,
        )


def _lamps(parent: Node, lit: int, count: int, colour: Colour) -> None:
    """One goes out with each spin."""
    count, x = min(count, _MAX_LAMPS), _PLACARD.centre[0]
    centres = [(x + 0.052 * (at - (count - 1) / 2), 0, 0.062) for at in range(count)]
    colours = [colour if at < lit else _COLD for at in range(count)]
    Sprites(parent, count, disc()).place(centres, [0.038] * count, colours)


def _fitting(name: str, parent: Node) -> Node:
    model = load_baked(f"props/fittings/{name}")
    model.reparent_to(parent)
    return model
