"""Menus and the store: Bakelite switches, a cash register and a wooden shelf."""

import numpy as np

from tools.sound.dsp import Layer, Rng, Signal, clock, faded, hump, lowpass, mix, noise, ramp
from tools.sound.instruments import electric_piano, vibraphone
from tools.sound.materials import bell, burst, coin, slide, steel, thump, wood
from tools.sound.reverb import in_room
from tools.sound.score import frequency, pitch


def _switch(rng: Rng, hertz: float) -> Signal:
    contact = steel(rng, "switch", 1800, 7500, 0.025, 10)
    return mix((0, 1, wood(rng, hertz, 0.08)), (0, 0.5, contact))


def _chime(rng: Rng, note: str, seconds: float) -> Signal:
    return vibraphone(rng, frequency(pitch(note)), seconds, 0.7)


def ui_move(rng: Rng) -> Signal:
    return in_room(mix((0, 1, wood(rng, 880, 0.07)), (0, 0.2, _switch(rng, 440))), 0.1, 0.25)


def ui_press(rng: Rng) -> Signal:
    """A switch going down, over a rising fourth."""
    press = mix(
        (0, 1, _switch(rng, 440)),
        (0, 0.22, _chime(rng, "A4", 0.03)),
        (0.05, 0.5, _switch(rng, 587)),
        (0.05, 0.3, _chime(rng, "D5", 0.06)),
    )
    return in_room(press, 0.14, 0.35)


def ui_back(rng: Rng) -> Signal:
    """The same switch let go, over a falling fifth."""
    release = mix(
        (0, 0.7, _switch(rng, 440)),
        (0, 0.22, _chime(rng, "A4", 0.03)),
        (0.06, 0.6, _switch(rng, 294)),
        (0.06, 0.3, _chime(rng, "D4", 0.06)),
    )
    return in_room(release, 0.14, 0.35)


def whoosh(rng: Rng) -> Signal:
    """Moving air: a resonance that climbs and sinks across a bank of noise bands."""
    seconds = 0.62
    time = clock(seconds)
    swell = faded(ramp(time, 0.2) ** 0.5, 0.42)
    centre = 200 + 800 * swell**2
    air = np.zeros_like(time)
    for hertz in np.geomspace(140, 5000, 12):
        air += noise(rng, seconds, hertz / 1.15, hertz * 1.15) * hump(centre, hertz, 0.75)
    return in_room(lowpass(air, 2200) * swell, 0.2)


def purchase(rng: Rng) -> Signal:
    """Key, gears, bell, and a drawer of change that rolls out to its stop."""
    register = mix(
        (0, 0.7, wood(rng, 260, 0.09)),
        (0, 0.6, steel(rng, "register key", 700, 6500, 0.08)),
        (0.035, 0.35, steel(rng, "register gear", 1200, 7000, 0.04)),
        (0.062, 0.4, steel(rng, "register gear", 1200, 7000, 0.04)),
        (0.1, 0.8, bell(rng, frequency(pitch("D7")), 1.9)),
        (0.1, 0.3, bell(rng, frequency(pitch("A6")), 1.6)),
        (0.11, 0.22, slide(rng, 0.22, 400, 3500)),
        (0.3, 0.6, wood(rng, 165, 0.14)),
        (0.305, 0.3, coin(rng, 3500, 4)),
        (0.33, 0.22, coin(rng, 4300, 4)),
    )
    return in_room(register, 0.2)


def refusal(rng: Rng) -> Signal:
    """A bolt that will not give, tried twice, over two low notes a semitone apart."""
    layers: list[Layer] = []
    for start, note, held in ((0.0, "Bb2", 0.06), (0.125, "A2", 0.13)):
        hertz = frequency(pitch(note))
        layers += [
            (start, 0.8, wood(rng, 1.5 * hertz, 0.09)),
            (start, 0.4, steel(rng, "bolt", 420, 2800, 0.06)),
            (start, 0.55, electric_piano(rng, hertz, held, 1.2)),
        ]
    return in_room(mix(*layers), 0.15, 0.4)


def restock(rng: Rng) -> Signal:
    """A slatted shutter runs up, and new goods are set on the shelf."""
    layers: list[Layer] = [(0, 0.25, slide(rng, 0.3, 500, 4000))]
    for slat in range(9):
        layers.append((0.04 * slat**0.88, rng.uniform(0.3, 0.5), wood(rng, 430 + 22 * slat, 0.04)))
    for start, note in ((0.32, "D5"), (0.42, "F5"), (0.51, "A5")):
        layers.append((start, 0.8, wood(rng, frequency(pitch(note)) / 3, 0.1)))
        layers.append((start, 0.2, bell(rng, frequency(pitch(note)), 0.5, 0.5)))
    return in_room(mix(*layers), 0.2)


def effect_end(rng: Rng) -> Signal:
    """A relay drops out, and a lamp fizzles under three falling notes."""
    fizzle = mix(
        (0, 0.5, _switch(rng, 350)),
        (0, 0.25, thump(110, 0.08)),
        (0.01, 0.07, burst(rng, 0.6, 3000, 8000)),
        (0.01, 0.5, _chime(rng, "A5", 0.1)),
        (0.12, 0.42, _chime(rng, "F5", 0.1)),
        (0.25, 0.36, _chime(rng, "D5", 0.25)),
    )
    return in_room(fizzle, 0.25)
