"""A small kit played mostly with brushes. Each function gives one stroke."""

import numpy as np

from tools.sound.dsp import Rng, Signal, clock, decay, faded, mix, noise, normalised, ramp
from tools.sound.materials import burst, ringing, steel, thump, wood

# The modes of an ideal round membrane.
DRUM_HEAD = ((1, 1, 1), (1.59, 0.6, 0.6), (2.14, 0.45, 0.45), (2.3, 0.3, 0.4), (2.65, 0.25, 0.3))


def brush_tap(rng: Rng) -> Signal:
    """The wires land a few milliseconds apart, and the snares sizzle underneath."""
    wires = [(rng.uniform(0, 0.012), 0.35, burst(rng, 0.07, 1200, 7000)) for _ in range(4)]
    head = ringing(DRUM_HEAD, 196, 0.14)
    return mix(*wires, (0.002, 0.25, head), (0.004, 0.4, burst(rng, 0.3, 2200, 8000)))


def brush_sweep(rng: Rng, seconds: float) -> Signal:
    """One stir round the head. It overlaps the next, so the hiss swells but never stops."""
    length = 1.5 * seconds
    time = clock(length)
    wires = noise(rng, length, 2000, 6500) + 0.35 * noise(rng, length, 350, 1500)
    grain = 1 + 0.25 * noise(rng, length, 20, 120)
    return faded(wires * grain * ramp(time, 0.25 * seconds), 1.25 * seconds)


def hi_hat(rng: Rng) -> Signal:
    """Two cymbals closed by the foot."""
    return mix(
        (0, 0.6, steel(rng, "hat", 3200, 12_000, 0.09, 30)), (0, 1, burst(rng, 0.06, 5e3, 11e3))
    )


def ride(rng: Rng) -> Signal:
    ping = steel(rng, "ride", 2600, 13_000, 1.5, 70)
    wash = burst(rng, 1.7, 3800, 11_000)
    return mix((0, 1, ping), (0, 0.35, wash), (0, 0.12, steel(rng, "ride bow", 380, 2600, 1.4, 16)))


def crash(rng: Rng) -> Signal:
    """Energy takes a moment to spread into a cymbal's high modes, so its wash blooms late."""
    time = clock(3)
    wash = noise(rng, 3, 2800, 10_000) * decay(time, 2.6) * (0.4 + 0.6 * ramp(time, 0.06))
    body = steel(rng, "crash", 450, 9000, 2.6, 90)
    return mix((0, 1, normalised(np.asarray(wash * ramp(time, 0.002)))), (0, 0.6, body))


def kick(rng: Rng) -> Signal:
    return mix((0, 1, thump(55, 0.22)), (0, 0.15, burst(rng, 0.03, 200, 1500)))


def floor_tom(rng: Rng) -> Signal:
    """Tuned to the fifth of the key."""
    head = ringing(DRUM_HEAD, 110, 0.5)
    return mix((0, 0.7, head), (0, 0.4, thump(110, 0.25)), (0, 0.4, burst(rng, 0.05, 300, 3500)))


def rim_click(rng: Rng) -> Signal:
    return mix((0, 1, wood(rng, 520, 0.06)), (0, 0.3, steel(rng, "rim", 1500, 6000, 0.04, 10)))
