"""The minigames: soft fruit, wicker and wood, under a glockenspiel and a showman's whistle."""

import numpy as np

from tools.sound.catalogue import Effect
from tools.sound.dsp import Layer, Rng, Signal, clock, decay, faded, mix, noise, phase_of, ramp
from tools.sound.materials import bell, burst, steel, thump, wood
from tools.sound.reverb import in_room
from tools.sound.score import frequency, pitch


def _bubble(start: float, end: float, seconds: float) -> Signal:
    time = clock(seconds)
    tone: Signal = np.sin(phase_of(start * (end / start) ** (time / seconds)))
    return faded(tone * ramp(time, 0.003) * decay(time, 1.5 * seconds), 0.01)


def _chimes(rng: Rng, notes: str, gap: float, ring: float) -> Signal:
    bars = (bell(rng, frequency(pitch(note)), ring, 0.45) for note in notes.split())
    return mix(*((gap * place, 1, bar) for place, bar in enumerate(bars)))


def _whistle(rng: Rng, hertz: Signal, trill: float) -> Signal:
    """A pipe with breath in it. `trill` is how much the pea rattles."""
    time = np.arange(len(hertz)) / len(clock(1))
    pea = np.sin(2 * np.pi * 31 * time)
    phase = phase_of(hertz * (1 + 0.025 * trill * pea))
    breath = noise(rng, time[-1] + 0.01, 1200, 4500)[: len(time)]
    tone = (np.sin(phase) + 0.15 * np.sin(2 * phase) + 0.06 * breath) * (1 + 0.4 * trill * pea)
    return faded(tone * ramp(time, 0.015), 0.06)


def pop(rng: Rng) -> Signal:
    return in_room(_bubble(330, 820, 0.07), 0.08, 0.2)


def bump(rng: Rng) -> Signal:
    return in_room(mix((0, 1, wood(rng, 390, 0.07)), (0, 0.6, thump(170, 0.07))), 0.08, 0.2)


def splat(rng: Rng) -> Signal:
    """The skin gives, and drops of juice land after it."""
    layers: list[Layer] = [(0, 0.8, burst(rng, 0.14, 450, 3400)), (0, 0.8, _bubble(520, 130, 0.09))]
    for _ in range(7):
        hertz = rng.uniform(600, 1700)
        layers.append((rng.uniform(0.02, 0.16), 0.2, _bubble(hertz, hertz * 1.6, 0.025)))
    return in_room(mix(*layers), 0.08, 0.2)


def basket(rng: Rng) -> Signal:
    """A soft landing, and the wicker creaks."""
    creaks = (
        (0.012 * twig**1.2, 0.3 / (1 + twig / 3), burst(rng, 0.02, 1500, 5500)) for twig in range(7)
    )
    return in_room(
        mix((0, 1, thump(135, 0.13)), (0, 0.5, wood(rng, 240, 0.07)), *creaks), 0.08, 0.2
    )


def push(rng: Rng) -> Signal:
    return mix((0, 1, _bubble(210, 540, 0.13)), (0, 0.3, burst(rng, 0.1, 700, 2600)))


def whoosh(rng: Rng) -> Signal:
    air = noise(rng, 0.2, 500, 2400)
    swell: Signal = np.sin(np.pi * np.linspace(0, 1, len(air)) ** 0.6) ** 2
    return air * swell


def knock(rng: Rng) -> Signal:
    """A wooden ball on a hollow shell."""
    shell = (0, 1, wood(rng, 620, 0.1)), (0, 0.7, _bubble(470, 400, 0.08))
    return in_room(mix(*shell, (0, 0.6, thump(150, 0.08))), 0.1, 0.25)


def smash(rng: Rng) -> Signal:
    """China breaks, and its pieces land."""
    layers: list[Layer] = [(0, 1, burst(rng, 0.12, 900, 8000)), (0, 0.7, thump(110, 0.14))]
    for piece in range(8):
        chip = steel(rng, f"china {piece % 3}", 2400, 7500, 0.06, 6)
        layers.append((0.035 * piece + rng.uniform(0, 0.02), 0.6 / (1 + piece / 3), chip))
    return in_room(mix(*layers), 0.1, 0.25)


