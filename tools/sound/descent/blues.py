"""One twelve-bar blues in D minor, in an arrangement for each depth."""

import numpy as np

from tools.sound import drums, parts
from tools.sound.band import Band
from tools.sound.dsp import Rng, Signal, clock, faded, ramp
from tools.sound.instruments import (
    electric_piano,
    muted_trumpet,
    open_brass,
    upright_bass,
    vibraphone,
)
from tools.sound.materials import bell, steel, thump
from tools.sound.score import Section, Tune

# Each phrase of the melody, and the bass under it, steps downward.
_CHORUS = Section(
    "Dm69 | Dm69 | Bb9 | Am7b5 D7b9 | Gm9 | Gm9 | Dm69 | Bm7b5 | Bb9 | A7b9 | Dm69 | Em7b5 A7b9",
    "A5:3 G5 F5:2 E5 D5 | -:2 F5 E5 D5:2 A4:2 | Ab4:5 - C5 D5 | Eb5:3 C5 A4:2 F#4:2"
    " | G5:3 F5 D5:2 C5 Bb4 | -:2 D5 Bb4 A4:2 G4:2 | F4:2 A4 E5:5 | D5:3 B4 A4:2 F4:2"
    " | F5:3 D5 C5:2 Ab4:2 | E5:3 C#5 Bb4:2 G4:2 | F4 E4 D4:6 | -:4 A4 C#5 E5 G5",
    "D3 D3 C#3 C#3 | C3 C3 B2 B2 | Bb2 Ab2 F2 Bb2 | A2 Eb2 D2 F#2 | G2 G2 F#2 F#2 | F2 F2 E2 Eb2"
    " | D2 F2 A2 C3 | B2 A2 F2 B2 | Bb2 Ab2 F2 Bb1 | A1 C#2 E2 Eb2 | D2 A1 D2 F2 | E2 G2 A2 C#3",
)
WALKING, DRAGGING = Tune(108, (_CHORUS,)), Tune(98, (_CHORUS,))
_BACKBEAT: dict[float, float] = {1: 1, 3: 1}
_PULSE: dict[float, float] = {0: 1, 0.4: 0.6, 2: 0.9, 2.4: 0.55}


