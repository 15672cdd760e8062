"""The drums' part in a spin: the pull, and each trick."""

from collections.abc import Collection

from cloverpit.cabinet.parts.reel import SETTLE_SECONDS
from cloverpit.core.descent.drums import Drums
from cloverpit.core.descent.events import Nudged, Respun, Rolled, Spun
from cloverpit.core.symbols import COLUMNS
from cloverpit.games.descent.view.figures import Figures
from cloverpit.games.descent.view.staging import Staging, symbols_on
from cloverpit.games.pit_cabinet.animations import CLUTCH_SECONDS, start_reels
from cloverpit.scene.motion import Animation

_FIRST_STOP, _BETWEEN_STOPS = 0.55, 0.14
_NUDGE_SECONDS, _ROLL_SECONDS = 0.1, 0.45


def spin(spun: Spun, staging: Staging, shown: Figures) -> Animation:
    yield CLUTCH_SECONDS
    shown.state.spins_left, shown.win = spun.spins_left, 0
    shown.unpaid = True
    staging.cabinet.banner.hide()
    staging.tally.hide()
    staging.fill_case(shown.run)
    yield from _turn(spun.drums, (), staging, shown)


def respin(respun: Respun, staging: Staging, shown: Figures) -> Animation:
    shown.state.charges = respun.charges
    staging.deck.clear()
    yield from _turn(respun.drums, respun.held, staging, shown)


def nudge(nudged: Nudged, staging: Staging, shown: Figures) -> Animation:
    shown.state.charges, shown.state.drums = nudged.charges, nudged.drums
    staging.cabinet.marks.clear()
    staging.effects.play("descent/nudge")
    drum = staging.cabinet.reels.drums[nudged.reel]
    drum.step_to(symbols_on(nudged.drums, nudged.reel), nudged.step, _NUDGE_SECONDS)
    staging.mark_drums(nudged.drums)
    yield _NUDGE_SECONDS + SETTLE_SECONDS


def roll(rolled: Rolled, staging: Staging, shown: Figures) -> Animation:
    before, shown.state.charges = shown.state.drums, rolled.charges
    staging.cabinet.marks.clear()
    staging.effects.play("descent/roll")
    staging.mark_drums(before, but_row=rolled.row)
    if not staging.accessibility.reduced_motion:
        staging.rolling_row.start(rolled.row, before.grid[rolled.row], rolled.shift, _ROLL_SECONDS)
    yield _ROLL_SECONDS
    staging.rolling_row.stop()
    staging.set_drums(rolled.drums)
    shown.state.drums = rolled.drums


def _turn(drums: Drums, held: Collection[int], staging: Staging, shown: Figures) -> Animation:
    columns = {reel: symbols_on(drums, reel) for reel in range(COLUMNS) if reel not in held}
    stops = start_reels(staging.cabinet, staging.effects, columns, _FIRST_STOP, _BETWEEN_STOPS)
    staging.mark_drums(drums)  # they ride on their faces, so none shows before its drum stops
    yield from stops
    shown.state.drums = drums
