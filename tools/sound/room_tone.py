"""The empty basement: mains hum, a neon sign, ventilation and pipes behind the wall."""

import numpy as np

from tools.sound.dsp import (
    Rng,
    Signal,
    add_to_loop,
    clock,
    decay,
    loop_noise,
    lowpass,
    panned,
    phase_of,
    ramp,
    seeded_rng,
)
from tools.sound.levels import at_loudness
from tools.sound.materials import steel
from tools.sound.reverb import loop_reverb

SECONDS = 24
# A little under 60 Hz, which puts the hum in tune with the B flat of the music's key.
MAINS_HZ = 58.25
PIPE_KNOCKS = ((3.1, 1), (3.48, 0.6), (3.74, 0.3), (12.2, 0.5), (12.9, 0.85))
DRIPS = (7.9, 16.4, 20.7)


def _hum(rng: Rng, turn: Signal) -> Signal:
    hum = np.zeros_like(turn)
    for harmonic, level in ((1, 0.6), (2, 1), (3, 0.3), (4, 0.25), (6, 0.1), (8, 0.04)):
        drift = 1 + 0.2 * np.sin(turn * rng.randint(1, 5) / SECONDS + rng.uniform(0, 6))
        hum += level * drift * np.sin(harmonic * MAINS_HZ * turn + rng.uniform(0, 6))
    return hum


def _neon(rng: Rng, turn: Signal) -> Signal:
    """The tube strikes twice in each mains cycle, and now and then it sputters."""
    arcs = np.sin(MAINS_HZ * turn) ** 16
    sputter = 1 + 1.2 * np.maximum(loop_noise(rng, SECONDS, 3, 1.2) - 1.5, 0)
    return np.asarray(loop_noise(rng, SECONDS, 3200, 0.7) * arcs * sputter)


def _plumbing(rng: Rng, turn: Signal) -> Signal:
    track = np.zeros_like(turn)
    for start, force in PIPE_KNOCKS:
        add_to_loop(track, start, force * lowpass(steel(rng, "pipe", 170, 1900, 0.9, 12), 1100))
    time = clock(0.12)
    for start in DRIPS:
        # The bubble that a drop traps rises in pitch as it nears the surface.
        bubble = np.sin(phase_of(rng.uniform(850, 1250) * (1 + 9 * time)))
        add_to_loop(track, start, 0.35 * bubble * decay(time, 0.08) * ramp(time, 0.001))
    return track


def room() -> Signal:
    rng, turn = seeded_rng("room tone"), 2 * np.pi * clock(SECONDS)
    air = np.stack(
        [
            loop_noise(rng, SECONDS, 130, 1.1) + 0.25 * loop_noise(rng, SECONDS, 700, 1.4)
            for _ in "LR"
        ]
    )
    plumbing = _plumbing(rng, turn)
    return (
        at_loudness(air * (1 + 0.15 * np.sin(3 * turn / SECONDS)), 0)
        + at_loudness(panned(_hum(rng, turn), -0.1), -2)
        + at_loudness(panned(_neon(rng, turn), 0.5), -12)
        + at_loudness(0.5 * panned(plumbing, -0.6) + loop_reverb(plumbing, 2.2), -7)
    )
