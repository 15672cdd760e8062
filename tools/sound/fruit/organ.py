"""A fairground organ: ranks of pipes on one wind chest, a glockenspiel and two drums."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from tools.sound.dsp import Rng, Signal, clock, decay, faded, mix, noise, phase_of, ramp, seeded_rng
from tools.sound.materials import burst, ringing
from tools.sound.score import frequency

_RELEASE = 0.045
_HIGHEST_HARMONIC = 8000
_TREMULANT_HZ = 6.4
# A free steel bar.
_BAR = ((1, 1, 1), (2.76, 0.3, 0.35), (5.4, 0.12, 0.15))


@dataclass(frozen=True)
class Rank:
    harmonics: tuple[float, ...]
    detunings: tuple[float, ...] = (0,)  # in cents: a pipe for each, which beat against each other
    tremulant: float = 0.0
    chiff: float = 0.1  # the cough of wind before the note speaks

    def play(self, seconds: float, *midi: int) -> Signal:
        return mix(*((0, len(midi) ** -0.5, _pipe(self, note, seconds)) for note in midi))


@cache
def _pipe(rank: Rank, midi: int, seconds: float) -> Signal:
    rng, time, hertz = seeded_rng("pipe", midi), clock(seconds + _RELEASE), frequency(midi)
    shake = rank.tremulant * np.sin(2 * np.pi * _TREMULANT_HZ * time)
    out_of_tune = rng.normal(0, 2.5)
    tone = np.zeros_like(time)
    for detuning in rank.detunings:
        cents = detuning + out_of_tune + 45 * shake - 22 * decay(time, 0.12)
        phase = phase_of(hertz * 2 ** (cents / 1200)) + rng.uniform(0, 2 * np.pi)
        for n, level in enumerate(rank.harmonics, 1):
            if n * hertz < _HIGHEST_HARMONIC:
                tone += level * np.sin(n * phase + 0.4 * n * n)
    tone /= np.linalg.norm(rank.harmonics) * len(rank.detunings) ** 0.5
    wind = noise(rng, seconds + _RELEASE, 1.5 * hertz, min(6 * hertz, 9000))
    breath = wind * (0.012 + rank.chiff * decay(time, 0.14)) * ramp(time, 0.003)
    return faded(tone * ramp(time, 0.018) * (1 + shake) + breath, _RELEASE)


class Glockenspiel:
    def play(self, seconds: float, *midi: int) -> Signal:
        return mix(*((0, 1, ringing(_BAR, 2 * frequency(note), 0.9)) for note in midi))


CALLIOPE = Rank((1, 0.22, 0.3, 0.05, 0.07, 0.02), (-5, 6), tremulant=0.2, chiff=0.22)
VIOLINS = Rank((1, 0.75, 0.5, 0.42, 0.3, 0.2, 0.14, 0.09, 0.05), (-8, 0, 9), tremulant=0.08)
ACCOMPANIMENT = Rank((1, 0.3, 0.42, 0.12, 0.16, 0.05), chiff=0.14)
TROMBONE = Rank((0.8, 1, 0.8, 0.65, 0.5, 0.38, 0.28, 0.2, 0.13, 0.08, 0.05), chiff=0.03)
GLOCKENSPIEL = Glockenspiel()


def snare(rng: Rng) -> Signal:
    return mix((0, 0.5, ringing(_BAR, 210, 0.08)), (0.002, 1, burst(rng, 0.14, 1500, 7000)))
