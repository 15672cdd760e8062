"""Coconut Shy: three rows of cups ride past, and a thrown ball takes time to reach them."""

from collections import deque

from panda3d.bullet import BulletSphereShape
from panda3d.core import BitMask32

from cloverpit.core.fruit.minigames import Hit
from cloverpit.core.fruit.minigames.judges import ShyJudge
from cloverpit.core.fruit.minigames.lots import CUPS, Grade, Lot
from cloverpit.core.messages import msg
from cloverpit.games.fruit.view.minigames.booths.booth import Booth, Loose, Report, place_of
from cloverpit.games.fruit.view.minigames.booths.eye import Eye, Vec
from cloverpit.games.fruit.view.minigames.events import Heard, Said
from cloverpit.games.fruit.view.minigames.fields.bodies import Body

ROW_Y = (1.0, 5.0, 9.0)
COCONUT_RADIUS, BALL_RADIUS = 0.47, 0.27
POST = 1.35  # from a tier up to the middle of a coconut
MODELS = {Grade.PLAIN: "coconut", Grade.GOLDEN: "golden_coconut", Grade.FORFEIT: "vase"}
_HEIGHT, _RISE = 1.75, 0.26  # of the slope on which every coconut lies
_TIER = 4.0
_LENGTH = CUPS * 1.15
_BALL_SPEED = 24.0  # a step at this speed is shorter than the ball's radius
_DISLODGED = 1.5  # a smaller change of speed leaves a coconut in its cup
_SLOWEST_STEER, _FASTEST_STEER, _STEER_GAIN = 3.0, 10.0, 25.0  # a held arrow gathers speed
_TAP = 0.15
# A thing that goes away slower than this is spent, or a fast row would knock itself off on it.
_SPENT_SPEED = 6.0
_IN_CUP, _SPENT = BitMask32.bit(0), BitMask32.bit(1)
_LIFE = 1500  # ticks


def height_at(y: float) -> float:
    return _HEIGHT + _RISE * y


def tier_under(y: float) -> float:
    return height_at(min(ROW_Y, key=lambda row: abs(row - y))) - POST


def speed_of(lot: Lot) -> float:
    """The middle row runs against the others."""
    return (-1 if lot.row % 2 else 1) * _LENGTH * 1000 / (lot.leaves - lot.arrives)


def cup_of(lot: Lot, tick: float) -> Vec:
    y = ROW_Y[lot.row]
    return speed_of(lot) * (tick - (lot.arrives + lot.leaves) / 2) / 1000, y, height_at(y)


