"""The instruments that only the records use."""

import numpy as np

from tools.sound.dsp import Rng, Signal, clock, decay, faded, hump, mix, noise, phase_of, ramp
from tools.sound.materials import burst, wood

HIGHEST_PARTIAL = 7000
HAMMER_POSITION, FINGER_POSITION = 0.125, 0.22  # as shares of the string's length


def _harmonics(hertz: float, most: int) -> Signal:
    return np.arange(1.0, min(most, HIGHEST_PARTIAL // hertz) + 1)


def piano(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    """Two stiff strings, not quite in tune. Each partial dies quickly at first, then slowly."""
    release = 0.14
    time = clock(seconds + release)
    stiffness, apart = 3.5e-4 * (hertz / 260) ** 0.9, rng.uniform(3e-4, 7e-4)
    strings = np.zeros_like(time)
    for n in _harmonics(hertz, 20):
        partial = hertz * n * np.sqrt(1 + stiffness * n * n)
        felt = np.exp(-partial / (500 + 2600 * force**2))  # a harder blow is brighter
        level = abs(np.sin(np.pi * HAMMER_POSITION * n)) / n**1.15 * felt
        ring = 11 * (260 / hertz) ** 0.5 / (1 + (partial / 1400) ** 1.3)
        envelope = 0.6 * decay(time, ring / 7) + 0.4 * decay(time, ring)
        phase = 2 * np.pi * partial * time + 0.9 * n
        strings += level * envelope * (np.sin(phase) + 0.6 * np.sin(phase * (1 + apart)))
    tone = faded(strings * ramp(time, 0.002), release)
    return force * mix((0, 1, tone), (0, 0.02, wood(rng, 140, 0.07)))


def guitar(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    """Nylon, plucked with the flesh of a finger."""
    release = 0.05
    time = clock(seconds + release)
    phase = 2 * np.pi * hertz * 2 ** (rng.normal(0, 2) / 1200) * time
    string = np.zeros_like(time)
    for n in _harmonics(hertz, 14):
        body = 0.5 + hump(np.array(n * hertz), 210, 0.5) + 0.6 * hump(np.array(n * hertz), 520, 0.5)
        level = body * abs(np.sin(np.pi * FINGER_POSITION * n)) / n**1.35
        string += level * np.sin(n * phase) * decay(time, 3.2 / (1 + (n * hertz / 700) ** 1.4))
    tone = faded(string * ramp(time, 0.003), release)
    return force * mix((0, 1, tone), (0, 0.03, burst(rng, 0.02, 900, 3500)))


def flute(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    """Nearly a sine. Its breath comes first, and a long note wavers."""
    release = 0.06
    time = clock(seconds + release)
    waver = np.sin(2 * np.pi * rng.uniform(4.6, 5.2) * time) * ramp(time - 0.2, 0.4)
    phase = phase_of(hertz * 2 ** ((11 * waver - 18 * decay(time, 0.2)) / 1200))
    levels = (1, 0.34 * force, 0.16 * force, 0.04)
    tone = sum(level * np.sin(n * phase) for n, level in enumerate(levels, start=1))
    air = noise(rng, seconds + release, hertz, 5 * hertz) * (0.03 + 0.12 * decay(time, 0.18))
    breath = ramp(time, 0.045) * (1 + 0.13 * waver) * decay(time, 18)
    return force * faded((tone + air) * breath, release + 0.15 * seconds)


def shaker(rng: Rng) -> Signal:
    time = clock(0.14)
    return faded(noise(rng, 0.14, 4500, 9500) * ramp(time, 0.02) * decay(time, 0.2), 0.03)
