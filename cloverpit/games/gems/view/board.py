"""The 25 gems of the board: they fall, bounce, roll round, burst and glint."""

import math
from collections.abc import Collection, Iterable

import numpy as np

from cloverpit.core.gems.board import GEMS, OPENING_BOARD, SIDE, Arrow, Board, Cell
from cloverpit.core.gems.specials import Setting, Special, Specials
from cloverpit.games.gems.view.fittings import fitting
from cloverpit.games.gems.view.gem_models import GemSet
from cloverpit.games.gems.view.layout import GemsLayout
from cloverpit.games.gems.view.paths import Path, drop, drops_after, fall, roll
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Sprites, add_light, set_shown
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.scene.stage import Piece

_COUNT = SIDE * SIDE
_FILL = 0.84  # of a cell
_GIRDLE = 0.11  # of a cell: how far a gem's widest part stands off the velvet
_ROCK = np.array((22, 9, 0))  # degrees of heading, pitch and roll
_TUMBLE = 38  # degrees that a gem leans into its movement, between two cells
_ROCK_SECONDS = 0.6
_GLINT_SECONDS = 0.45  # between glints, each on a gem chosen at random
_STARS = 3
_SHRINK_SECONDS = 0.1
_MAX_MOVE_SECONDS = 1.0
_RESTING_FRAME_SECONDS = 1 / 15  # at rest only glints change
_ROWS, _COLUMNS = np.divmod(np.arange(_COUNT), SIDE)
_FROM_MIDDLE = np.column_stack([_COLUMNS - SIDE // 2, SIDE // 2 - _ROWS])


class GemBoard:
    """`gems` is the board after the current move, and a `Path` brings each gem to its cell."""

    def __init__(self, piece: Piece, layout: GemsLayout, accessibility: Accessibility) -> None:
        self.gems = OPENING_BOARD
        self.light = 1.0
        self.celebrating = False
        self._accessibility = accessibility
        self._pitch = layout.pitch
        self._size = np.full(3, _FILL * self._pitch)
        self._homes = np.array([layout.centre_of(divmod(at, SIDE)) for at in range(_COUNT)])
        self._homes[:, 1] = layout.board.y - _GIRDLE * self._pitch
        self._facets = self._homes + np.multiply((-0.14, -0.14, 0.17), self._pitch)  # for stars
        self._gems = GemSet(piece.solids, _COUNT)
        self._settings = GemSet(piece.solids, _COUNT, [fitting(setting) for setting in Setting])
        self._stars = Sprites(piece.decals, _STARS, textures.star())
        add_light(self._stars.node)
        self._random = np.random.default_rng()
        self._clock = 0.0  # moves, glints, bursts and redraws are stamped with this
        self._started = self._drawn = self._next_glint = 0.0
        self._lit = 1.0
        self._had_specials = False
        self._glinted = np.full(_COUNT, -math.inf)
        self.show(OPENING_BOARD, ())

    def show(self, board: Board, specials: Specials) -> None:
        self.gems, self.specials, self._started = board, specials, self._clock
        self._kinds = np.array([GEMS.index(gem) for row in board for gem in row])
        self._setting_kinds = np.zeros(_COUNT)
        self._is_special = np.zeros(_COUNT, bool)
        for special in specials:
            self.set_in(special)
        self._path: Path | None = None
        self._matching = False
        self._highlighted = np.zeros(_COUNT, bool)
        self._burst = np.full(_COUNT, math.inf)

    def set_in(self, special: Special) -> None:
        (at,) = _indices([special.cell])
        self._setting_kinds[at], self._is_special[at] = list(Setting).index(special.setting), True

    def drain(self, seconds: float) -> None:
        self._follow(self.gems, self.specials, drop(seconds))

    def pour(
        self, board: Board, specials: Specials, gone: Collection[Cell], seconds: float
    ) -> None:
        """The last gem lands after `seconds`."""
        self._follow(
            board,
            specials,
            fall(drops_after(gone), seconds, not self._accessibility.reduced_motion),
        )

    def roll(
        self, board: Board, specials: Specials, arrow: Arrow, shift: int, seconds: float
    ) -> None:
        overshoots = shift > 0 and not self._accessibility.reduced_motion
        self._follow(board, specials, roll(arrow, shift, seconds, overshoots))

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
        rocked = self._rock()
        scale, light = np.ones(_COUNT), np.full(_COUNT, self._lit)
        if self._matching or self.celebrating:
            scale = np.minimum(1, np.maximum(0, 1 - (self._clock - self._burst) / _SHRINK_SECONDS))
            if not self._accessibility.reduced_motion:
                swelling = self._highlighted | self.celebrating
                scale *= 1 + 0.13 * swelling * np.sin(math.pi * np.minimum(1, 2 * rocked))
            light[self._highlighted] = 1 if self._accessibility.reduced_flashing else 1.25
        centres, sizes = self._homes.copy(), scale[:, None] * self._size
        turns = (np.sin(math.tau * rocked) * np.sin(math.pi * rocked))[:, None] * _ROCK
        if self._path:
            offsets, stretch = self._path(self._clock - self._started)
            centres[:, ::2] += offsets * self._pitch
            sizes[:, ::2] *= stretch
            sizes *= _share_in_view(offsets)[:, None]
            if not self._accessibility.reduced_motion:
                turns[:, :2] += np.sin(math.pi * offsets) * (_TUMBLE, -_TUMBLE)
            scale *= ~offsets.any(axis=1)
            if self._clock > self._started + _MAX_MOVE_SECONDS and not offsets.any():
                self._path = None
        self._gems.place(self._kinds, centres, sizes, turns, light)
        if (any_special := self._is_special.any()) or self._had_specials:
            self._had_specials = bool(any_special)
            self._settings.place(
                self._setting_kinds, centres, sizes * self._is_special[:, None], turns
            )
        self._twinkle(rocked * scale)

    def _follow(self, board: Board, specials: Specials, path: Path) -> None:
        self.show(board, specials)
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
        shines = rocked.any() and not self._accessibility.reduced_flashing
        set_shown(self._stars.node, shines)
        if not shines:
            return
        glare = np.sin(math.pi * np.minimum(1, rocked))
        brightest = glare.argsort()[-_STARS:]
        sizes = 0.62 * self._pitch * glare[brightest]
        self._stars.place(self._facets[brightest], sizes, (1, 1, 1, 0.9))


def _share_in_view(offsets: np.ndarray) -> np.ndarray:
    """A gem dwindles as it nears the board's edge, so that it never crosses the frame."""
    reach = np.abs(_FROM_MIDDLE + offsets).max(axis=1)
    return np.asarray(np.minimum(1, np.maximum(0, (SIDE / 2 - reach) / (_FILL / 2))))


def _indices(cells: Iterable[Cell]) -> list[int]:
    return [row * SIDE + column for row, column in cells]
