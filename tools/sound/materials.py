"""Struck objects by modal synthesis: each is a sum of decaying partials, with a peak of 1."""

from collections.abc import Iterable

import numpy as np

from tools.sound.dsp import (
    RATE,
    Layer,
    Rng,
    Signal,
    clock,
    decay,
    faded,
    mix,
    noise,
    normalised,
    phase_of,
    ramp,
    seeded_rng,
)

Mode = tuple[float, float, float]  # frequency or its ratio, level, ring time or its ratio

HIGHEST_MODE = 0.4 * RATE
PANEL = ((1, 1, 1), (1.59, 0.8, 0.8), (2.3, 0.7, 0.6), (2.92, 0.5, 0.55), (4.1, 0.45, 0.4),
         (5.6, 0.3, 0.3), (7.7, 0.2, 0.22), (10.4, 0.12, 0.16))  # fmt: skip
# A free disc. No real one is quite round, so its low modes come in pairs that beat.
DISC = ((1, 1, 1), (1.006, 0.6, 0.9), (1.73, 0.5, 0.7), (2.33, 0.6, 0.7), (2.345, 0.35, 0.6),
        (3.91, 0.25, 0.4), (4.11, 0.2, 0.35))  # fmt: skip
# The long partials are near-harmonic so that chords stay sweet; the clang dies quickly.
BELL = ((1, 1, 1), (1.003, 0.3, 0.9), (2.003, 0.5, 0.85), (2.76, 0.36, 0.4), (3.01, 0.36, 0.7),
        (4.17, 0.24, 0.4), (5.43, 0.24, 0.32), (5.46, 0.12, 0.3), (6.8, 0.13, 0.2),
        (8.93, 0.09, 0.14), (11.3, 0.05, 0.09))  # fmt: skip


def ringing(modes: Iterable[Mode], hertz: float = 1, ring: float = 1) -> Signal:
    """The response to one impulse of an object whose modes are relative to `hertz` and `ring`."""
    layers: list[Layer] = []
    for ratio, level, share in modes:
        if hertz * ratio < HIGHEST_MODE:
            time = clock(1.3 * ring * share)
            partial = np.sin(2 * np.pi * hertz * ratio * time) * decay(time, ring * share)
            layers.append((0, level, partial))
    return normalised(mix(*layers))


def burst(rng: Rng, ring: float, low: float, high: float) -> Signal:
    """The noise of contact, before an object starts to ring."""
    time = clock(1.3 * ring)
    return normalised(noise(rng, 1.3 * ring, low, high) * decay(time, ring) * ramp(time, 0.0003))


def thump(hertz: float, ring: float) -> Signal:
    """A heavy mass landing: a low tone that sags as the impact relaxes."""
    time = clock(1.3 * ring)
    phase = phase_of(hertz * (1 + 0.7 * decay(time, 0.08)))
    return normalised(np.tanh(1.6 * np.sin(phase) * decay(time, ring)) * ramp(time, 0.001))


def wood(rng: Rng, hertz: float, ring: float) -> Signal:
    """A knock on a wooden panel. Where it lands decides how much each mode gets."""
    modes = [(ratio, level * rng.uniform(0.6, 1.2), share) for ratio, level, share in PANEL]
    knock = burst(rng, ring / 4, hertz, min(hertz * 12, 9000))
    return normalised(mix((0, 1, ringing(modes, hertz, ring)), (0, 0.4, knock)))


def steel(rng: Rng, part: str, low: float, high: float, ring: float, count: int = 20) -> Signal:
    """A hit on an irregular metal part. Its name fixes its modes, and `rng` varies the blow."""
    shape = seeded_rng("steel", part)
    spread = (np.arange(count) + shape.uniform(0, 1, count)) / count
    ratios = (high / low) ** spread
    levels = rng.uniform(0.3, 1, count) * rng.choice([-1, 1], count) * ratios**-0.25
    shares = shape.uniform(0.5, 1, count) * ratios**-0.35
    body = ringing(zip(ratios, levels, shares, strict=True), low, ring)
    return normalised(mix((0, 1, body), (0, 0.5, burst(rng, 0.008, low, high))))


def bell(rng: Rng, hertz: float, ring: float, hardness: float = 1) -> Signal:
    """A tuned brass bell. A softer hammer leaves out more of the upper partials."""
    modes = [
        (ratio, level * rng.uniform(0.85, 1.15) * ratio ** (hardness - 1), share)
        for ratio, level, share in BELL
    ]
    hammer = burst(rng, 0.012, 2000, 9000)
    return normalised(mix((0, 1, ringing(modes, hertz, ring)), (0, 0.25 * hardness, hammer)))


def coin(rng: Rng, hertz: float, bounces: int, gap: float = 0.06) -> Signal:
    """A coin that lands in the pressed-steel tray and bounces, lower and sooner each time."""
    layers: list[Layer] = [(0, 0.3, wood(rng, 240, 0.08))]
    start, force = 0.0, 1.0
    for _ in range(bounces):
        modes = [(ratio, level * rng.uniform(0.3, 1), share) for ratio, level, share in DISC]
        layers.append((start, 0.7 * force, ringing(modes, hertz, 0.42)))
        layers.append((start, 0.6 * force**1.5, steel(rng, "tray", 620, 7000, 0.26)))
        start += gap
        gap *= rng.uniform(0.55, 0.85)
        force *= rng.uniform(0.62, 0.82)
    return normalised(mix(*layers))


def spring(rng: Rng, hertz: float, ring: float) -> Signal:
    """A twanged coil. Treble travels faster along it, so each echo arrives as a falling chirp."""
    time = clock(0.05)
    chirp = np.sin(phase_of(hertz * (1.5 + 16 * decay(time, 0.09)))) * ramp(time, 0.002)
    chirp = faded(chirp, 0.04)
    echoes = [(n * 0.037, 0.22 * (-0.66) ** n, chirp) for n in range(9)]
    coil = ringing(
        [(n * (1 + 0.012 * n * n) ** 0.5, rng.uniform(0.4, 1) / n**0.6, n**-0.4)
         for n in range(1, 13)], hertz, ring,
    )  # fmt: skip
    wobble = 1 + 0.6 * np.sin(2 * np.pi * 23 * clock(len(coil) / RATE))
    return normalised(mix((0, 0.7, coil * wobble), *echoes))


def slide(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    """One surface dragged over another, catching as it goes."""
    time = clock(seconds)
    grip = np.abs(1 + 0.6 * noise(rng, seconds, 25, 160))
    sound = noise(rng, seconds, low, high) * grip * ramp(time, 0.15 * seconds)
    return normalised(faded(sound, 0.5 * seconds))
