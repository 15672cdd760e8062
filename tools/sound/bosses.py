"""Each boss's call, named after its figure, and the stings of a fight. They are in D minor."""

import numpy as np

from tools.sound import drums
from tools.sound.catalogue import Effect
from tools.sound.descent.blues import organ
from tools.sound.dsp import Layer, Rng, Signal, clock, faded, mix, noise, normalised, phase_of, ramp
from tools.sound.instruments import Instrument, muted_trumpet, open_brass, upright_bass, vibraphone
from tools.sound.materials import bell, burst, coin, slide, spring, steel, thump, wood
from tools.sound.reverb import in_room
from tools.sound.score import frequency, pitches

_CALL_SECONDS = 0.55


def _notes(rng: Rng, instrument: Instrument, notes: str, gap: float, seconds: float) -> Signal:
    """With no `gap`, a chord."""
    played = (instrument(rng, frequency(midi), seconds, 0.9) for midi in pitches(notes))
    return normalised(mix(*[(at * gap, 1, note) for at, note in enumerate(played)]))


def _glide(start: float, end: float, seconds: float, warble: float) -> Signal:
    time = clock(seconds)
    hertz = np.geomspace(start, end, len(time)) * (1 + 0.08 * np.sin(2 * np.pi * warble * time))
    return faded(np.sin(phase_of(hertz)) * ramp(time, 0.004), seconds / 2)


def welder(rng: Rng) -> Signal:
    """A visor drops, and an arc strikes."""
    buzz = np.abs(np.sin(2 * np.pi * 73.4 * clock(0.42))) ** 6
    arc = faded(normalised(noise(rng, 0.42, 900, 8000) * (0.2 + buzz)), 0.12)
    return mix((0, 0.9, steel(rng, "visor", 300, 3000, 0.14)), (0.1, 1, arc))


def gravedigger(rng: Rng) -> Signal:
    spade = mix((0, 0.7, steel(rng, "spade", 400, 2600, 0.1)), (0, 1, slide(rng, 0.2, 250, 2400)))
    return mix((0, 1, spade), (0.24, 0.9, thump(55, 0.2)), (0.24, 0.5, bell(rng, 293.7, 0.4, 0.5)))


def kidnapper(rng: Rng) -> Signal:
    """Tiptoes, and a sack."""
    steps = _notes(rng, upright_bass, "D3 F3 Ab3", 0.09, 0.07)
    return mix((0, 1, steps), (0.28, 0.7, slide(rng, 0.18, 500, 4000)), (0.4, 0.7, thump(90, 0.1)))


def bailiff(rng: Rng) -> Signal:
    blows = [mix((0, 1, wood(rng, 210, 0.12)), (0, 0.7, thump(73, 0.12))) for _ in range(3)]
    return in_room(mix(*[(0.15 * at, 0.7 + 0.15 * at, one) for at, one in enumerate(blows)]), 0.25)


def censor(rng: Rng) -> Signal:
    snip = mix(
        (0, 0.6, slide(rng, 0.07, 2500, 8000)), (0.06, 1, steel(rng, "shears", 1800, 8000, 0.05))
    )
    return mix((0, 1, snip), (0.13, 1, snip), (0.27, 0.3, _glide(1174.7, 1174.7, 0.24, 0)))


def assessor(rng: Rng) -> Signal:
    """An adding machine."""
    keys: list[Layer] = [(0.05 * at, 0.7, steel(rng, "key", 700, 5000, 0.04)) for at in range(5)]
    return mix(*keys, (0.26, 0.6, wood(rng, 180, 0.06)), (0.27, 0.8, bell(rng, 1760, 0.35)))


