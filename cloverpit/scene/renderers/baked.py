"""The renderer for `low`: baked light, and as little drawing as a frame allows.

While the view changes, it draws reduced models into fewer pixels. At rest it draws the full ones
into a still layer, and after that only the tiles in which something has changed.
"""

import math
from collections.abc import Collection

from panda3d.core import LVecBase3f, PTA_LVecBase3f, Shader

from cloverpit.graphics import baked_shaders, shaders
from cloverpit.graphics.tiles import ALL, NONE, Tiles
from cloverpit.scene.masks import MOVING
from cloverpit.scene.renderers.live_layer import LiveLayer
from cloverpit.scene.renderers.shading import Eye, baked_shaders_in_use
from cloverpit.scene.renderers.still_layer import StillLayer
from cloverpit.scene.renderers.viewport import Viewport
from cloverpit.scene.stage import FULL_LIGHT, Light, Stage

_PIXELS_IN_MOTION = {True: 800 * 450, False: 1600 * 900}  # by whether it is drawn in software
_REST_SECONDS = 0.08  # so that a pause between two moves of the mouse starts no still layer
_NEAR_STAND = 3.4  # metres, within which a walker sees a cabinet in full


class BakedRenderer:
    def __init__(self, stage: Stage, software: bool) -> None:
        self._stage = stage
        self._viewport = viewport = Viewport(stage)
        self._still = StillLayer(stage, viewport.size)
        self._scale = min(1.0, math.sqrt(_PIXELS_IN_MOTION[software] / math.prod(viewport.size)))
        self._live = LiveLayer(stage, viewport, self._still)
        self._room_light = PTA_LVecBase3f.empty_array(1)
        self._eye = Eye(stage.root, MOVING).shade_baked(self._room_light)
        self._in_motion = viewport.region(0, self._eye.node, clear=True)
        self._view: object = None
        self._rested = 0.0
        self._detailed: Collection[str] = ()
        self._sampling: object = None  # what the still layer is taking
        self._sharp = False  # it has a picture of this view
        self._tint = FULL_LIGHT
        self._lights: dict[str, Light] = {}  # as they were a frame ago
        self._still_lights: dict[str, Light] = {}

    @property
    def fits_window(self) -> bool:
        return self._viewport.fits_window

    def shaders(self) -> list[Shader]:
        copies = baked_shaders.with_depth(), baked_shaders.room_tint()
        return [shaders.flat(), shaders.matcap(), shaders.reel(), *copies, *baked_shaders_in_use()]

    def draw(self, dt: float, at_once: bool = False) -> bool:
        stage, camera = self._stage, self._stage.camera
        # Other surroundings are mostly the start of a ride, which a still layer would hold up.
        view = camera.pose, stage.disturbances, stage.surroundings
        self._rested = self._rested + dt if view == self._view else 0.0
        self._sharp &= view == self._view
        self._view = view
        resting = at_once or self._rested >= _REST_SECONDS
        if resting or camera.stand.models:
            self._detailed = camera.stand.models or self._near_models() or self._detailed
        loaded = stage.scenery.detail([*stage.rooms, *self._detailed], at_once, stage.hurried)
        if picture := stage.scenery.next_upload():
            stage.prepare(picture)

        sampled = self._sample(resting, at_once)
        self._in_motion.set_active(not self._sharp)
        self._viewport.decal_region.set_active(not self._sharp)
        if self._sharp:
            changed = self._live.draw(camera.pose, sampled) | self._tint_room(stage.light["room"])
            self._viewport.show(camera.pose, 1, camera.zoom, changed)
        else:
            self._live.skip()
            self._relight()
            self._tint_room(FULL_LIGHT)
            self._room_light[0] = LVecBase3f(*stage.light["room"])
            self._eye.place(camera.pose, self._viewport.size)
            self._viewport.show(camera.pose, self._scale, camera.zoom)
        return resting and self._still.finished and loaded

    def _sample(self, resting: bool, at_once: bool) -> Tiles:
        """Go on with the still layer. It begins again once a model's light has settled."""
        stage = self._stage
        lights = {model.name: stage.light[model.name] for model in stage.scenery}
        steady, self._lights = at_once or lights == self._lights, lights
        if not resting:
            self._sampling = None
            self._still.skip()
            return NONE
        wanted = self._view, stage.scenery.revision
        if wanted != self._sampling or (steady and lights != self._still_lights):
            self._sampling, self._still_lights = wanted, lights
            self._relight()
            self._still.restart()
        if stage.hurried and not at_once:
            self._still.skip()
            return NONE
        sampled = self._still.draw(stage.camera.pose, whole=at_once)
        self._sharp |= self._still.has_sample
        return sampled

    def _near_models(self) -> Collection[str]:
        eye = self._stage.camera.pose.eye[:2]
        stand = min(self._stage.layout.stands.values(), key=lambda it: math.dist(it.at, eye))
        return stand.models if math.dist(stand.at, eye) < _NEAR_STAND else ()

    def _relight(self) -> None:
        for model in self._stage.scenery:
            model.node.set_color_scale(*self._stage.light[model.name], 1)

    def _tint_room(self, tint: Light) -> Tiles:
        """At rest the room is lit on its way to the window, so nothing need be drawn again."""
        if tint == self._tint:
            return NONE
        self._tint, node = tint, self._viewport.cover.node
        node.set_shader(shaders.untinted() if tint == FULL_LIGHT else baked_shaders.room_tint())
        node.set_color_scale(*tint, 1)
        return ALL

    def close(self) -> None:
        self._still.close()
        self._live.close()
        self._viewport.close()
        self._eye.close()
