"""Loudness measurement and the last stage that every file passes through."""

import numpy as np
from scipy import ndimage, signal

from tools.sound.dsp import RATE, Signal, faded, filter_loop, gain, highpass, peak, samples

# The two K-weighting stages of ITU-R BS.1770, at 44.1 kHz.
K_WEIGHTING = np.array(
    [
        [1.53084123, -2.65098000, 1.16907908, 1.0, -1.66365511, 0.71259543],
        [1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904],
    ]
)
EFFECT_WINDOW = 0.2  # about the time over which the ear adds up a short sound
LIMITER_WINDOW = 0.012
TAIL_FLOOR = gain(-54)
RUMBLE_HZ = 30


def _power(sound: Signal) -> Signal:
    weighted = np.asarray(signal.sosfilt(K_WEIGHTING, np.atleast_2d(sound)))
    return np.asarray((weighted**2).sum(axis=0))


def _lufs(power: float) -> float:
    return float(-0.691 + 10 * np.log10(power))


def mean_loudness(sound: Signal) -> float:
    """Ungated loudness of the whole sound, in LUFS."""
    return _lufs(float(_power(sound).mean()))


def top_loudness(sound: Signal) -> float:
    """Loudness of the loudest 200 ms, in LUFS."""
    window = samples(EFFECT_WINDOW)
    energy = np.cumsum(np.pad(_power(sound), window))
    return _lufs(float((energy[window:] - energy[:-window]).max()) / window)


def at_loudness(sound: Signal, lufs: float) -> Signal:
    return sound * gain(lufs - mean_loudness(sound))


def limited(sound: Signal, ceiling: float, *, loop: bool) -> Signal:
    """A look-ahead limiter: the gain dips smoothly round each peak, so nothing is clipped."""
    allowed = ceiling / np.maximum(np.abs(np.atleast_2d(sound)).max(axis=0), ceiling)
    width = samples(LIMITER_WINDOW) | 1
    padded = np.pad(allowed, 2 * width, "wrap") if loop else np.pad(allowed, 2 * width, "edge")
    # Both averages together reach no further than the minimum does, so the ceiling holds.
    held = ndimage.minimum_filter1d(padded, 2 * width + 1)
    smooth = ndimage.uniform_filter1d(ndimage.uniform_filter1d(held, width), width)
    return np.asarray(sound * smooth[2 * width : -2 * width])


def master_effect(sound: Signal, lufs: float, ceiling: float, longest: float) -> Signal:
    """A one-shot, trimmed at both ends and brought to its level."""
    sound = highpass(sound, RUMBLE_HZ)
    audible = np.flatnonzero(np.abs(sound) > TAIL_FLOOR * peak(sound))
    sound = sound[max(audible[0] - 1, 0) : audible[-1]][: samples(longest)]
    sound = faded(sound, min(0.3 * len(sound) / RATE, 0.6))
    sound = limited(sound * gain(lufs - top_loudness(sound)), ceiling, loop=False)
    sound[0] = 0
    return sound


def master_loop(loop: Signal, lufs: float, ceiling: float) -> Signal:
    """A loop, cleared of rumble and brought to its level without disturbing the seam."""
    loop = filter_loop(loop, lambda hertz: hertz**4 / (hertz**4 + RUMBLE_HZ**4))
    return limited(at_loudness(loop, lufs), ceiling, loop=True)