def organ(_rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    """Two ranks of pipes, a little out of tune with each other."""
    time = clock(seconds + 0.25)
    stops = ((0.5, 0.5), (1, 1), (1.004, 0.6), (2, 0.5), (3, 0.28), (4, 0.16), (6, 0.06))
    pipes = sum(level * np.sin(2 * np.pi * hertz * ratio * time) for ratio, level in stops)
    return force * faded(np.asarray(pipes) * ramp(time, 0.09), 0.25)


def chime(rng: Rng, hertz: float, _seconds: float, force: float) -> Signal:
    return force * bell(rng, hertz, 2.2, 0.5)


def drip(rng: Rng) -> Signal:
    time = clock(0.12)
    rise = rng.uniform(700, 1300) * time * (1 + 9 * time)
    return faded(np.sin(2 * np.pi * rise) * ramp(time, 0.002) * np.exp(-45 * time), 0.03)


def anvil(rng: Rng) -> Signal:
    return steel(rng, "anvil", 880, 7000, 0.6, 12)


def heart(_rng: Rng) -> Signal:
    return thump(62, 0.25)


def cellar() -> Signal:
    """The piano has the tune, over a walking bass and brushes."""
    tune, band = WALKING, Band(WALKING)
    band.add(band.play(upright_bass, parts.walking(tune)), 0.5, wet=0.08)
    band.add(band.play(electric_piano, parts.lead(tune)), -1, pan=0.15, wet=0.4)
    band.add(band.play(vibraphone, parts.comping(tune, parts.CHARLESTON)), -6, pan=-0.3)
    band.add(band.stir(), -17, pan=0.2)
    band.add(band.strike(drums.rim_click, _BACKBEAT), -16, pan=0.3, wet=0.6)
    return band.mixdown()


def cistern() -> Signal:
    """A slow vibraphone in a wet room, with water for a drummer."""
    tune, band = DRAGGING, Band(DRAGGING)
    band.add(band.play(upright_bass, parts.in_two(tune)), 0, wet=0.2)
    melody = band.play(vibraphone, parts.lead(tune, ring=0.4)) * (1 + 0.35 * band.wave(3))
    band.add(melody, -1.5, pan=0.2, wet=0.4)
    chords = parts.comping(tune, parts.HELD, roll=0.12)
    band.add(band.play(electric_piano, chords), -6, pan=-0.3 * band.wave(0.5), wet=0.4)
    band.add(band.strike(drip, {0.5: 1, 2: 0.5, 3.5: 0.7, 5: 1, 6.5: 0.5}, 2), -14, -0.4, 1.1)
    band.add(band.stir(), -19, pan=0.2)
    band.add(band.strike(drums.ride, {0: 1}, bars=2), -19, pan=-0.3)
    return band.mixdown()


def crypt() -> Signal:
    """An organ, and a far trumpet, over a heartbeat."""
    tune, band = DRAGGING, Band(DRAGGING)
    band.add(band.play(upright_bass, parts.walking(tune)), -1, wet=0.15)
    band.add(band.play(organ, parts.comping(tune, parts.HELD)), -3, pan=-0.2, wet=0.35)
    band.add(band.play(muted_trumpet, parts.lead(tune), 0.02), -3, pan=0.2, wet=0.5)
    band.add(band.play(chime, parts.guide_line(tune)[::2]), -11, pan=0.35, wet=0.7)
    band.add(band.strike(heart, _PULSE), -9, wet=0.1)
    band.add(band.strike(drums.ride, {0: 1, 2: 0.6}), -18, pan=-0.3)
    return band.mixdown()


def furnace() -> Signal:
    """Low brass and an anvil."""
    tune, band = WALKING, Band(WALKING)
    band.add(band.play(upright_bass, parts.skipping(tune)), 0.5, wet=0.08)
    band.add(band.play(open_brass, parts.lead(tune, transpose=-12)), -1, pan=0.15, wet=0.4)
    band.add(band.play(organ, parts.comping(tune, parts.STABS)), -5, pan=-0.25, wet=0.4)
    band.add(band.strike(anvil, {1: 1, 3: 0.9, 3.5: 0.45}), -13, pan=0.35, wet=0.5)
    band.add(band.strike(drums.floor_tom, {0: 1, 1.5: 0.6, 2: 0.9, 2.5: 0.5}), -6, pan=-0.2)
    band.add(band.strike(drums.ride, {0: 0.6, 1: 1, 2: 0.6, 3: 1}), -17, pan=-0.4)
    return band.mixdown()


def reckoning() -> Signal:
    """Everything at once, with a bell tolling."""
    tune, band = WALKING, Band(WALKING)
    toms = {0: 1, 0.5: 0.5, 1.5: 0.9, 2: 0.6, 3: 0.9, 3.5: 0.7}
    band.add(band.play(upright_bass, parts.skipping(tune)), 0.5, wet=0.08)
    band.add(band.play(muted_trumpet, parts.lead(tune)), -2, pan=-0.15, wet=0.5)
    band.add(band.play(open_brass, parts.lead(tune, transpose=-12)), -3, pan=0.2, wet=0.5)
    band.add(band.play(organ, parts.comping(tune, parts.HELD)), -4, pan=-0.25, wet=0.6)
    band.add(band.play(vibraphone, parts.ostinato(tune)), -7, pan=0.3)
    band.add(band.play(chime, parts.guide_line(tune)), -8, pan=0.1, wet=0.7)
    band.add(band.strike(drums.floor_tom, toms), -4, pan=-0.2)
    band.add(band.strike(drums.brush_tap, _BACKBEAT), -11, pan=0.15)
    band.add(band.strike(drums.crash, {0: 1}, bars=4), -18, pan=0.35)
    return band.mixdown()
