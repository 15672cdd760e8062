"""The room that every floor below ground shares: eight walls, and a landing with three doorways."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from tools.art.cabinets.descent.floors import Scene, eyes_between, fittings, plan, solids
from tools.art.cabinets.descent.floors.plan import CORNERS, STOREY
from tools.art.kit import outlines, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Rect

Dress = Callable[[Random], None]

# Behind the cabinets, one bay lines up with the gap between the lever and the store.
_BAYS = {plan.BACK: (-1.45, 0.85), plan.LEFT: (-1.25, 1.25), plan.RIGHT: (-1.25, 1.25)}
_LANDMARK_SCALE = 1.15
_DOORWAY = Rect(-0.55, 0, 0.55, 2.45)
_STANDS = ((2.55, 2.75, -25), (-4.2, -1.1, 90), (4.3, -1.1, -90))  # x, y and turn


class Room(NamedTuple):
    """What makes one floor its own. Each `Dress` models about x = 0, with its wall at y = 0."""

    ambient: str
    lamp: str
    key: str  # the colour of the spotlight on each landmark
    wall: Finish
    ground: Finish
    trim: Finish
    landmark: Dress  # on the slanted walls, 3 m wide; the player sees most of the back left one
    bay: Dress  # two on each long wall, 2 m wide
    pier: Dress  # in each corner
    standing: Dress  # free on the floor, 1 m wide

    def scene(self) -> Scene:
        return Scene(self._build, eyes_between(0.6, STOREY - 1))  # A ride passes every height.

    def _build(self) -> None:
        stage.clear(self.ambient, 1)
        stage.point_light((*plan.MIDDLE, 2.6), "#ffe4bc", 12, 0.3)  # the cage's lamp
        self._shell()
        dice = Random(self.lamp)
        for wall in plan.SLANTED:
            with wall.facing(-0.2), stage.placed(scale=_LANDMARK_SCALE):
                self.landmark(dice)
                stage.spot_light((1.1, -2.3, 3.5), (0, -0.6, 2.1), self.key, 190, 75)
        for wall, bays in _BAYS.items():
            for along in bays:
                with wall.facing(along):
                    self.bay(dice)
        for index, (x, y) in enumerate(CORNERS):
            with stage.placed((x, y, 0), (0, 0, 22.5 - 45 * index)):
                self.pier(dice)
        for x, y, turn in _STANDS:
            with stage.placed((x, y, 0), (0, 0, turn)):
                self.standing(dice)
        self._landing(dice)

    def _shell(self) -> None:
        for wall in plan.WALLS:
            with wall.facing():
                whole = Rect(-wall.half, 0, wall.half, STOREY)
                solids.flat(outlines.corners(whole), 0, self.wall)
                solids.block(whole._replace(z0=STOREY - 0.3), -0.2, 0, self.trim, 0.1)
                if wall is not plan.LANDING:
                    solids.block(whole._replace(z1=0.25), -0.07, 0, self.trim, 0.04)
        for patch in round_the_shaft(CORNERS):
            solids.sheet([(x, y, 0) for x, y in patch], self.ground)
            solids.sheet([(x, y, STOREY) for x, y in reversed(patch)], self.wall)
        kerb(self.trim)

    def _landing(self, dice: Random) -> None:
        for along in plan.DOORS:
            with plan.LANDING.facing(along):
                opening = fittings.stone_arch(_DOORWAY, self.trim, dice, 0.2)
                solids.flat(opening, -0.02, fittings.OAK)
                for z in (0.45, 1.65):
                    solids.block(Rect.around(0, z, 1.1, 0.1), -0.04, 0, fittings.IRON, 0)
                solids.ring((0.33, -0.05, 1.05), 0.07, 0.015, fittings.BRASS, 8)
                fittings.lantern((0, -0.9, 3.05), self.lamp, 26)


def round_the_shaft(corners: Outline) -> list[Outline]:
    """The ground between the shaft and eight corners, as anticlockwise patches."""
    hole = plan.square(plan.SHAFT_REACH)
    return [
        [hole[side], hole[(side + 1) % 4], *(corners[(2 * side + at) % 8] for at in (2, 1, 0))]
        for side in range(4)
    ]


def kerb(finish: Finish) -> None:
    """It rims the shaft's mouth, and hides the joint with the shaft."""
    for wall in plan.walls_of(plan.square(plan.SHAFT_REACH)):
        with wall.facing():
            solids.block(Rect(-wall.half, -0.3, wall.half, 0.08), -0.04, 0.25, finish, 0.03)
