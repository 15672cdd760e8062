"""The 25 gems behind the glass: they fall, bounce, roll round, burst and glint."""

import math
from collections.abc import Collection, Iterable

import numpy as np

from cloverpit.core.gems.board import GEMS, OPENING_BOARD, SIDE, Arrow, Board, Cell
from cloverpit.games.gems.view.gem_sprites import GemSprites
from cloverpit.games.gems.view.layout import GemsLayout
from cloverpit.games.gems.view.paths import Path, drop, drops_after, fall, roll
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Sprites, add_light
from cloverpit.scene.motion import Accessibility, approach

_COUNT = SIDE * SIDE
_FILL = 0.93  # of a cell
_ROCK_SECONDS = 0.6
_GLINT_SECONDS = 0.45  # between glints, each on a gem chosen at random
_STARS = 3
_SHRINK_SECONDS = 0.1
_MAX_MOVE_SECONDS = 1.0
_RESTING_FRAME_SECONDS = 1 / 15  # at rest only glints change, and they have few frames
_ROWS, _COLUMNS = np.divmod(np.arange(_COUNT), SIDE)
_AT_HOME = np.zeros((_COUNT, 2)), np.ones((_COUNT, 2))  # a `Path`'s result for no movement


class GemBoard:
    """`gems` is the board after the current move, and a `Path` brings each gem to its cell."""

    def __init__(self, parent: Node, layout: GemsLayout, accessibility: Accessibility) -> None:
        self.gems = OPENING_BOARD
        self.light = 1.0
        self.celebrating = False
        self._accessibility = accessibility
        self._pitch = layout.pitch
        self._homes = np.array([layout.centre_of(divmod(at, SIDE))[::2] for at in range(_COUNT)])
        self._facets = np.zeros((_COUNT, 3))  # where each gem's star would be
        self._facets[:, ::2] = self._homes + np.multiply((-0.14, 0.17), self._pitch)
        self._gem_sprites = GemSprites(parent, _COUNT + SIDE, layout.board.rect)
        self._stars = Sprites(parent, _STARS, textures.star())
        add_light(self._stars.node)
        self._random = np.random.default_rng()
        self._clock = 0.0  # moves, glints, bursts and redraws are stamped with this
        self._started = self._drawn = self._next_glint = 0.0
        self._lit = 1.0
        self._glinted = np.full(_COUNT, -math.inf)
        self.show(OPENING_BOARD)

    def show(self, board: Board) -> None:
        self.gems, self._started = board, self._clock
        self._kinds = np.array([GEMS.index(gem) for row in board for gem in row])
        self._path: Path | None = None
        self._duplicate_line(None)
        self._matching = False
        self._highlighted = np.zeros(_COUNT, bool)
        self._burst = np.full(_COUNT, math.inf)

    def drain(self, seconds: float) -> None:
        self._follow(self.gems, drop(seconds))

    def pour(self, board: Board, gone: Collection[Cell], seconds: float) -> None:
        """The last gem lands after `seconds`."""
        self._follow(
            board, fall(drops_after(gone), seconds, not self._accessibility.reduced_motion)
        )

    def roll(self, board: Board, arrow: Arrow, shift: int, seconds: float) -> None:
        self._follow(board, roll(arrow, shift, seconds, not self._accessibility.reduced_motion))
        self._duplicate_line(arrow)

    def highlight(self, cells: Iterable[Cell]) -> None:
        indices = _indices(cells)
        self._highlighted[indices] = self._matching = True
        self._glinted[indices] = self._clock

    def burst(self, cells: Iterable[Cell]) -> None:
        self._burst[_indices(cells)] = self._clock

    def update(self, dt: float) -> None:
        self._clock += dt
        # The other gems dim during a match, slowly enough not to flicker in a quick cascade.
        dimmed = self._matching and not self._accessibility.reduced_flashing
        self._lit = approach(self._lit, self.light * (0.7 if dimmed else 1), 6, dt)
        moving = self._clock <= self._started + _MAX_MOVE_SECONDS
        lively = moving or self.celebrating or self._matching
        if lively or self._clock >= self._drawn + _RESTING_FRAME_SECONDS:
            self._drawn = self._clock
            self._draw()

    def _draw(self) -> None:
        offsets, stretch = self._path(self._clock - self._started) if self._path else _AT_HOME
        rocked = self._rock()
        scale, light = np.ones(_COUNT), np.full(_COUNT, self._lit)
        if self._matching or self.celebrating:
            scale = np.minimum(1, np.maximum(0, 1 - (self._clock - self._burst) / _SHRINK_SECONDS))
            if not self._accessibility.reduced_motion:
                swelling = self._highlighted | self.celebrating
                scale *= 1 + 0.13 * swelling * np.sin(math.pi * np.minimum(1, 2 * rocked))
            light[self._highlighted] = 1 if self._accessibility.reduced_flashing else 1.25
        drawn = self._drawn_gems
        centres = (self._homes + offsets * self._pitch)[drawn] + self._laps
        sizes = (stretch * scale[:, None])[drawn] * self._widths
        self._gem_sprites.place(self._kinds[drawn], centres, sizes, rocked[drawn], light[drawn])
        self._twinkle(rocked * scale * ~offsets.any(axis=1))

    def _duplicate_line(self, arrow: Arrow | None) -> None:
        """A gem that wraps round shows at both ends, so a rolling line is drawn twice."""
        self._drawn_gems = np.array(
            [*range(_COUNT), *(_indices(arrow.cells) if arrow else range(SIDE))]
        )
        self._laps = np.zeros((_COUNT + SIDE, 2))
        self._widths = np.full((_COUNT + SIDE, 1), self._pitch * _FILL)
        if arrow:
            self._laps[_COUNT:] = np.multiply(
                (-SIDE, 0) if arrow.is_row else (0, SIDE), self._pitch
            )
        else:
            self._widths[_COUNT:] = 0

    def _follow(self, board: Board, path: Path) -> None:
        self.show(board)
        self._path = path

    def _rock(self) -> np.ndarray:
        """How far each gem is through rocking in the light. It is 0 at rest."""
        if self._accessibility.reduced_motion:
            return np.zeros(_COUNT)
        if self.celebrating:
            return np.asarray((self._clock / _ROCK_SECONDS / 1.5 - (_ROWS + _COLUMNS) / 10) % 1)
        if self._clock >= self._next_glint and self.light == 1:
            self._next_glint = self._clock + _GLINT_SECONDS
            self._glinted[self._random.integers(_COUNT)] = self._clock
        share = (self._clock - self._glinted) / _ROCK_SECONDS
        return np.where(share < 1, share, 0)

    def _twinkle(self, rocked: np.ndarray) -> None:
        glare = np.sin(math.pi * np.minimum(1, rocked)) * (not self._accessibility.reduced_flashing)
        brightest = glare.argsort()[-_STARS:]
        sizes = 0.62 * self._pitch * glare[brightest]
        self._stars.place(self._facets[brightest], sizes, (1, 1, 1, 0.9))


def _indices(cells: Iterable[Cell]) -> list[int]:
    return [row * SIDE + column for row, column in cells]
