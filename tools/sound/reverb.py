"""The basement's acoustics, as a synthetic impulse response."""

import numpy as np
from scipy import fft, signal

from tools.sound.dsp import (
    Signal,
    clock,
    decay,
    highpass,
    lowpass,
    noise,
    ramp,
    samples,
    seeded_rng,
)

# Low edge, high edge, level and share of the ring time: carpet soaks up the treble first.
BANDS = ((120, 500, 0.7, 1.0), (500, 2000, 1.0, 0.9), (2000, 5000, 0.8, 0.6), (5e3, 1e4, 0.5, 0.35))
EARLY_REFLECTIONS = 9


def impulse_response(ring: float, ear: str) -> Signal:
    """A few wall reflections and a diffuse tail, with unit energy and no direct sound."""
    rng, time = seeded_rng("room", ear), clock(ring)
    tail = np.zeros_like(time)
    for low, high, level, share in BANDS:
        tail += level * noise(rng, ring, low, high) * decay(time, ring * share)
    tail *= ramp(time - 0.008, 0.025)
    early = np.zeros_like(time)
    for delay in rng.uniform(0.005, 0.035, EARLY_REFLECTIONS):
        early[samples(delay)] = rng.choice([-1, 1]) * 0.005 / delay
    early = highpass(lowpass(early, 5000), 150)
    response = tail / np.linalg.norm(tail) + 0.5 * early / np.linalg.norm(early)
    return np.asarray(response / np.linalg.norm(response))


def in_room(sound: Signal, wet: float, ring: float = 0.5) -> Signal:
    """A mono effect with the room's reverberation added."""
    heard = wet * np.asarray(signal.fftconvolve(sound, impulse_response(ring, "centre")))
    heard[: len(sound)] += sound
    return heard


def loop_reverb(loop: Signal, ring: float) -> Signal:
    """The stereo reverberation of a mono loop. Circular convolution wraps the tail round."""
    ears = np.stack([impulse_response(ring, "left"), impulse_response(ring, "right")])
    return np.asarray(fft.irfft(fft.rfft(loop) * fft.rfft(ears, len(loop)), len(loop)) / np.sqrt(2))
