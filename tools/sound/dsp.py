"""Signal building blocks. Time runs along the last axis, so stereo has the shape (2, samples)."""

import zlib
from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import fft, signal

RATE = 44_100

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.RandomState
Layer: TypeAlias = tuple[float, float, Signal]  # start in seconds, gain, sound


def seeded_rng(*key: str | float) -> Rng:
    """A random stream named by `key`. RandomState is the one that NumPy promises not to change."""
    return np.random.RandomState(zlib.crc32("/".join(map(str, key)).encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def peak(sound: Signal) -> float:
    return float(np.abs(sound).max())


def normalised(sound: Signal) -> Signal:
    return sound / peak(sound)


def decay(time: Signal, ring: float) -> Signal:
    """An envelope that falls 60 dB in `ring` seconds."""
    return np.asarray(np.exp(-np.log(1000) * time / ring))


def ramp(time: Signal, length: float) -> Signal:
    """A smooth step from 0 at time 0 to 1 at `length`."""
    return np.asarray(np.sin(np.pi / 2 * np.clip(time / length, 0, 1)) ** 2)


def faded(sound: Signal, seconds: float) -> Signal:
    """`sound` with its last `seconds` brought down to zero."""
    return sound * ramp(clock(sound.shape[-1] / RATE), seconds)[::-1]


def phase_of(hertz: Signal) -> Signal:
    """The phase of an oscillator whose frequency changes from sample to sample."""
    return np.asarray(2 * np.pi * np.cumsum(hertz) / RATE)


def lowpass(sound: Signal, hertz: float) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, "low", fs=RATE, output="sos"), sound))


def highpass(sound: Signal, hertz: float) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, "high", fs=RATE, output="sos"), sound))


def noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """Noise between two frequencies, with an RMS of 1."""
    band = lowpass(highpass(rng.standard_normal(samples(seconds)), low), high)
    return band / float(band.std())


def hump(hertz: Signal, centre: float, octaves: float) -> Signal:
    """A resonance as a gain curve: 1 at `centre`, falling away over `octaves` either side."""
    return np.asarray(np.exp(-0.5 * (np.log2(np.maximum(hertz, 1e-3) / centre) / octaves) ** 2))


def mix(*layers: Layer) -> Signal:
    """Mono layers added together, as long as the last one rings."""
    total = np.zeros(max(samples(start) + len(sound) for start, _, sound in layers))
    for start, level, sound in layers:
        total[samples(start) : samples(start) + len(sound)] += level * sound
    return total


def add_to_loop(loop: Signal, start: float, sound: Signal) -> None:
    """Add `sound` in place; whatever passes the end of the loop comes round to its start."""
    length = loop.shape[-1]
    first = samples(start) % length
    head, tail = sound[..., : length - first], sound[..., length - first :]
    loop[..., first : first + head.shape[-1]] += head
    if tail.size:
        add_to_loop(loop, 0, tail)


def filter_loop(loop: Signal, curve: Callable[[Signal], Signal]) -> Signal:
    """Apply a gain curve to a loop's spectrum, which unlike a running filter leaves no seam."""
    length = loop.shape[-1]
    hertz = np.arange(length // 2 + 1, dtype=np.float64) * RATE / length
    return np.asarray(fft.irfft(fft.rfft(loop) * curve(hertz), length))


def loop_noise(rng: Rng, seconds: float, centre: float, octaves: float) -> Signal:
    """A band of noise that repeats without a seam, with an RMS of 1."""
    band = filter_loop(rng.standard_normal(samples(seconds)), lambda f: hump(f, centre, octaves))
    return band / float(band.std())


def panned(sound: Signal, position: float | Signal) -> Signal:
    """Mono to stereo at equal power, from -1 (left) to 1 (right)."""
    angle = (position + 1) * np.pi / 4
    return np.stack([sound * np.cos(angle), sound * np.sin(angle)])
