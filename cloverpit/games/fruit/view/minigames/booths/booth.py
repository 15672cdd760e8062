"""What every booth has: a Bullet world, a sight that the player moves, and things in flight."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from panda3d.bullet import BulletBoxShape, BulletRigidBodyNode, BulletShape, BulletWorld
from panda3d.core import NodePath

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import Hit, Throw
from cloverpit.core.fruit.minigames.judges import Judge
from cloverpit.games.fruit.view.minigames.booths.eye import Eye, Vec
from cloverpit.games.fruit.view.minigames.events import Heard, Said
from cloverpit.games.fruit.view.minigames.fields.bodies import Body
from cloverpit.games.fruit.view.minigames.playfield import STEP, STEP_SECONDS, Playfield

Report: TypeAlias = Callable[[Throw | Hit, Vec], None]  # an action, and where it happened

_KNOCK = 3.0  # a sudden change of speed this large is heard


@dataclass(eq=False)
class Loose:
    """A thing that flies or tumbles, until the tick `gone`."""

    model: str
    body: Body
    throw: int  # the one that set it moving
    gone: int
    speed: float = 0.0


def place_of(body: Body) -> Vec:
    x, y, z = body.get_pos()
    return x, y, z


class Booth(Playfield):
    EYE: ClassVar[Eye]
    GRAVITY: ClassVar[float]
    THROW_SOUND: ClassVar[str] = "whoosh"
    KNOCK_SOUND: ClassVar[str] = "bump"

    def __init__(self, judge: Judge, report: Report) -> None:
        self.tick = judge.state.tick
        self.pace = judge.pace / ONE
        self.x = 0.0  # of the sight
        self.loose: list[Loose] = []
        self.events: list[Heard | Said] = []
        self._judge, self._report = judge, report
        self._world = BulletWorld()
        self._world.set_gravity(0, 0, -self.GRAVITY)

    def close(self) -> None:
        del self._world

    @property
    def is_loaded(self) -> bool:
        return self._judge.stock(self.tick) >= ONE

    @property
    def hand(self) -> Vec:
        """Where the next throw starts."""
        raise NotImplementedError

    def click(self, x: float, z: float) -> None:
        self.point(x, z)
        self.act()

    def nudge(self, dx: int, dz: int) -> None:
        """An arrow was pressed."""

    def act(self) -> None:
        """Throws, if the rack has anything."""
        throws = self._judge.state.throws
        number = len(throws)
        self._report(Throw(self.tick), self.hand)
        if len(throws) > number:
            self.throw(number)
        else:
            self.events.append(Heard("warning", pitch=0.5))

    def throw(self, number: int) -> None:
        """Shows a throw that the rules have taken."""
        self.events.append(Heard(self.THROW_SOUND))
        self._launch(number)

    def step(self) -> None:
        self.tick += STEP
        self.move_player(STEP_SECONDS)
        self._world.do_physics(STEP_SECONDS, 0)
        for thing in self.loose[:]:
            speed = thing.body.node().get_linear_velocity().length()
            if (lost := thing.speed - speed) > _KNOCK:
                self.events.append(Heard(self.KNOCK_SOUND, volume=min(1.0, lost / 10)))
            thing.speed = speed
            if self.tick >= thing.gone:
                self._take_away(thing)
        self._follow()

    def _launch(self, throw: int) -> None:
        raise NotImplementedError

    def _follow(self) -> None:
        """Sees what the step has done, and reports it."""
        raise NotImplementedError

    def _take_away(self, thing: Loose) -> None:
        self.loose.remove(thing)
        self._world.remove(thing.body.node())

    def _add(self, shape: BulletShape | None, at: Vec, mass: float = 0) -> Body:
        node = BulletRigidBodyNode("thing")
        if shape:
            node.add_shape(shape)
        node.set_mass(mass)
        node.set_restitution(0.55)
        node.set_deactivation_enabled(False)
        body = NodePath(node)
        body.set_pos(*at)
        self._world.attach(node)
        return body

    def _add_block(self, low: Vec, high: Vec) -> Body:
        x, y, z = ((a + b) / 2 for a, b in zip(low, high, strict=True))
        return self._add(BulletBoxShape((high[0] - x, high[1] - y, high[2] - z)), (x, y, z))

    def _lob(self, body: Body, to: Vec, seconds: float) -> None:
        """Sends it on the arc that is at `to` after that long."""
        vx, vy, vz = ((end - at) / seconds for at, end in zip(place_of(body), to, strict=True))
        body.node().set_linear_velocity((vx, vy, vz + self.GRAVITY * (seconds + STEP_SECONDS) / 2))
