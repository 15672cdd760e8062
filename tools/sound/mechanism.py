"""The cabinet's moving parts: lever, reels, meter and coin tray."""

import numpy as np

from tools.sound.dsp import (
    Layer,
    Rng,
    Signal,
    add_to_loop,
    clock,
    faded,
    loop_noise,
    mix,
    phase_of,
    ramp,
    seeded_rng,
)
from tools.sound.materials import burst, coin, slide, spring, steel, thump, wood
from tools.sound.reverb import in_room

WHIRR_SECONDS = 1.0
GEAR_HZ = 146  # close to the key note, D, and a whole number of cycles in the loop


def lever_ratchet(rng: Rng) -> Signal:
    """The pawl leaves one tooth and drops on to the next."""
    click = mix(
        (0, 0.4, steel(rng, "pawl", 2200, 9000, 0.02)),
        (0.005, 1, steel(rng, "ratchet wheel", 1100, 7500, 0.11)),
        (0.005, 0.55, wood(rng, 390, 0.07)),
    )
    return in_room(click, 0.1, 0.25)


def lever_clunk(rng: Rng) -> Signal:
    """The latch lets go, the arm hits its stop, and the loose parts inside answer."""
    clunk = mix(
        (0, 0.5, steel(rng, "latch", 1300, 7500, 0.05)),
        (0.016, 0.45, thump(68, 0.24)),
        (0.016, 0.9, wood(rng, 150, 0.22)),
        (0.016, 1, steel(rng, "casting", 290, 4200, 0.45, 32)),
        (0.072, 0.25, steel(rng, "linkage", 800, 6000, 0.09)),
        (0.113, 0.1, steel(rng, "linkage", 800, 6000, 0.07)),
    )
    return in_room(clunk, 0.22)


def lever_spring(rng: Rng) -> Signal:
    """The coil hauls the arm back until it meets its rubber bumper."""
    pull = mix(
        (0, 0.35, steel(rng, "linkage", 800, 6000, 0.05)),
        (0, 0.8, spring(rng, 165, 0.6)),
        (0.01, 0.14, slide(rng, 0.17, 900, 4000)),
        (0.16, 0.5, wood(rng, 185, 0.1)),
        (0.162, 0.3, spring(rng, 172, 0.45)),
    )
    return in_room(pull, 0.2)


def reel_start(rng: Rng) -> Signal:
    """The kicker throws the reels, and the gear train runs up to speed."""
    time = clock(0.5)
    gear = phase_of(GEAR_HZ * (0.45 + 0.55 * ramp(time, 0.3)))
    whine = sum((np.sin(n * gear) / n for n in (2, 3, 5, 7)), np.sin(gear))
    layers: list[Layer] = [
        (0, 0.8, wood(rng, 200, 0.12)),
        (0, 0.7, steel(rng, "kicker", 520, 6000, 0.14)),
        (0, 0.07, faded(whine * ramp(time, 0.1), 0.3)),
        (0.02, 0.2, slide(rng, 0.46, 350, 2200)),
    ]
    for tooth in range(1, 12):
        tick = steel(rng, "star wheel", 1300, 6000, 0.03)
        layers.append((0.075 * tooth**0.7, 0.45 * 0.86**tooth, tick))
    return in_room(mix(*layers), 0.18)


def reel_whirr() -> Signal:
    """Bearings, the fan governor and the gear train. Every rate fits the loop exactly."""
    rng, turn = seeded_rng("reel whirr"), 2 * np.pi * clock(WHIRR_SECONDS)
    bearings = loop_noise(rng, WHIRR_SECONDS, 230, 0.7) * (1 + 0.25 * np.sin(4 * turn))
    fan = loop_noise(rng, WHIRR_SECONDS, 1000, 0.9) * (1 + 0.6 * np.sin(24 * turn))
    gear = GEAR_HZ * turn + 0.35 * np.sin(4 * turn)
    whine = sum((np.sin(n * gear) / n for n in (2, 3, 5, 7)), np.sin(gear))
    loop = np.asarray(0.7 * bearings + 0.28 * fan + 0.4 * whine)
    teeth = 24
    for tooth in range(teeth):
        start = (tooth + 0.5 + rng.uniform(-0.06, 0.06)) * WHIRR_SECONDS / teeth
        tick = steel(rng, "gear train", 700, 5000, 0.035)
        add_to_loop(loop, start, rng.uniform(1.8, 3) * tick)
    return loop


def reel_tick(rng: Rng) -> Signal:
    tick = mix((0, 0.7, steel(rng, "star wheel", 1300, 6000, 0.05)), (0, 1, wood(rng, 720, 0.05)))
    return in_room(tick, 0.08, 0.2)


def reel_stop(rng: Rng) -> Signal:
    """The stop arm drops into its notch; the hollow reel overshoots and settles."""
    stop = mix(
        (0, 0.7, steel(rng, "stop arm", 750, 6000, 0.07)),
        (0.003, 0.5, thump(84, 0.17)),
        (0.003, 1, wood(rng, 205, 0.2)),
        (0.003, 0.6, steel(rng, "drum", 360, 2400, 0.24)),
        (0.058, 0.16, wood(rng, 310, 0.05)),
        (0.058, 0.1, steel(rng, "stop arm", 750, 6000, 0.04)),
    )
    return in_room(stop, 0.18, 0.4)


def count(rng: Rng) -> Signal:
    """One digit of the meter rolling over."""
    tick = mix(
        (0, 1, steel(rng, "meter", 2100, 8000, 0.11, 8)),
        (0, 0.6, wood(rng, 1175, 0.04)),
        (0.011, 0.2, burst(rng, 0.01, 2000, 7000)),
    )
    return in_room(tick, 0.08, 0.2)


def coin_in_tray(rng: Rng, hertz: float, bounces: int, gap: float) -> Signal:
    return in_room(coin(rng, hertz, bounces, gap), 0.16, 0.4)


def coin_pour(rng: Rng, seconds: float, coins: int) -> Signal:
    """A payout, which thins as the hopper runs down."""
    layers: list[Layer] = []
    for index in range(coins):
        start = seconds * ((index + rng.uniform(0, 0.8)) / coins) ** 1.35
        drop = coin(rng, rng.uniform(2900, 4700), 3, rng.uniform(0.04, 0.09))
        layers.append((start, rng.uniform(0.45, 1), drop))
    return mix(*layers)


def ticket(rng: Rng) -> Signal:
    """A sprocket feeds out a strip of card, which is then torn off."""
    teeth = [
        (0.042 * tooth, rng.uniform(0.6, 1), wood(rng, 640 if tooth % 2 else 520, 0.035))
        for tooth in range(8)
    ]
    tear = [(0.38 + 0.009 * hole, 0.35, burst(rng, 0.03, 1800, 7000)) for hole in range(9)]
    return in_room(mix(*teeth, (0, 0.14, slide(rng, 0.34, 900, 5000)), *tear), 0.15)
