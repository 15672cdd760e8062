"""The renderer for `low`: baked light, and as little drawing as a frame allows.

While the view changes, it draws reduced models into fewer pixels. At rest it draws the full ones
into a still layer, and after that only the patches in which something has changed.
"""

import math
from collections.abc import Collection

from panda3d.core import Shader

from cloverpit.graphics import shaders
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
        self._still = StillLayer(stage, viewport)
        self._scale = min(1.0, math.sqrt(_PIXELS_IN_MOTION[software] / math.prod(viewport.size)))
        self._live = LiveLayer(stage, viewport, self._still)
        self._eye = Eye(stage.root, MOVING).shade_baked()
        self._in_motion = viewport.region(0, self._eye.node, clear=True)
        self._view: object = None
        self._rested = 0.0
        self._detailed: Collection[str] = ()
        self._drawn: object = None  # what the still layer shows
        self._lights: dict[str, Light] = {}  # as they were a frame ago
        self._still_lights: dict[str, Light] = {}

    @property
    def fits_window(self) -> bool:
        return self._viewport.fits_window

    def shaders(self) -> list[Shader]:
        return [shaders.flat(), shaders.matcap(), shaders.reel(), *baked_shaders_in_use()]

    def draw(self, dt: float, at_once: bool = False) -> bool:
        stage, camera = self._stage, self._stage.camera
        # Other surroundings are mostly the start of a ride, which a still layer would hold up.
        view = camera.pose, stage.disturbances, stage.surroundings
        self._rested = self._rested + dt if view == self._view else 0.0
        self._view = view
        resting = at_once or self._rested >= _REST_SECONDS
        if resting or camera.stand.models:
            self._detailed = camera.stand.models or self._near_models() or self._detailed
        loaded = stage.scenery.detail([*stage.rooms, *self._detailed], wait=at_once)
        if picture := stage.scenery.next_upload():
            stage.prepare(picture)

        lights = {name: light for name, light in stage.light.items() if light != FULL_LIGHT}
        steady, self._lights = at_once or lights == self._lights, lights
        if not resting:
            self._drawn = None
            self._relight()
            self._still.skip()
            self._live.skip(camera.pose)
            self._eye.place(camera.pose, self._viewport.size)
        else:
            wanted = view, stage.scenery.revision
            if wanted != self._drawn or (steady and lights != self._still_lights):
                self._drawn, self._still_lights = wanted, lights
                self._relight()
                self._still.restart()
            sampled = self._still.draw(camera.pose, whole=at_once)
            self._live.draw(camera.pose, sampled, self._room_tint())

        self._in_motion.set_active(not resting)
        self._viewport.decal_region.set_active(not resting)
        self._viewport.show(camera.pose, 1 if resting else self._scale, camera.zoom)
        return resting and self._still.finished and loaded

    def _near_models(self) -> Collection[str]:
        eye = self._stage.camera.pose.eye[:2]
        stand = min(self._stage.layout.stands.values(), key=lambda it: math.dist(it.at, eye))
        return stand.models if math.dist(stand.at, eye) < _NEAR_STAND else ()

    def _relight(self) -> None:
        for model in self._stage.scenery:
            model.node.set_color_scale(*self._stage.light_on(model.name), 1)

    def _room_tint(self) -> Light:
        """While the room's light changes, the still layer is tinted and not drawn again."""
        now, drawn = self._stage.light["room"], self._still_lights.get("room", FULL_LIGHT)
        red, green, blue = (new / max(old, 0.01) for new, old in zip(now, drawn, strict=True))
        return FULL_LIGHT if now == drawn else (red, green, blue)

    def close(self) -> None:
        self._still.close()
        self._live.close()
        self._viewport.close()
        self._eye.close()
