"""The three reels in their window: running, settling, lit by column, and hidden in a pause."""

import math
from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import PARTS, REELS
from cloverpit.core.bricks.spin import PART, Spin
from cloverpit.core.bricks.state import Phase
from cloverpit.core.fixed import ONE
from cloverpit.games.bricks.view.clock import SpinClock
from cloverpit.games.bricks.view.colours import BRICK_COLOURS
from cloverpit.games.bricks.view.layout import BricksLayout
from cloverpit.games.bricks.view.reel import SidewaysReel, strip_textures
from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Quads, set_shown, upright
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Piece
from cloverpit.tween import Tween

_ASIDE, _LOST = 0.9, 0.5  # the light on a column that does not count, and on one that lost
_WAITING = 0.7  # on a reel whose turn is still to come
_EXPOSURE = 1 / 110  # seconds of travel that smear the picture
_FLICKER_SPEED = 16  # parts a second; with reduced flashing, anything faster is smeared far more
_SETTLE_SECONDS = 0.28
_MAX_TICKS_A_SECOND = 14


class Reels:
    def __init__(
        self,
        piece: Piece,
        layout: BricksLayout,
        clock: SpinClock,
        accessibility: Accessibility,
        effects: SoundEffects,
    ) -> None:
        self.clock = clock
        self.each: list[SidewaysReel] = []
        self._layout = layout
        self._accessibility = accessibility
        self._effects = effects
        self._node = piece.inside.attach_new_node("reels")
        self._strips: tuple[tuple[str, ...], ...] = ()
        self._spin: Spin | None = None
        self._resting = [0] * REELS
        self._shown = [0.0] * REELS
        self._off_by = [0.0] * REELS  # from where it belongs, when it began to settle or run up
        self._settling = [Tween(_SETTLE_SECONDS) for _ in range(REELS)]
        self._lights = [[1.0] * 3 for _ in range(REELS)]
        self._wanted_lights = [[1.0] * 3 for _ in range(REELS)]
        self._until_tick = Tween(1 / _MAX_TICKS_A_SECOND, running=True)

        window = layout.window
        edges = window.rect.grown(0.012)
        self._cover = Quads(piece.inside, upright(edges, y=0.01), brick_wall()).node
        self._cover.set_shader(shaders.flat())
        self._cover.hide()

    @property
    def hidden(self) -> bool:
        return self._node.is_hidden()

    @property
    def running(self) -> list[int]:
        return self._spin.running if self._spin else []

    @property
    def moving(self) -> bool:
        return bool(self.running) or any(settling.running for settling in self._settling)

    def facing(self) -> list[str]:
        return [strip[reel.facing] for strip, reel in zip(self._strips, self.each, strict=True)]

    def hide(self, hidden: bool) -> None:
        set_shown(self._node, not hidden)
        set_shown(self._cover, hidden)

    def sync(self, run: BricksMachine, at_once: bool = False) -> None:
        """A reel that has stopped or been nudged slides to its place."""
        if run.rules.reels != self._strips:
            self._build(run.rules.reels)
        was_running, before = self.running, self._resting
        self._spin, self._resting = run.state.spin, list(run.state.positions)
        for reel, place in enumerate(self._resting):
            if at_once:
                self._shown[reel] = place
                self._settling[reel].finish()
            elif reel not in self.running and (reel in was_running or place != before[reel]):
                self._off_by[reel] = (self._shown[reel] - place + PARTS / 2) % PARTS - PARTS / 2
                self._settling[reel].start()
        self._wanted_lights = [_lights_for(run, reel) for reel in range(REELS)]

    def run_up(self) -> None:
        """The clock has just started. Each running reel whirls a turn or more to catch it up."""
        for reel in self.running:
            way = self._spin.way(reel) if self._spin else 1
            behind = way * (self._true_position(reel) - self._shown[reel]) % PARTS
            self._off_by[reel] = -way * (PARTS + behind)

    def update(self, dt: float) -> None:
        self._until_tick.update(dt)
        for reel, mesh in enumerate(self.each):
            running = reel in self.running
            position, smear = self._run(reel) if running else (self._settle(reel, dt), 0.0)
            if running and reel == self.running[0]:
                self._tick(self._shown[reel], position)
            pairs = zip(self._lights[reel], self._wanted_lights[reel], strict=True)
            self._lights[reel] = [approach(now, wanted, 12, dt) for now, wanted in pairs]
            self._shown[reel] = position
            mesh.show(position, smear, self._lights[reel])

    def _true_position(self, reel: int) -> float:
        return self._spin.travel(reel, self.clock.tick) / PART if self._spin else 0.0

    def _run(self, reel: int) -> tuple[float, float]:
        to_go = 1 - self.clock.run_up
        speed = self._spin.speeds[reel] / ONE if self._spin else 0.0
        smear = speed * _EXPOSURE + 3 * to_go**2
        if self._accessibility.reduced_flashing and (to_go or speed > _FLICKER_SPEED):
            smear = PARTS if to_go else smear * speed / 6
        return self._true_position(reel) + self._off_by[reel] * to_go**2, smear

    def _settle(self, reel: int, dt: float) -> float:
        self._settling[reel].update(dt)
        share = self._settling[reel].progress
        if share >= 1:
            return self._resting[reel]
        spring = 1.0 if self._accessibility.reduced_motion else math.cos(2 * math.pi * share)
        return self._resting[reel] + self._off_by[reel] * (1 - share) ** 3 * spring

    def _tick(self, before: float, now: float) -> None:
        """Click as each part crosses the middle, so that a stop can be timed by ear."""
        if math.floor(now) != math.floor(before) and not self._until_tick.running:
            self._until_tick.start()
            self._effects.play("bricks/tick")

    def _build(self, strips: tuple[tuple[str, ...], ...]) -> None:
        self._strips = strips
        self._node.node().remove_all_children()
        self.each = [
            SidewaysReel(self._node, self._layout.reels, reel, strip)
            for reel, strip in enumerate(strip_textures(strips))
        ]


def _lights_for(run: BricksMachine, reel: int) -> list[float]:
    if run.state.phase is Phase.GAME_OVER:
        return [_LOST] * 3
    if won := {match.column for match in run.matches if reel in match.reels}:
        return [1.0 if column in won else _LOST for column in (-1, 0, 1)]
    if run.matches:
        return [_LOST] * 3
    aside = 1.0 if run.effects.side_columns_win else _ASIDE
    waiting = run.state.phase is Phase.SPINNING and reel in run.spin.running[1:]
    return [light * (_WAITING if waiting else 1) for light in (aside, 1.0, aside)]


@cache
def brick_wall(courses: int = 12, across: int = 5, height: int = 16) -> Texture:
    length = 3 * height
    up, along = np.mgrid[: courses * height, : across * length]
    along = along + up // height % 2 * length // 2
    which = (up // height * 3 + along // length * (1 + up // height % 3)) % len(BRICK_COLOURS)
    seam = (up % height == 0) | (along % length == 0)
    light = np.where(seam, 0.3, np.where(up % height == height - 1, 1.0, 0.8))
    wall = np.take(BRICK_COLOURS, which, axis=0)
    wall[..., :3] *= light[..., None]
    return textures.from_array(wall)
