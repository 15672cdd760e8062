"""Animations of the reels: the spin, and each trick."""

from collections.abc import Collection

from cloverpit.cabinet.parts.reel import SETTLE_SECONDS, Lap
from cloverpit.core.descent.events import Nudged, Respun, Rolled, Spun
from cloverpit.core.descent.reels import StoppedReels
from cloverpit.core.symbols import COLUMNS
from cloverpit.games.descent.view.parts import DescentParts, symbols_on
from cloverpit.games.descent.view.shown_run import ShownRun
from cloverpit.games.pit_cabinet.animations import CLUTCH_SECONDS, start_reels
from cloverpit.scene.motion import Animation

_FIRST_STOP, _BETWEEN_STOPS = 0.55, 0.14
_NUDGE_SECONDS, _ROLL_SECONDS = 0.1, 0.45


def spin(spun: Spun, parts: DescentParts, shown: ShownRun) -> Animation:
    yield CLUTCH_SECONDS
    shown.state.spins_left, shown.win = spun.spins_left, 0
    shown.unpaid = True
    parts.cabinet.banner.hide()
    parts.sum_panel.hide()
    parts.fill_case(shown.run)
    yield from _turn(spun.drums, (), parts, shown)


def respin(respun: Respun, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.charges = respun.charges
    parts.deck.clear()
    yield from _turn(respun.drums, respun.held, parts, shown)


def nudge(nudged: Nudged, parts: DescentParts, shown: ShownRun) -> Animation:
    shown.state.charges, shown.state.drums = nudged.charges, nudged.drums
    parts.cabinet.marks.clear()
    parts.effects.play("descent/nudge")
    reel = parts.cabinet.reels[nudged.reel]
    reel.step_to(symbols_on(nudged.drums, nudged.reel), nudged.step, _NUDGE_SECONDS)
    parts.mark_reels(nudged.drums)
    yield _NUDGE_SECONDS + SETTLE_SECONDS


def roll(rolled: Rolled, parts: DescentParts, shown: ShownRun) -> Animation:
    before, shown.state.charges = shown.state.drums, rolled.charges
    parts.cabinet.marks.clear()
    parts.effects.play("descent/roll")
    parts.mark_reels(before, except_row=rolled.row)
    if not parts.accessibility.reduced_motion:
        parts.rolling_row.start(rolled.row, before.grid[rolled.row], rolled.shift, _ROLL_SECONDS)
    yield _ROLL_SECONDS
    parts.rolling_row.stop()
    parts.set_reels(rolled.drums)
    shown.state.drums = rolled.drums


def _turn(
    faces: StoppedReels, held: Collection[int], parts: DescentParts, shown: ShownRun
) -> Animation:
    before = shown.state.drums
    columns = {reel: _way_to(before, faces, reel) for reel in range(COLUMNS) if reel not in held}
    stops = start_reels(parts.cabinet, parts.effects, columns, _FIRST_STOP, _BETWEEN_STOPS)
    parts.mark_reels(faces)  # marks move with their faces, so none shows before its reel stops
    yield from stops
    shown.state.drums = faces


def _way_to(before: StoppedReels, after: StoppedReels, reel: int) -> list[str] | Lap:
    """A strip turns through its faces in order. A loose reel has only those that it lands on."""
    if not after.stops:
        return symbols_on(after, reel)
    faces = [face.symbol for face in after.ring(reel)]
    return Lap(faces, before.stops[reel] - after.stops[reel])
