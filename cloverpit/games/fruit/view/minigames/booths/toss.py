"""Ring Toss: the sight swings near and far over nine bottles, and a press lobs a ring at it."""

import math

from panda3d.bullet import BulletCapsuleShape, BulletCylinderShape, X_up
from panda3d.core import TransformState

from cloverpit.core.fruit.minigames import Hit
from cloverpit.core.fruit.minigames.booth_rules import ROWS
from cloverpit.core.fruit.minigames.judges import BOTTLES, TossJudge
from cloverpit.core.messages import msg
from cloverpit.games.fruit.view.minigames.booths.booth import Booth, Loose, Report, place_of
from cloverpit.games.fruit.view.minigames.booths.eye import Eye, Vec
from cloverpit.games.fruit.view.minigames.events import Heard, Said

COLUMN, ROW = 2.7, 2.4  # between bottles
NECKS = (0.21, 0.26, 0.31)  # each row's radius: a thicker neck leaves less room for error
BELLY, SHOULDER, TOP = 0.62, 0.75, 1.7
RING_RADIUS, RING_THICKNESS = 0.66, 0.085
NEAREST, FURTHEST = -2.6, 2 * ROW + 1.5  # the ends of the swing
_FLIGHT = 0.8  # seconds
_SEGMENTS = 8
_CAUGHT = TOP - 0.3  # a ring this low round a neck cannot come off
_LIFE = 1700  # ticks


def foot_of(bottle: int) -> Vec:
    row, column = divmod(bottle, ROWS)
    return (column - 1) * COLUMN, row * ROW, 0


class Toss(Booth):
    EYE = Eye((0, -10, 12), 40.5, 19)
    GRAVITY = 28.0
    KNOCK_SOUND = "clink"

    def __init__(self, judge: TossJudge, report: Report) -> None:
        super().__init__(judge, report)
        self.judge = judge
        self.swing = judge.rules.swing / self.pace  # ticks, there and back
        # When a ring came to rest on each bottle, and when its line was lifted off.
        self.landed: dict[int, int] = {}
        self.lifted: dict[int, int] = {}
        self._add_block((-12, -6, -1), (12, 12, 0))
        self._add_block((-12, FURTHEST + 0.7, 0), (12, 12, 9))
        for bottle in BOTTLES:
            x, y, _ = foot_of(bottle)
            neck = NECKS[bottle // ROWS]
            self._add(BulletCylinderShape(BELLY, SHOULDER), (x, y, SHOULDER / 2))
            self._add(BulletCapsuleShape(neck, TOP - 2 * neck), (x, y, TOP / 2))

    @property
    def hand(self) -> Vec:
        return 0.45 * self.x, -3.6, 2.3

    def reach(self, tick: float) -> float:
        """How far away the sight is."""
        return FURTHEST - (FURTHEST - NEAREST) * abs(2 * (tick / self.swing % 1) - 1)

    def point(self, x: float, z: float) -> None:
        self.x = self.EYE.on_slope(x, z, TOP)[0]
        self.tap(0)

    def tap(self, across: int) -> None:
        """The sight keeps to a column, so that the mouse and the arrows are equals."""
        self.x = COLUMN * max(-1, min(1, round(self.x / COLUMN) + across))

    def _launch(self, throw: int) -> None:
        ring = self._add(None, self.hand, 1)
        side = 2 * RING_RADIUS * math.tan(math.pi / _SEGMENTS)
        for segment in range(_SEGMENTS):
            turn = math.tau * segment / _SEGMENTS
            at = RING_RADIUS * math.sin(turn), -RING_RADIUS * math.cos(turn), 0
            place = TransformState.make_pos_hpr(at, (math.degrees(turn), 0, 0))
            ring.node().add_shape(BulletCapsuleShape(RING_THICKNESS, side, X_up), place)
        ring.node().set_angular_velocity((0, 0, 6))
        self._lob(ring, (self.x, self.reach(self.tick), TOP), _FLIGHT)
        self.loose.append(Loose("ring", ring, throw, self.tick + _LIFE))

    def _follow(self) -> None:
        for ring in self.loose[:]:
            x, y, z = place_of(ring.body)
            if z < _CAUGHT and abs(ring.body.get_quat().get_up().z) > 0.6:
                bottle = min(BOTTLES, key=lambda each: math.dist(foot_of(each), (x, y, 0)))
                is_round = math.dist(foot_of(bottle), (x, y, 0)) < RING_RADIUS - RING_THICKNESS
                if is_round and bottle not in self.judge.state.ringed:
                    self._catch(ring, bottle)

    def _catch(self, ring: Loose, bottle: int) -> None:
        lines = self.judge.lines_through(bottle)
        self._report(Hit(self.tick, bottle, ring.throw), place_of(ring.body))
        self._take_away(ring)
        self.landed[bottle] = self.tick
        self.events.append(Heard("ringer"))
        if lines:
            self.lifted |= {each: self.tick for line in lines for each in line}
            self.events += [Heard("target"), Said(msg("Three in a line!"))]
