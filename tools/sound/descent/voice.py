"""The Collector's mutter: syllables of a reed in a brass throat, for the game to string up."""

import numpy as np

from tools.sound.dsp import Rng, Signal, clock, faded, hump, mix, noise, phase_of, ramp
from tools.sound.reverb import in_room

_HERTZ, _SECONDS = 92.0, 0.13


def syllable(rng: Rng, formants: tuple[float, float]) -> Signal:
    time = clock(_SECONDS)
    phase = phase_of(_HERTZ * (1.08 - 1.2 * time))
    numbers = np.arange(1, 36, dtype=np.float64)
    low, high = (hump(_HERTZ * numbers, centre, 0.3) for centre in formants)
    levels = low + high + 0.4 / numbers
    reed = (levels[:, None] * np.sin(numbers[:, None] * phase)).sum(0) / levels.sum()
    voiced = faded(reed * ramp(time, 0.015), 0.06)
    return in_room(
        mix((0.012, 1, voiced), (0, 0.03, faded(noise(rng, 0.03, 1500, 5000), 0.02))), 0.1
    )
