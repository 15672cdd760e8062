"""The landing as the player sees it: four doorways, the back room, and where the player stands."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property, partial

from panda3d.core import NodePath

from cloverpit.cabinet.view import SceneServices
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Door, Phase
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.landing_text import Outcome
from cloverpit.games.descent.view.back_room import BackRoom
from cloverpit.games.descent.view.doorway import Doorway
from cloverpit.games.descent.view.landing_model import landing_layout
from cloverpit.games.descent.view.lift import BACK_ROOM, Lift
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.graphics.mesh import set_shown
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Stand

_PIECE = "landing"
_COUNTER = Rect(-1.25, 0.72, 1.25, 2.3)
_DOORS_SEEN, _COUNTER_SEEN = 4.4, 2.2  # metres that the window's height spans, for sharp text
_TINT = 0.6  # how much of its lamp's colour the back room takes


class Spot(Enum):
    """Where the player stands."""

    CAGE = auto()
    DOORS = auto()
    THRESHOLD = auto()
    COUNTER = auto()


class Landing:
    """Its models are read when the first landing is reached."""

    def __init__(self, scene: SceneServices, lift: Lift) -> None:
        self.spot = Spot.CAGE
        self.outcome: Outcome | None = None  # of the last door, until another is entered
        self._scene, self._stage, self._lift = scene, scene.stage, lift
        self._stage.shown_with[_PIECE] = "descent"
        piece, layout = self._stage.piece(_PIECE), landing_layout()
        self._nodes = piece.solids.attach_new_node("wall"), piece.decals.attach_new_node("wall")
        for node in self._nodes:
            node.set_pos_hpr(0, layout.wall_y, 0, 180, 0, 0)
            node.hide()
        self._doorways = [Doorway(*self._nodes, x, scene.pictures) for x in layout.doors]
        self._in_use: list[Doorway] = []  # one for each of the run's doors
        self._entered = self._doorways[0]
        self._run: DescentRun | None = None
        self._dressed_for: Door | None = None
        self._is_deciding = False
        self.is_cramped = False  # then three doors are shown, round the one in focus
        self._focused = 0

    @cached_property
    def room(self) -> BackRoom:
        return BackRoom(*self._nodes, self._scene)

    @property
    def moving(self) -> bool:
        return bool(self._run) and (self._entered.moving or self.room.moving)

    @property
    def is_in_view(self) -> bool:
        return self._stage.camera.stand != self._stage.layout.stands["pit"]

    def clear(self) -> None:
        self.outcome = self._dressed_for = None

    def preloads(self, run: DescentMachine) -> list[Callable[[], None]]:
        """Each dresses a spare doorway as a door that is to come, which reads all that it needs."""
        if self._run or not run.is_on_landing:
            return []
        spare = Doorway(NodePath("unseen"), NodePath("unseen"), 0, self._scene.pictures)
        run, typesetter = ShownRun(run).run, self._typesetter(_DOORS_SEEN)
        return [partial(spare.dress, run, at, typesetter) for at in range(len(run.state.doors))]

    def show(self, run: DescentRun) -> None:
        state = run.state
        self._is_deciding = False
        if not run.is_on_landing:
            self.spot, self._run = Spot.CAGE, None
            self.clear()
            return
        self._run, first = run, (len(self._doorways) - len(state.doors)) // 2
        self._in_use = self._doorways[first : first + len(state.doors)]
        typesetter = self._typesetter(_DOORS_SEEN)
        for doorway in self._doorways:
            at = self._in_use.index(doorway) if doorway in self._in_use else None
            doorway.dress(run, at, typesetter)
        if state.room is None or state.phase is Phase.AWAY:
            self.spot, self._entered.is_open = Spot.DOORS, False
            return
        if state.doors[state.room] != self._dressed_for:
            self.open(run, state.room, state.doors[state.room])
        self.spot = Spot.COUNTER
        self._entered.settle()
        if state.phase is Phase.STALL:
            self.room.stock(run, self._typesetter(_COUNTER_SEEN))

    def open(self, run: DescentRun, at: int, door: Door) -> None:
        """Slide the back room behind a door, and step up to it."""
        self.shut()
        self._entered.settle()
        self._entered, self._dressed_for = self._in_use[at], door._replace(is_used=True)
        self.spot, self._entered.is_open = Spot.THRESHOLD, True
        self._lift.back_room_x = -self._entered.x
        self.room.dress(run, door, self._entered.x)
        red, green, blue = (1 + _TINT * (part - 1) for part in self.room.light[:3])
        self._stage.light[BACK_ROOM] = red, green, blue

    def shut(self) -> None:
        self.spot, self._entered.is_open = Spot.DOORS, False

    def decide(self, chance: int, won: bool) -> None:
        self._is_deciding = True
        self.room.wheel.spin(chance / ONE, won)

    def _typesetter(self, metres: float) -> Typesetter:
        return Typesetter(min(self._stage.window.get_size()) / metres)

    @property
    def shot(self) -> Shot | None:
        """None while the player is in the cage."""
        x, layout = self._entered.x, landing_layout()
        if self.spot is Spot.COUNTER:
            return self._shot(_COUNTER.moved(x, 0), layout.counter_y, 2.6)
        if self.spot is Spot.THRESHOLD:
            return self._shot(layout.doorway.moved(x, 0), 0, 2.2)
        if self.spot is Spot.CAGE:
            return None
        areas = [doorway.area for doorway in self._in_use or self._doorways]
        if self.is_cramped:
            areas = areas[-3:] if self._focused >= 2 else areas[:3]
        return self._shot(areas[0]._replace(x1=areas[-1].x1).grown(0.12), 0, 4.8)

    def _shot(self, subject: Rect, y: float, distance: float) -> Shot:
        plane = self._plane(subject.centre[0], y)
        return Shot(subject, "pit", turn=-4, distance=distance, plane=plane)

    def _plane(self, x: float, y: float) -> Stand:
        """It is parallel to the doors' wall, and turns about the point (x, y)."""
        pit = self._stage.layout.stands["pit"]
        east, north, _ = pit.to_hall((-x, landing_layout().wall_y - y, 0))
        return Stand(pivot=x, at=(east, north), heading=pit.heading + 180, models=pit.models)

    def pixels(self, kind: str, at: int) -> Rect:
        """Of a "door", or of a "stand" on the counter."""
        camera, wall = self._stage.camera, self._plane(0, 0)
        if kind == "door":
            return camera.pixels(self._in_use[at].area, 0, wall)
        area = self.room.area_of(at).moved(self._entered.x, 0)
        return camera.pixels(area, landing_layout().counter_y, wall)

    def point_at(self, focus: str) -> None:
        if not (run := self._run):
            return
        kind, _, number = focus.rpartition("_")
        if kind == "door":
            self._focused = int(number)
        for at, doorway in enumerate(self._in_use):
            doorway.is_focused = focus == f"door_{at}"
        self.room.focused = int(number) if kind in ("ware", "stand") else None
        if kind == "choice" and run.state.phase is Phase.EVENT and not self._is_deciding:
            chance = run.rules.events[run.event_id].choices[int(number)].chance
            if chance != ONE and chance / ONE != self.room.wheel.chance:
                self.room.wheel.show(chance / ONE)

    def update(self, dt: float) -> None:
        is_here = self._lift.floor.is_landing and bool(self._run)
        for node in self._nodes:
            set_shown(node, is_here)
        if not is_here:
            return
        for node in self._nodes:
            node.set_z(self._lift.floor_height)
        for doorway in self._doorways:
            if self._stage.accessibility.reduced_motion:
                doorway.settle()
            doorway.update(dt)
        self.room.update(dt)
