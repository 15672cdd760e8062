"""The voices of an 8-bit sound chip: pulses, a stepped triangle and shift-register noise."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeAlias

import numpy as np

from tools.sound.dsp import RATE, Signal, clock, decay, faded, lowpass, mix, ramp
from tools.sound.score import frequency

Wave: TypeAlias = Callable[[Signal], Signal]  # from the frequency at each sample

LEVELS = 15  # a four-bit volume
FRAME = 1 / 60  # a console updates a voice once a video frame
OVERSAMPLING = 8  # without it, a high note's edges fold back as a whistle
SPEAKER_HZ = 7000  # a cabinet's small speaker takes the sting out of a square wave


def _oscillate(hertz: Signal, shape: Callable[[Signal], Signal]) -> Signal:
    turns = np.cumsum(np.repeat(hertz, OVERSAMPLING)) / (RATE * OVERSAMPLING)
    return np.asarray(shape(turns % 1).reshape(-1, OVERSAMPLING).mean(axis=1))


def pulse(hertz: Signal, duty: float = 0.5) -> Signal:
    """Hollow at a duty of 1/2, bright at 1/4 and thin at 1/8."""
    return _oscillate(hertz, lambda turn: 2 * ((turn < duty) - duty))


def triangle(hertz: Signal) -> Signal:
    return _oscillate(hertz, lambda turn: np.round(np.abs(2 * turn - 1) * LEVELS) / LEVELS * 2 - 1)


@cache
def _shift_register() -> Signal:
    bits, state = [], 1
    for _ in range(2**15 - 1):
        state = state >> 1 | ((state ^ state >> 1) & 1) << 14
        bits.append(state & 1)
    # Its first few hundred bits are mostly zeros, which would sound as a thump.
    return np.roll([2.0 * bit - 1 for bit in bits], len(bits) // 3)


def static(hertz: Signal) -> Signal:
    """Noise that rumbles on a low note and hisses on a high one."""
    bits = _shift_register()
    return np.asarray(bits[np.cumsum(8 * hertz / RATE).astype(int) % len(bits)])


@dataclass(frozen=True)
class Voice:
    wave: Wave
    ring: float = 1.0  # seconds to fall by 60 dB towards `sustain`
    sustain: float = 0.0
    vibrato: float = 0.0  # semitones, which set in on a long note
    slide: float = 0.0  # semitones from the start of a note to its end

    def play(self, seconds: float, *pitches: float) -> Signal:
        """A note, by its MIDI number. Several play as a fast arpeggio, as a chip plays a chord."""
        time = clock(seconds)
        turn = (time / (2 * FRAME)).astype(int) % len(pitches)
        wobble = self.vibrato * ramp(time - 0.12, 0.2) * np.sin(2 * np.pi * 6 * time)
        hertz = np.array([frequency(pitch) for pitch in pitches])[turn]
        hertz = hertz * 2 ** ((wobble + self.slide * time / seconds) / 12)
        volume = self.sustain + (1 - self.sustain) * decay(time, self.ring)
        sound = self.wave(hertz) * np.round(volume * LEVELS) / LEVELS * ramp(time, 0.001)
        return faded(lowpass(sound, SPEAKER_HZ), min(0.008, seconds / 2))


SQUARE = Voice(pulse, ring=1.2, sustain=0.3)
LEAD = Voice(partial(pulse, duty=0.25), ring=0.9, sustain=0.5, vibrato=0.25)
PLUCK = Voice(partial(pulse, duty=0.125), ring=0.5)
BASS = Voice(triangle, sustain=1.0)
NOISE = Voice(static, ring=0.3)


def kick() -> Signal:
    return Voice(triangle, ring=0.45, slide=-26).play(0.11, 57)


def snare() -> Signal:
    body = Voice(triangle, ring=0.15, slide=-8).play(0.06, 58)
    return mix((0, 0.7, Voice(static, ring=0.25).play(0.13, 86)), (0, 0.6, body))


def hat() -> Signal:
    return 0.35 * Voice(static, ring=0.07).play(0.04, 110)


def crash() -> Signal:
    return 0.55 * Voice(static, ring=1.2, slide=-5).play(0.6, 104)
