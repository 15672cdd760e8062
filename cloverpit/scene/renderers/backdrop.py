"""Depth of field: a blurred picture of what is behind the cabinet, which far surfaces fade into.

It is drawn without the cabinet, so no colour bleeds from it, and sparks in front stay sharp.
"""

import math
from contextlib import ExitStack, closing

from panda3d.core import LVecBase4f, PTA_LVecBase4f

from cloverpit.graphics import bloom_shaders, textures
from cloverpit.graphics.buffers import Buffer
from cloverpit.graphics.cover import Cover
from cloverpit.scene.camera import FAR
from cloverpit.scene.masks import STILL
from cloverpit.scene.motion import ease, step_toward
from cloverpit.scene.pose import Size, scaled_to_rows
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.stage import Stage

_ROWS = 400
_BLURS = (0.9, 1.5)  # each one's reach, in its pixels
_LOOKING_ROUND = 6.0  # degrees that the head turns before the room is in focus
_FOCUS_SECONDS = 0.5


class Backdrop:
    def __init__(self, stage: Stage, size: Size, sort: int, undo: ExitStack) -> None:
        """It takes three places among the buffers from `sort` on. `undo` closes them."""
        self._stage = stage
        self._size = size
        self._blur: float | None = None
        self._wanted = False
        self._depth = FAR
        self.eye = undo.enter_context(closing(Eye(stage.root, STILL)))
        width, height = small = scaled_to_rows(size, _ROWS)
        buffer = undo.enter_context(closing(Buffer(stage.window, "backdrop", sort, small)))
        self._region = buffer.region(0, self.eye.node, clear=True)
        for order, reach in enumerate(_BLURS, sort + 1):
            cover = Cover(buffer.colour, bloom_shaders.blur())
            cover.node.set_shader_input("texel", (reach / width, reach / height))
            buffer = Buffer(stage.window, "backdrop", order, small, depth=False)
            undo.callback(buffer.close)
            buffer.region(0, cover.camera)
        self._focus, self._own_focus = (PTA_LVecBase4f.empty_array(1) for _ in range(2))
        self.inputs = {"backdrop": buffer.colour, "focus": self._focus}
        self.own_inputs = {"backdrop": textures.solid(), "focus": self._own_focus}  # for its eye

    @property
    def focusing(self) -> bool:
        return self._blur != self._wanted

    def update(self, dt: float, at_once: bool) -> None:
        """Only a player who is at a cabinet, and looking at it, sees the room blurred."""
        camera = self._stage.camera
        pose, stand = camera.zoomed, camera.stand
        self._wanted = bool(stand.models) and math.hypot(*camera.glance) < _LOOKING_ROUND
        before = self._wanted if at_once or self._blur is None else self._blur
        self._blur = step_toward(before, self._wanted, dt / _FOCUS_SECONDS)
        if stand.models:
            self._depth = math.dist(pose.eye[:2], stand.at)
        self._region.set_active(self._blur > 0)
        self.eye.place(pose, self._size)
        self._focus[0] = LVecBase4f(*self._size, self._depth, ease(self._blur))
        self._own_focus[0] = LVecBase4f(*self._size, self._depth, -1)