def clockmaker(rng: Rng) -> Signal:
    """A cuckoo clock."""
    ticks: list[Layer] = [(0.07 * at, 0.8, wood(rng, (900, 700)[at % 2], 0.03)) for at in range(3)]
    cuckoo = mix((0, 1, _glide(698.5, 698.5, 0.13, 0)), (0.15, 1, _glide(587.3, 587.3, 0.18, 0)))
    return mix(*ticks, (0.2, 0.5, cuckoo), (0.2, 0.2, spring(rng, 147, 0.2)))


def leech(rng: Rng) -> Signal:
    gulps: list[Layer] = [(0.11 * at, 0.8, _glide(130 + 30 * at, 520, 0.11, 45)) for at in range(4)]
    return mix(*gulps, (0, 0.3, slide(rng, 0.48, 600, 2200)))


def card_sharp(rng: Rng) -> Signal:
    cards: list[Layer] = [(0.02 * at, 0.7, burst(rng, 0.02, 1200, 7000)) for at in range(13)]
    return mix(*cards, (0.26, 0.7, _notes(rng, muted_trumpet, "Ab4 A4", 0.08, 0.1)))


def rat_king(rng: Rng) -> Signal:
    feet: list[Layer] = [(0.04 * at, 0.4, wood(rng, 600, 0.02)) for at in range(11)]
    squeaks = [(0.02, 2300), (0.15, 2900), (0.24, 2000), (0.36, 2600)]
    return mix(*feet, *[(at, 0.5, _glide(low, 1.3 * low, 0.1, 60)) for at, low in squeaks])


def lamplighter(rng: Rng) -> Signal:
    falling = _notes(rng, vibraphone, "D5 A4 Eb4", 0.09, 0.1)
    return mix((0, 0.7, falling), (0.22, 1, slide(rng, 0.28, 200, 1400)))


def usurer(rng: Rng) -> Signal:
    """Coins, each sooner than the last."""
    starts = (0, 0.14, 0.23, 0.29, 0.33)
    return mix(*[(start, 0.8, coin(rng, 2349 * 1.12**at, 1)) for at, start in enumerate(starts)])


def hooded(rng: Rng) -> Signal:
    return mix(
        (0, 1, _notes(rng, organ, "D3 Eb3 A3", 0, 0.36)), (0, 0.5, slide(rng, 0.45, 200, 900))
    )


def collector(rng: Rng) -> Signal:
    """A clockwork laugh."""
    laugh = _notes(rng, open_brass, "A3 Ab3 F3 D3", 0.11, 0.08)
    jaw: list[Layer] = [(0.11 * at, 0.4, steel(rng, "jaw", 500, 4000, 0.05)) for at in range(4)]
    return in_room(mix((0, 1, laugh), *jaw), 0.25)


def answered(rng: Rng) -> Signal:
    """A parry."""
    blade = steel(rng, "parry", 900, 7000, 0.25)
    return in_room(
        mix((0, 0.8, blade), (0.04, 1, _notes(rng, open_brass, "A4 D5", 0.1, 0.16))), 0.2
    )


def phase(rng: Rng) -> Signal:
    """Porcelain breaks, over the organ."""
    shards: list[Layer] = [
        (0.035 * at, 0.4 * 0.85**at, steel(rng, f"shard {at}", 2000, 9000, 0.1)) for at in range(7)
    ]
    chord = _notes(rng, organ, "D2 D3 Ab3 D4 F4", 0, 1.0)
    blow = mix((0, 0.9, thump(49, 0.5)), (0, 0.25, drums.crash(rng)))
    return in_room(mix(*shards, (0, 1, blow), (0.08, 0.9, chord)), 0.3, 1.1)


_CALLS = (
    *(welder, gravedigger, kidnapper, bailiff, censor, assessor, clockmaker),
    *(leech, card_sharp, rat_king, lamplighter, usurer, hooded, collector),
)
EFFECTS = {
    **{call.__name__: Effect(call, -22, _CALL_SECONDS) for call in _CALLS},
    "answered": Effect(answered, -20, 0.5),
    "phase": Effect(phase, -18, 1.5),
}
