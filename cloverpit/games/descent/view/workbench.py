"""The opened cabinet: the glass lifts, and the reels run out on a carriage to be worked on."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from cloverpit.cabinet.parts.plates import Tag
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.descent.reels import Place
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.strip_plan import StripPlan
from cloverpit.games.descent.view.held_tool import HeldTool
from cloverpit.games.descent.view.open_drum import FACE_HEIGHT, FACE_WIDTH, OpenDrum
from cloverpit.games.descent.view.workbench_model import copy_part
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.games.pit_cabinet.win_marks import cell_frame
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, set_shown, sprite, upright
from cloverpit.graphics.palette import INK, WHITE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import ease, step_toward
from cloverpit.text.numbers import number_text

OPENING_SECONDS = 0.5
# They are seen on ivory, on the drums and on the chart.
POINTED: Colour = (0.05, 0.42, 1, 1)
PICKED: Colour = (0.62, 0.15, 0.9, 1)
NEW: Colour = (0.05, 0.72, 0.28, 1)
THREATENED: Colour = (0.95, 0.08, 0.08, 1)
JAMMED: Colour = (0.12, 0.14, 0.2, 0.5)

_WASH = 0.16
_GLASS_SHARE = 0.4  # of the opening; the carriage takes the rest
_GLASS_RISE, _GLASS_REACH, _CARRIAGE_REACH = 0.47, 0.06, 0.42


class Work(NamedTuple):
    """What the open cabinet shows. With no plan, the glass lifts and the reels stay inside."""

    plan: StripPlan | None
    pointed: tuple[Place, ...] = ()  # faces of the plan, or else cells of the window
    tool: str | None = None  # its picture
    taken_from: Point = (0, 0, 0)
    pouch: int | None = None  # the slot of the pocket that the tool is out of


class Workbench:
    """A screen keeps it open by calling `present` in each frame. An animation calls `stage`."""

    def __init__(self, cabinet: PitCabinet, scene: SceneServices) -> None:
        self._staged: Work | None = None
        self.work: Work | None = None
        self.mark_pictures: Mapping[str, str] = {}
        self._cabinet = cabinet
        self._stage, self._pictures, self._effects = scene
        self._presented: Work | None = None
        self._plan: StripPlan | None = None  # on the drums, until they are back inside
        self._opened = self._goal = 0.0
        piece = cabinet.piece
        self._solids = piece.solids.attach_new_node("carriage")
        self._decals = piece.decals.attach_new_node("carriage")
        self._solids.hide()
        self._decals.hide()
        pitch = cabinet.layout.reels.pitch
        self.drums = [
            OpenDrum(self._solids, self._decals, (reel - COLUMNS // 2) * pitch)
            for reel in range(COLUMNS)
        ]
        self._tool = HeldTool(piece.solids, self._pictures)
        self._aim = Place(COLUMNS // 2, ROWS // 2)  # the tool stays by what was last pointed at

    @cached_property
    def _glass(self) -> tuple[Node, Node]:
        """Built on first use, with the carriage, so that neither slows the loading of the hall."""
        piece, (x0, z0, x1, z1) = self._cabinet.piece, self._cabinet.layout.window.rect
        copy_part("carriage", self._solids)
        edges = x0, (z0 - z1) / 2, x1, (z1 - z0) / 2
        pane = upright(edges, (0.6, 0.8, 0.85, 0.1), top=(0.9, 1, 1, 0.3))
        return copy_part("glass", piece.solids), Quads(piece.decals, pane, textures.solid()).node

    @property
    def is_open(self) -> bool:
        return bool(self._opened or self.work)

    @property
    def moving(self) -> bool:
        turning = self._plan is not None and any(drum.moving for drum in self.drums)
        return self._opened != self._goal or turning or self._tool.moving

    def present(self, work: Work) -> None:
        self._presented = work
        self._take_up(self._staged or work)

    def stage(self, work: Work | None) -> None:
        """It stands in for whatever is presented, until None is staged."""
        self._staged = work
        if work:
            self._take_up(work)

    def clear(self) -> None:
        self._staged = self.work = self._presented = self._plan = None
        self._tool.put_down()
        if self._opened:
            self._opened = self._goal = 0.0
            self._slide()

    def strike(self, places: tuple[Place, ...], sparks: int = 8) -> None:
        self._aim = places[0] if places else self._aim
        self._tool.strike()
        self._effects.play("descent/strike")
        for place in places:
            self._cabinet.sparks.burst(self._point_of(place), sparks, 0.55)

    def spot(self, reel: int, below: int) -> Rect:
        """Of the face that is so many below the front, once the drums are out."""
        drum, (_, front, z) = self.drums[reel], self._front(1)
        (x, y, _), top, foot = (drum.point(below + side) for side in (0, -0.5, 0.5))
        pitch, camera = self._cabinet.layout.reels.pitch, self._stage.camera
        across = camera.pixels(Rect.around(x, z, pitch, pitch), front + y)
        y0, y1 = (camera.pixel((x, front + edge[1], z + edge[2]))[1] for edge in (top, foot))
        return across._replace(y0=y0, y1=y1)

    def cell_spot(self, reel: int, row: int) -> Rect:
        """Of a cell of the window, while the reels are inside."""
        reels, pitch = self._cabinet.reels, self._cabinet.layout.reels.pitch
        top, (x, y, _), foot = (reels.centre_of((row + side, reel)) for side in (-0.5, 0, 0.5))
        return self._stage.camera.pixels(Rect(x - pitch / 2, foot[2], x + pitch / 2, top[2]), y)

    def update(self, dt: float) -> None:
        work, self._presented = self._staged or self._presented, None
        if not (work or self.is_open):
            return
        self._take_up(work)
        still, before = self._stage.accessibility.reduced_motion, self._opened
        self._opened = step_toward(before, self._goal, 1 if still else dt / OPENING_SECONDS)
        if self._opened != before:
            self._slide()
        if self._plan:
            self._turn_drums(dt, still)
        self._tool.update(dt, self._point_of(self._aim), still)

    def _take_up(self, work: Work | None) -> None:
        if work == self.work:
            return
        if bool(work) != bool(self.work):
            self._effects.play("descent/open_cabinet" if work else "descent/close_cabinet")
        self.work, self._goal = work, (1.0 if work.plan else _GLASS_SHARE) if work else 0.0
        if work and work.pointed:
            self._aim = work.pointed[0]
        if work and work.tool:
            self._tool.hold(work.tool, work.taken_from)
        else:
            self._tool.put_down()
        if work and work.plan:
            self._fit(work.plan, work.pointed)
        elif self._plan:
            self._fit(self._plan, ())
            self._turn_home(self._plan, at_once=False)

    def _fit(self, plan: StripPlan, pointed: tuple[Place, ...]) -> None:
        was_inside, self._plan = self._plan is None, plan
        for drum, strip in zip(self.drums, plan.strips, strict=True):
            drum.carry([face.symbol for face in strip], self._cabinet.reels.strip)
        if was_inside:
            self._cabinet.marks.clear()
            self._turn_home(plan, at_once=True)
        for reel, drum in enumerate(self.drums):
            drum.clear_riders()
            for place in plan.faces_of(reel):
                self._dress(plan, place, place in pointed)

    def _turn_home(self, plan: StripPlan, at_once: bool) -> None:
        for drum, stop in zip(self.drums, plan.stops, strict=True):
            drum.turn_to(stop + ROWS // 2, at_once)

    def _dress(self, plan: StripPlan, place: Place, is_pointed: bool) -> None:
        mark = plan.strips[place.reel][place.at].mark
        is_jammed, colours = place.reel in plan.jammed, signal_colours(plan, place)
        colours += [POINTED] * is_pointed
        if not (mark or is_jammed or colours):
            return
        node = self.drums[place.reel].rider(place.at)
        face = Rect.around(0, 0, FACE_WIDTH, FACE_HEIGHT)
        if mark:
            sprite(node, self._pictures(self.mark_pictures[mark]), (0, 0, 0), FACE_WIDTH)
        if is_jammed:
            Quads(node, upright(face, JAMMED), textures.solid())
        if colours:
            Quads(node, upright(face, faded(colours[0], _WASH)), textures.solid())
            Quads(node, upright(face.grown(0.004), colours[-1]), cell_frame())
        if place in plan.picked:
            number = number_text(plan.picked.index(place) + 1)
            tag = Tag(node, self._cabinet.typesetter, 0.034).write(number, WHITE, PICKED, INK)
            tag.set_pos(face.x0 + 0.026, 0, face.y1 - 0.028)

    def _turn_drums(self, dt: float, still: bool) -> None:
        before = [round(drum.position) for drum in self.drums]
        for drum in self.drums:
            drum.update(dt, still)
        if before != [round(drum.position) for drum in self.drums]:
            self._effects.play("lever_ratchet")

    def _front(self, out: float) -> Point:
        x, y, z = self._cabinet.reels.centre_of((ROWS // 2, COLUMNS // 2))
        return x, y - _CARRIAGE_REACH * out, z

    def _point_of(self, place: Place) -> Point:
        if not (self.work and self.work.plan):
            return self._cabinet.reels.centre_of((place.at % ROWS, place.reel))
        drum, (_, front, middle) = self.drums[place.reel], self._front(1)
        below = drum.below_front(place.at)
        x, y, z = drum.point(below if abs(below) < drum.size / 4 else 0)
        return x, front + y, middle + z

    def _slide(self) -> None:
        lifted = ease(self._opened / _GLASS_SHARE)
        out = ease((self._opened - 0.8 * _GLASS_SHARE) / (1 - 0.8 * _GLASS_SHARE))
        x, y, z = self._cabinet.layout.window.centre
        for node in self._glass:
            node.set_pos(x, y - _GLASS_REACH * min(1.0, 6 * lifted), z + _GLASS_RISE * lifted)
            set_shown(node, self._opened)
        if self._opened <= _GLASS_SHARE and not (self.work and self.work.plan):
            self._plan = None
        is_out = self._plan is not None and out > 0
        for node in (self._solids, self._decals):
            node.set_pos(self._front(out))
            set_shown(node, is_out)
        for reel in self._cabinet.reels:
            set_shown(reel.node, not is_out)
        # A decal shows through what stands just before it, so those behind the drums fade away.
        self._cabinet.glass.set_alpha_scale(1 - lifted)
        for node in (self._cabinet.panels, self._cabinet.marks.under_tags):
            node.set_alpha_scale(max(0.0, 1 - 3 * out) if is_out else 1)


def signal_colours(plan: StripPlan, place: Place) -> list[Colour]:
    """A face is tinted with the first, and framed with the last."""
    signals = (THREATENED, plan.threatened), (NEW, plan.new), (PICKED, plan.picked)
    return [colour for colour, places in signals if place in places]
