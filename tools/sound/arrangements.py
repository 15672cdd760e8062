"""The four pieces of music. Calm, tense and urgent are one tune, bar for bar."""

from collections.abc import Sequence

from tools.sound import drums, parts
from tools.sound.band import Band
from tools.sound.dsp import Signal
from tools.sound.instruments import (
    electric_piano,
    muted_trumpet,
    open_brass,
    upright_bass,
    vibraphone,
)
from tools.sound.parts import within
from tools.sound.score import MENU_TUNE, PLAY_TUNE, Note

BACKBEAT: dict[float, float] = {1: 1, 3: 1}
SWING_TIME: dict[float, float] = {0: 0.6, 1: 1, 1.5: 0.45, 2: 0.6, 3: 1, 3.5: 0.45}
LEAD_LAG = 0.014


def _bass(band: Band, notes: Sequence[Note], level: float = 0) -> None:
    band.add(band.play(upright_bass, notes), level, wet=0.08)


def _vibes(band: Band, notes: Sequence[Note], level: float) -> None:
    motor = 1 + 0.28 * band.wave(2.5)
    band.add(band.play(vibraphone, notes, LEAD_LAG) * motor, level, pan=0.25, wet=0.3)


def _piano(band: Band, notes: Sequence[Note], level: float) -> None:
    band.add(band.play(electric_piano, notes), level, pan=-0.3 + 0.25 * band.wave(1), wet=0.35)


def _trumpet(band: Band, notes: Sequence[Note], level: float) -> None:
    band.add(band.play(muted_trumpet, notes, LEAD_LAG), level, pan=-0.15, wet=0.5)


def menu() -> Signal:
    """The tune as a ballad. The piano has the melody, and lends the bridge to the vibraphone."""
    tune, band = MENU_TUNE, Band(MENU_TUNE)
    pads = parts.comping(tune, parts.HELD, roll=0.07)
    melody = parts.lead(tune)
    _bass(band, parts.in_two(tune), -1)
    _piano(band, pads, -3)
    band.add(band.play(electric_piano, within(melody, 0, 2), LEAD_LAG), -2, pan=0.1, wet=0.35)
    _vibes(band, within(parts.lead(tune, ring=0.05), 1), -5.5)
    _trumpet(band, within(parts.guide_line(tune), 2), -15)
    band.add(band.stir(), -19, pan=0.2)
    band.add(band.strike(drums.brush_tap, BACKBEAT), -20, pan=0.15)
    return band.mixdown()


def calm() -> Signal:
    """Vibraphone over held chords and brushes. The bass walks, and later a far horn joins."""
    tune, band = PLAY_TUNE, Band(PLAY_TUNE)
    _bass(band, within(parts.in_two(tune), 0) + within(parts.walking(tune), 1, 2, 3))
    _vibes(band, parts.lead(tune, ring=0.05), -1)
    _trumpet(band, within(parts.guide_line(tune), 2, 3), -14)
    _piano(band, parts.comping(tune, parts.HELD, roll=0.035), -4.5)
    band.add(band.stir(), -16, pan=0.2)
    band.add(band.strike(drums.brush_tap, {1: 1, 3: 1, 3.5: 0.4}), -14, pan=0.15)
    band.add(band.strike(drums.hi_hat, BACKBEAT), -21, pan=0.45)
    return band.mixdown()


def tense() -> Signal:
    """The muted trumpet takes the melody, the chords turn short, and the ride cymbal comes in."""
    tune, band = PLAY_TUNE, Band(PLAY_TUNE)
    _bass(band, parts.walking(tune), 0.5)
    _trumpet(band, parts.lead(tune), -1)
    _piano(band, parts.comping(tune, parts.CHARLESTON), -4.5)
    _vibes(band, parts.comping(tune, parts.HELD, transpose=12, roll=0.05), -9)
    band.add(band.stir(), -17, pan=0.2)
    band.add(band.strike(drums.brush_tap, SWING_TIME), -13, pan=0.15)
    band.add(band.strike(drums.ride, SWING_TIME), -14, pan=-0.45)
    band.add(band.strike(drums.hi_hat, BACKBEAT), -18, pan=0.45)
    band.add(band.strike(drums.rim_click, {3: 1}), -17, pan=0.1, wet=0.5)
    band.add(band.strike(drums.kick, {0: 1, 2: 0.6}), -14, wet=0.05)
    return band.mixdown()


def urgent() -> Signal:
    """Two horns in octaves over tom-toms, stabbed chords, running quavers and a ticking rim."""
    tune, band = PLAY_TUNE, Band(PLAY_TUNE)
    toms = {0: 1, 1: 0.55, 1.5: 0.9, 2.5: 0.5, 3: 0.9, 3.5: 0.5}
    toms |= {4: 1, 4.5: 0.45, 5.5: 0.9, 6: 0.5, 6.5: 0.6, 7: 0.85, 7.5: 0.75}
    fill = {30 + step / 4: 0.35 + 0.09 * step for step in range(8)}
    ticking = {quaver / 2: 0.6 if quaver % 2 else 1 for quaver in range(8)}
    _bass(band, parts.skipping(tune), 0.5)
    _trumpet(band, parts.lead(tune), -1.5)
    low_horn = band.play(open_brass, parts.lead(tune, transpose=-12), LEAD_LAG)
    band.add(low_horn, -5, pan=0.2, wet=0.4)
    _piano(band, parts.comping(tune, parts.STABS), -4.5)
    _vibes(band, parts.ostinato(tune), -6)
    band.add(band.strike(drums.floor_tom, toms, bars=2), -5, pan=-0.2)
    snare = band.strike(drums.brush_tap, SWING_TIME) + band.strike(drums.brush_tap, fill, bars=8)
    band.add(snare, -10, pan=0.15)
    band.add(band.strike(drums.ride, SWING_TIME), -11, pan=-0.45)
    band.add(band.strike(drums.hi_hat, BACKBEAT), -16, pan=0.45)
    band.add(band.strike(drums.rim_click, ticking), -14, pan=0.4)
    band.add(band.strike(drums.crash, {0: 1}, bars=8), -20, pan=0.35)
    band.add(band.strike(drums.kick, {0: 1, 1: 0.6, 2: 0.8, 3: 0.6}), -12, wet=0.05)
    return band.mixdown()
