"""What comes to the hall as stars are earned. None of it is baked, or drawn at a cabinet."""

import math
from collections.abc import Collection, Sequence

import numpy as np
from panda3d.core import Texture
from pydantic import BaseModel

from cloverpit.core.arcade.rules import AttractionId
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import (
    COLOUR,
    CORNERS,
    POSITION,
    Node,
    Quads,
    add_light,
    set_shown,
    upright,
)
from cloverpit.scene import hall_lights
from cloverpit.scene.hall_lights import COLOURS, Sparks
from cloverpit.scene.layout import Point, load_model_layout, turned
from cloverpit.scene.models import load_baked
from cloverpit.scene.stage import Stage

_COURSE, _COURSE_RADII, _LAP_SECONDS = (0.15, -0.85, 2.78), (1.9, 0.3), 46
_BUNCH = ((-14, 0, 1.0), (3, 9, 1.17), (15, -5, 0.94))  # each balloon's roll, pitch and size
_BEAM_LENGTH, _BEAM_WIDTH = 5.2, 1.3
_STEP_SECONDS = 1 / 6
_GLINT_RANGE = 3.2  # metres


class _Places(BaseModel):
    stars: list[Point]
    fairy_lights: list[Point]
    footlights: list[Point]
    balloons: list[Point]
    searchlights: list[Point]


class _Billboards:
    """Sparks that face the camera, in one draw call."""

    def __init__(self, parent: Node, texture: Texture) -> None:
        self._node, self._texture = add_light(parent.attach_new_node("sparks")), texture
        self._quads: Quads | None = None

    def place(self, groups: Sequence[Sparks], heading: float) -> None:
        count = sum(len(group.places) for group in groups)
        if self._quads is None or len(self._quads.vertices) != count:
            self._node.node().remove_all_children()
            blank = [upright((0, 0, 0, 0))] * count
            self._quads = Quads(self._node, blank, self._texture) if count else None
        if self._quads is None:
            return
        places, sizes, colours = map(np.concatenate, zip(*groups, strict=True))
        corners = (CORNERS - 0.5) @ np.array([(*turned(1, 0, heading), 0), (0, 0, 1)])
        self._quads.vertices[..., POSITION] = places[:, None] + sizes[:, None, None] * corners
        self._quads.vertices[..., COLOUR] = colours[:, None]
        self._quads.upload()


class HallLife:
    def __init__(self, stage: Stage) -> None:
        self.glints: Sequence[Point] = ()  # on secrets, for a walker who comes near
        self._stage = stage
        self._places = load_model_layout("attractions", _Places)
        _, self._solids, self._decals = stage.piece("hall life")
        self._beams = add_light(self._decals.attach_new_node("beams"))
        self._glows = _Billboards(self._decals, textures.glow())
        self._twinkles = _Billboards(self._decals, textures.star())
        self._stars, self._now = 0, 0.0
        self._attractions: Collection[AttractionId] = ()
        self._airship: Node | None = None
        self._bunches: list[Node] = []
        self._drawn: object = None

    @property
    def moves(self) -> bool:
        return bool(self._stars) and not self._stage.accessibility.reduced_motion

    def set_shown(self, shown: bool) -> None:
        for node in (self._solids, self._decals):
            set_shown(node, shown)

    def furnish(self, stars: int, attractions: Collection[AttractionId]) -> None:
        self._stars, self._drawn = stars, None
        if attractions == self._attractions:
            return
        self._attractions = attractions
        for node in (self._solids, self._beams):
            node.node().remove_all_children()
        self._airship, self._bunches = None, []
        if "airship" in attractions:
            self._airship = load_baked("props/hall/airship")
            self._airship.reparent_to(self._solids)
            self._airship.set_scale(0.7)
        if "balloons" in attractions:
            self._tie_balloons()
        if "searchlights" in attractions:
            self._stand_searchlights()

    def update(self, dt: float, in_steps: bool) -> None:
        """`in_steps` suits a renderer that draws again only what has changed."""
        self._now += dt * self.moves
        if self._airship and (dt or self._drawn is None):
            _fly(self._airship, self._now)
        now = self._now // _STEP_SECONDS * _STEP_SECONDS if in_steps else self._now
        pose, steady = self._stage.camera.pose, self._stage.accessibility.reduced_flashing
        if (drawn := (now, pose, steady, self.glints)) == self._drawn:
            return
        self._drawn = drawn
        self._place_sparks(now, swing=0.0 if steady else 1.0)
        for at, bunch in enumerate(self._bunches):
            bunch.set_hpr(20 * math.sin(0.3 * now + at), 0, 2.5 * math.sin(0.7 * now + 2 * at))
        for at, beam in enumerate(self._beams.children):
            beam.set_r(22 * math.sin(0.45 * now + 2.1 * at))

    def _place_sparks(self, now: float, swing: float) -> None:
        places, pose, glows = self._places, self._stage.camera.pose, []
        near = [at for at in self.glints if math.dist(at, pose.eye) < _GLINT_RANGE]
        twinkles = [hall_lights.wall_stars([*places.stars[: self._stars], *near], now, swing)]
        if "fairy_lights" in self._attractions:
            glows.append(hall_lights.fairy_lights(places.fairy_lights, now, swing))
        if "footlights" in self._attractions:
            glows.append(hall_lights.footlights(places.footlights, now, swing))
        if "fireworks" in self._attractions:
            glows.append(hall_lights.fireworks(now))
        self._glows.place(glows, pose.heading)
        self._twinkles.place(twinkles, pose.heading)

    def _tie_balloons(self) -> None:
        model = load_baked("props/hall/balloon")
        for at, place in enumerate(self._places.balloons):
            bunch = self._solids.attach_new_node("bunch")
            bunch.set_pos(place)
            for index, (roll, pitch, size) in enumerate(_BUNCH):
                balloon = model.copy_to(bunch)
                balloon.set_hpr(0, pitch, 0.5 * roll)
                balloon.set_scale(size)
                red, green, blue = 0.9 * COLOURS[(2 * at + index) % len(COLOURS)]
                balloon.set_color_scale(red, green, blue, 1)
            self._bunches.append(bunch)

    def _stand_searchlights(self) -> None:
        for at, place in enumerate(self._places.searchlights):
            red, green, blue = 0.4 + 0.6 * COLOURS[(2 * at + 3) % len(COLOURS)]
            edges = (-_BEAM_WIDTH / 2, 0, _BEAM_WIDTH / 2, _BEAM_LENGTH)
            beam = Quads(self._beams, upright(edges, (red, green, blue, 1)), _beam()).node
            beam.set_two_sided(True)
            beam.set_pos(place)


def _fly(airship: Node, now: float) -> None:
    angle = math.tau * now / _LAP_SECONDS + 2.2
    (wide, deep), (x, y, z) = _COURSE_RADII, _COURSE
    airship.set_pos(x + wide * math.cos(angle), y + deep * math.sin(angle), z)
    airship.set_h(math.degrees(math.atan2(deep * math.cos(angle), -wide * math.sin(angle))))


def _beam() -> Texture:
    """A cone of light from the middle of the foot."""
    up, across = np.linspace(0.04, 1, 48)[:, None], np.abs(np.linspace(-1, 1, 48))
    return textures.mask(0.75 * np.clip(1 - across / up, 0, 0.6) * (1 - up))
