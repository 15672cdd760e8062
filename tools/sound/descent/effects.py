"""Tricks, charms, the lift and the Collector. Pitched ones keep to the key of the music."""

from tools.sound import drums
from tools.sound.descent.blues import organ
from tools.sound.dsp import Layer, Rng, Signal, mix
from tools.sound.instruments import Instrument, open_brass, upright_bass, vibraphone
from tools.sound.materials import bell, coin, slide, spring, steel, thump, wood
from tools.sound.mechanism import coin_pour
from tools.sound.reverb import in_room
from tools.sound.score import frequency, pitch, pitches


def _chord(rng: Rng, instrument: Instrument, notes: str, seconds: float) -> Signal:
    voices = [instrument(rng, frequency(midi), seconds, 0.9) for midi in pitches(notes)]
    return mix(*[(0, len(voices) ** -0.5, voice) for voice in voices])


def _bell(rng: Rng, note: str, ring: float, hardness: float = 1) -> Signal:
    return bell(rng, frequency(pitch(note)), ring, hardness)


def _run(rng: Rng, notes: str, gap: float) -> Signal:
    return mix(*[(at * gap, 1, _bell(rng, note, 1.1)) for at, note in enumerate(notes.split())])


def _pawl(rng: Rng) -> Signal:
    return steel(rng, "pawl", 900, 6500, 0.05)


def nudge(rng: Rng) -> Signal:
    """A pawl lifts, and the reel drops into the next notch."""
    notch = mix((0, 0.8, wood(rng, 190, 0.1)), (0, 0.6, thump(95, 0.12)), (0, 0.5, _pawl(rng)))
    return in_room(mix((0, 0.6, _pawl(rng)), (0.09, 1, notch)), 0.15)


def roll(rng: Rng) -> Signal:
    clicks = [(0.035 * at * (1 + 0.05 * at), 0.6, _pawl(rng)) for at in range(8)]
    rail = slide(rng, 0.4, 500, 3500)
    return in_room(mix(*clicks, (0, 0.3, rail), (0.4, 1, wood(rng, 170, 0.12))), 0.15)


def hold(rng: Rng) -> Signal:
    return mix((0, 1, steel(rng, "latch", 600, 5000, 0.08)), (0.03, 0.7, wood(rng, 260, 0.06)))


def charm(rng: Rng) -> Signal:
    """D5, as it is played higher for each charm in turn."""
    ping = mix((0, 1, _chord(rng, vibraphone, "D5", 0.2)), (0, 0.3, _bell(rng, "D6", 0.4)))
    return in_room(mix((0, 1, ping), (0, 0.25, wood(rng, 420, 0.04))), 0.2)


def multiply(rng: Rng) -> Signal:
    blow = mix(
        (0, 0.8, thump(73, 0.25)),
        (0, 0.7, _chord(rng, open_brass, "D4 A4", 0.12)),
        (0.03, 0.6, _run(rng, "A5 D6", 0.05)),
    )
    return in_room(blow, 0.25)


def curse(rng: Rng) -> Signal:
    return in_room(
        mix((0, 1, _chord(rng, organ, "D3 Ab3", 0.15)), (0, 1, spring(rng, 70, 0.4))), 0.2
    )


def sell(rng: Rng) -> Signal:
    return mix((0, 0.7, wood(rng, 200, 0.1)), (0.06, 1, coin(rng, 3136, 4)))


def heartbeat(_rng: Rng) -> Signal:
    return mix((0, 1, thump(66, 0.22)), (0.21, 0.7, thump(58, 0.24)))


def paid(rng: Rng) -> Signal:
    """Coins down a chute, and a stamp on the receipt."""
    stamp = mix((0, 1, thump(70, 0.3)), (0, 0.8, wood(rng, 150, 0.15)), (0, 0.5, _pawl(rng)))
    layers = (0, 0.5, _pawl(rng)), (0, 0.9, coin_pour(rng, 0.6, 14)), (0.7, 1, stamp)
    return in_room(mix(*layers, (0.74, 0.5, _run(rng, "A5 D6", 0.07))), 0.25, 0.8)


def lift(rng: Rng) -> Signal:
    """A gate slams, the chain runs out, and the cage lands."""
    links: list[Layer] = [
        (0.2 + 0.06 * at, rng.uniform(0.12, 0.3), steel(rng, "chain", 500, 5000, 0.07))
        for at in range(20)
    ]
    gate, shaft = steel(rng, "gate", 220, 4200, 0.4, 30), slide(rng, 1.5, 70, 420)
    landing = mix((0, 1, thump(52, 0.4)), (0, 0.5, steel(rng, "cage", 160, 2500, 0.35)))
    return in_room(mix((0, 0.8, gate), (0.1, 0.7, shaft), *links, (1.4, 1, landing)), 0.3, 1.0)


def toll(rng: Rng) -> Signal:
    return in_room(mix((0, 1, _bell(rng, "D3", 3.0, 0.9)), (0, 0.4, thump(73, 0.4))), 0.4, 1.3)


def collected(rng: Rng) -> Signal:
    """Three knocks, and the organ."""
    knocks: list[Layer] = [
        (0.33 * at, 0.9, mix((0, 1, wood(rng, 105, 0.22)), (0, 0.7, thump(60, 0.2))))
        for at in range(3)
    ]
    doom = mix(
        (0, 0.4, _chord(rng, organ, "D2 D3 Ab3 C#4 F4", 0.7)),
        (0.75, 0.45, _chord(rng, organ, "D2 A2 D3 F3 A3", 1.3)),
        (0, 0.7, _bell(rng, "D3", 3.0, 0.8)),
        (0, 0.2, drums.crash(rng)),
        (0.75, 0.8, thump(49, 0.7)),
    )
    return in_room(mix(*knocks, (1.15, 1, doom)), 0.35, 1.3)


def daylight(rng: Rng) -> Signal:
    """The lock breaks, and the blues turns to the major at last."""
    steps = (("Bb1", "Bb3 D4 F4", 0.45), ("C2", "C4 E4 G4", 0.45), ("D2", "A3 D4 F#4 A4 D5", 1.9))
    layers: list[Layer] = [
        (0, 0.8, steel(rng, "lock", 300, 5200, 0.4, 30)),
        (0, 0.8, thump(58, 0.4)),
    ]
    for at, (bass, horns, seconds) in enumerate(steps):
        start = 0.3 + 0.5 * at
        layers.append((start, 0.7, _chord(rng, open_brass, horns, seconds)))
        layers.append((start, 0.2, _chord(rng, organ, horns, seconds)))
        layers.append((start, 0.6, _chord(rng, upright_bass, bass, seconds)))
    bells = _run(rng, "D5 F#5 A5 D6 F#6 A6 D6 F#6 A6", 0.13)
    return in_room(mix(*layers, (1.3, 0.3, drums.crash(rng)), (1.3, 0.35, bells)), 0.3, 1.2)


def unlock(rng: Rng) -> Signal:
    return in_room(mix((0, 0.8, hold(rng)), (0.1, 0.7, _run(rng, "F5 A5 D6", 0.08))), 0.25)