def clink(rng: Rng) -> Signal:
    return in_room(mix((0, 0.7, bell(rng, 1760, 0.14)), (0, 1, wood(rng, 820, 0.05))), 0.08, 0.2)


def ringer(rng: Rng) -> Signal:
    """A ring rattles down a bottle's neck, faster as it settles."""
    taps = ((0.26 * (1 - 0.68**tap), 0.8**tap, bell(rng, 1568, 0.12)) for tap in range(7))
    return in_room(mix(*taps), 0.1, 0.25)


def coin(rng: Rng) -> Signal:
    taps = (
        (at, level, steel(rng, "token", 2600, 7800, 0.1, 7)) for at, level in ((0, 1), (0.05, 0.4))
    )
    return in_room(mix(*taps), 0.08, 0.2)


def gain(rng: Rng) -> Signal:
    return in_room(
        mix((0, 1, _chimes(rng, "C5", 0, 0.55)), (0.05, 0.45, _chimes(rng, "C6", 0, 0.45))),
        0.12,
        0.3,
    )


def wrong(rng: Rng) -> Signal:
    """A bulb horn that runs out of air."""
    time = clock(0.24)
    phase = phase_of(196 * (1 - 0.9 * time))
    reed = sum(np.sin(harmonic * phase) / harmonic**0.8 for harmonic in range(1, 9))
    return in_room(faded(reed * ramp(time, 0.012), 0.12), 0.1, 0.25)


def warning(rng: Rng) -> Signal:
    return mix((0, 1, wood(rng, 1320, 0.06)), (0, 0.5, _bubble(1568, 1568, 0.06)))


def target(rng: Rng) -> Signal:
    return in_room(_chimes(rng, "G6 E6 C7", 0.07, 0.45), 0.12, 0.3)


def phase(rng: Rng) -> Signal:
    """A swanee whistle, up and up again."""
    time = clock(0.6)
    glide = 523 * 2 ** np.interp(time, (0, 0.2, 0.28, 0.52), (0, 0.8, 0.4, 1.58))
    return in_room(_whistle(rng, glide, 0), 0.14, 0.3)


def prize(rng: Rng) -> Signal:
    return in_room(_chimes(rng, "C5 E5 G5 C6 E6 G6", 0.055, 0.6), 0.14, 0.3)


def count(rng: Rng) -> Signal:
    return in_room(
        mix((0, 1, _chimes(rng, "G5", 0, 0.3)), (0, 0.6, wood(rng, 392, 0.08))), 0.1, 0.25
    )


def go(rng: Rng) -> Signal:
    return in_room(_whistle(rng, np.full_like(clock(0.34), 2093), 1), 0.14, 0.3)


def time_up(rng: Rng) -> Signal:
    """A ringside bell, struck three times."""
    return in_room(mix(*((0.13 * blow, 1, bell(rng, 1047, 0.9)) for blow in range(3))), 0.16, 0.35)


EFFECTS = {
    "field_pop": Effect(pop, -35, 0.14),
    "field_bump": Effect(bump, -30, 0.14),
    "field_splat": Effect(splat, -26, 0.26),
    "field_basket": Effect(basket, -26, 0.22),
    "field_push": Effect(push, -27, 0.16),
    "field_whoosh": Effect(whoosh, -30, 0.2),
    "field_knock": Effect(knock, -24, 0.18),
    "field_smash": Effect(smash, -24, 0.42),
    "field_clink": Effect(clink, -29, 0.16),
    "field_ringer": Effect(ringer, -25, 0.38),
    "field_coin": Effect(coin, -30, 0.18),
    "field_gain": Effect(gain, -23, 0.42),
    "field_wrong": Effect(wrong, -24, 0.3),
    "field_warning": Effect(warning, -30, 0.09),
    "field_target": Effect(target, -23, 0.5),
    "field_phase": Effect(phase, -22, 0.7),
    "field_prize": Effect(prize, -20, 0.75),
    "field_count": Effect(count, -24, 0.28),
    "field_go": Effect(go, -23, 0.45),
    "field_time": Effect(time_up, -20, 1.0),
}