class Shy(Booth):
    EYE = Eye((0, -13, 6), 10, 15.5)
    GRAVITY = 16.0

    def __init__(self, judge: ShyJudge, report: Report) -> None:
        super().__init__(judge, report)
        self.judge = judge
        self.y = ROW_Y[0]  # of the sight
        self.riding: list[Lot] = []  # with those whose cups are empty
        self.standing: dict[Lot, Body] = {}
        self._steering = self._steer_speed = 0.0
        self._waiting = deque(sorted(judge.lots, key=lambda lot: lot.arrives))
        for y in ROW_Y:
            self._add_block((-12, y - _TIER / 2, -3), (12, y + _TIER / 2, tier_under(y)))
        canvas = self._add_block((-12, ROW_Y[-1] + _TIER / 2, -3), (12, 15, 20))
        canvas.node().set_restitution(0.1)
        self._follow()

    @property
    def hand(self) -> Vec:
        return 0.15 * self.x, -6.5, 3.3

    @property
    def aim(self) -> Vec:
        return self.x, self.y, height_at(self.y)

    def flight(self, y: float) -> float:
        """The seconds that a ball takes to go that far."""
        return 0.12 + (y - self.hand[1]) / _BALL_SPEED

    def point(self, x: float, z: float) -> None:
        across, y = self.EYE.on_slope(x, z, _HEIGHT, _RISE)
        self.y = max(ROW_Y[0] - 2, min(ROW_Y[-1] + 3, y))
        self._aim_across(across)

    def _aim_across(self, x: float) -> None:
        widest = 5.2 / self.EYE.project(self.aim)[2]
        self.x = max(-widest, min(widest, x))

    def tap(self, across: int) -> None:
        self._aim_across(self.x + across * _TAP)

    def steer(self, across: float) -> None:
        if across * self._steering <= 0:
            self._steer_speed = _SLOWEST_STEER
        self._steering = across

    def move_player(self, seconds: float) -> None:
        if self._steering:
            self._steer_speed = min(_FASTEST_STEER, self._steer_speed + _STEER_GAIN * seconds)
            self._aim_across(self.x + self._steering * self._steer_speed * seconds)

    def nudge(self, dx: int, dz: int) -> None:
        self.y = min(ROW_Y, key=lambda row: abs(row - self.y - dz * _TIER))
        self._aim_across(self.x)

    def _launch(self, throw: int) -> None:
        ball = self._add(BulletSphereShape(BALL_RADIUS), self.hand, 1.6)
        ball.node().set_angular_velocity((-14, 0, 3))
        self._lob(ball, self.aim, self.flight(self.y))
        self.loose.append(Loose("ball", ball, throw, self.tick + _LIFE))

    def _follow(self) -> None:
        while self._waiting and self._waiting[0].arrives <= self.tick:
            self._bring_on(self._waiting.popleft())
        for lot in [lot for lot in self.riding if lot.leaves <= self.tick]:
            self.riding.remove(lot)
            if lot in self.standing:
                self._world.remove(self.standing.pop(lot).node())
        for thing in self.loose:
            if thing.body.node().get_linear_velocity().y < _SPENT_SPEED:
                thing.body.node().set_into_collide_mask(_SPENT)
        for lot, body in list(self.standing.items()) if self.loose else ():
            jolt = (body.node().get_linear_velocity() - (speed_of(lot), 0, 0)).length()
            if jolt > _DISLODGED:
                self._knock_off(lot)
            elif jolt > 0.01:
                self._seat(lot, body)

    def _bring_on(self, lot: Lot) -> None:
        self.riding.append(lot)
        if lot.number not in self.judge.state.settled:
            body = self._add(BulletSphereShape(COCONUT_RADIUS), cup_of(lot, self.tick), 1)
            body.node().set_gravity((0, 0, 0))  # its cup carries it
            body.node().set_into_collide_mask(_IN_CUP)
            self.standing[lot] = body
            self._seat(lot, body)

    def _seat(self, lot: Lot, body: Body) -> None:
        body.set_pos(*cup_of(lot, self.tick))
        body.node().set_linear_velocity((speed_of(lot), 0, 0))

    def _knock_off(self, lot: Lot) -> None:
        body = self.standing.pop(lot)
        cause = min(self.loose, key=lambda thing: (thing.body.get_pos() - body.get_pos()).length())
        is_second = cause.throw in self.judge.state.scored_throws
        self._report(Hit(self.tick, lot.number, cause.throw), place_of(body))
        if lot.grade is Grade.FORFEIT:
            self._shatter(body, cause.throw)
            return
        self.events.append(Heard("knock"))
        if is_second:
            self.events.append(Said(msg("Two with one ball!")))
        node = body.node()
        node.set_gravity((0, 0, -self.GRAVITY))
        node.set_linear_velocity(node.get_linear_velocity() * 0.55 + (0, 0, 4.5))  # the cup's lip
        node.set_angular_velocity((-9, 4, 0))
        self.loose.append(Loose(MODELS[lot.grade], body, cause.throw, self.tick + _LIFE))

    def _shatter(self, vase: Body, throw: int) -> None:
        self.events.append(Heard("smash"))
        self._world.remove(vase.node())
        x, y, z = place_of(vase)
        for across, up in ((-1, 0), (1, 0), (-0.6, 1), (0.6, 1), (0, -1)):
            shard = self._add(BulletSphereShape(0.12), (x + across / 4, y, z + up / 4), 0.02)
            shard.node().set_linear_velocity((2.5 * across, 3, 4 + 2 * up))
            shard.node().set_angular_velocity((9 * up, 12 * across, 5))
            self.loose.append(Loose("shard", shard, throw, self.tick + _LIFE // 2))
