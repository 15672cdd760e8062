"""Pitched instruments. Each plays one note, held for `seconds`, at a `force` of about 0 to 1."""

from collections.abc import Callable

import numpy as np

from tools.sound.dsp import Rng, Signal, clock, decay, faded, hump, mix, noise, phase_of, ramp
from tools.sound.materials import burst, wood

Instrument = Callable[[Rng, float, float, float], Signal]

PLUCK_POSITION = 0.17  # as a share of the string's length
HIGHEST_HARMONIC = 9000


def upright_bass(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    """A stiff gut string, sharp at first from the stretch of the pluck, on a resonant body."""
    release = 0.07
    time = clock(seconds + release)
    phase = phase_of(hertz * 2 ** (rng.normal(0, 3) / 1200) * (1 + 0.012 * decay(time, 0.25)))
    harmonics = np.arange(1.0, 19.0)
    partials = hertz * harmonics
    body = 0.6 + 0.7 * hump(partials, 110, 0.5) + 0.8 * hump(partials, 210, 0.4)
    body += 1.3 * hump(partials, 720, 0.6)
    levels = body * np.abs(np.sin(np.pi * PLUCK_POSITION * harmonics)) / harmonics**1.45
    string = np.zeros_like(time)
    for n, level in zip(harmonics, levels, strict=True):
        ring = 2.6 / (1 + (n * hertz / 260) ** 1.25)
        envelope = 0.6 * decay(time, ring) + 0.4 * decay(time, ring / 5)
        string += level * envelope * np.sin(n * np.sqrt(1 + 1.2e-4 * n * n) * phase + 0.6 * n)
    return force * mix(
        (0, 1, faded(string * ramp(time, 0.007), release)),
        (0, 0.16, wood(rng, 98, 0.1)),
        (0, rng.uniform(0.02, 0.06), burst(rng, 0.03, 700, 2600)),
    )


def vibraphone(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    """An aluminium bar, undercut so that its overtones lie near 4 and 10 times its pitch."""
    release = 0.2
    time = clock(seconds + release)
    ring = 5.5 * (350 / hertz) ** 0.5
    modes = ((1, 1, 1), (2, 0.1, 0.5), (3.99, 0.6 * force, 0.36), (9.9, 0.2 * force**2, 0.07))
    bar = np.zeros_like(time)
    for ratio, level, share in modes:
        if hertz * ratio < 14_000:
            bar += level * np.sin(2 * np.pi * hertz * ratio * time) * decay(time, ring * share)
    mallet = burst(rng, 0.025, 300, 2500)
    return force * mix((0, 1, faded(bar * ramp(time, 0.0015), release)), (0, 0.16, mallet))


def electric_piano(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    """A tine swinging past an off-centre pickup: the wider the swing, the more it barks."""
    release = 0.12
    time = clock(seconds + release)
    phase = 2 * np.pi * hertz * 2 ** (rng.normal(0, 2) / 1200) * time
    swing = (0.6 + 0.9 * force) * decay(time, 5.5 * (260 / hertz) ** 0.5) * ramp(time, 0.002)
    flux = 1 / (1 + (swing * np.sin(phase) - 0.55) ** 2)
    voltage = np.gradient(flux, phase)
    ping = 0.14 * force * np.sin(7.1 * phase) * decay(time, 0.35) * ramp(time, 0.001)
    hammer = burst(rng, 0.03, 150, 1200)
    return force * mix((0, 1, faded(voltage + ping, release)), (0, 0.05, hammer))


def _horn(
    rng: Rng, hertz: float, seconds: float, force: float, bore: Callable[[Signal], Signal]
) -> Signal:
    """Lips that scoop up to the note, brighten with breath, and add vibrato when it is long."""
    release = 0.07
    length = seconds + release
    time = clock(length)
    waver = np.sin(phase_of(rng.uniform(4.7, 5.3) + 0.5 * time)) * ramp(time - 0.18, 0.45)
    drift = np.interp(time, np.linspace(0, length, 24), rng.standard_normal(24))
    cents = -rng.uniform(25, 70) * decay(time, 0.22) + 17 * waver + 2.5 * drift
    phase = phase_of(hertz * 2 ** (cents / 1200))
    breath = ramp(time, 0.035) * (0.75 + 0.25 * decay(time, 0.6)) * decay(time, 22)
    breath = faded(breath * (1 + 0.06 * waver + 0.025 * drift), release + 0.25 * seconds)
    harmonics = np.arange(1.0, HIGHEST_HARMONIC // hertz + 1)
    levels = bore(hertz * harmonics)
    levels /= np.linalg.norm(levels)
    brightness = (breath * min(0.55 + 0.5 * force, 1)) ** 0.22
    tone, envelope = np.zeros_like(time), breath
    for n, level in zip(harmonics, levels, strict=True):
        tone += level * envelope * np.sin(n * phase + 0.35 * n * n)
        envelope = envelope * brightness
    air = noise(rng, length, 1200, 4500) * breath * (1 + 0.7 * np.sin(phase))
    return np.asarray(force * (tone + air * (0.014 + 0.05 * decay(time, 0.15))))


def muted_trumpet(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    def mute(f: Signal) -> Signal:
        return 0.5 * hump(f, 600, 0.8) + hump(f, 1650, 0.38) + 0.4 * hump(f, 3600, 0.6)

    return _horn(rng, hertz, seconds, force, mute)


def open_brass(rng: Rng, hertz: float, seconds: float, force: float) -> Signal:
    return _horn(rng, hertz, seconds, force, lambda f: hump(f, 950, 1.5))
