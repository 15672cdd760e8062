"""The slot's own sounds: wood, a reception bell, a curtain and toots on the organ."""

from functools import partial

from tools.sound import drums
from tools.sound.catalogue import Effect
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.fruit.organ import CALLIOPE, GLOCKENSPIEL, TROMBONE, VIOLINS, snare
from tools.sound.materials import bell, slide, steel, thump, wood
from tools.sound.reverb import in_room
from tools.sound.score import frequency, pitch
from tools.sound.tracker import phrase


def number_step(rng: Rng) -> Signal:
    """A temple block. The game raises its pitch with the number, so a stop can be timed by ear."""
    return in_room(wood(rng, 700, 0.07), 0.1, 0.25)


def number_stop(rng: Rng) -> Signal:
    latch = steel(rng, "number latch", 1400, 7000, 0.06)
    return in_room(mix((0, 0.7, latch), (0, 0.8, wood(rng, 310, 0.1))), 0.15)


def top_number(rng: Rng) -> Signal:
    return in_room(bell(rng, frequency(pitch("C6")), 0.7), 0.15)


def picture_stop(rng: Rng, note: str, knock: float) -> Signal:
    landing = mix(
        (0, 0.6, thump(knock / 2, 0.16)),
        (0, 1, wood(rng, knock, 0.16)),
        (0.01, 0.4, phrase(CALLIOPE, note, 0.13)),
    )
    return in_room(landing, 0.2)


def arm(rng: Rng) -> Signal:
    return in_room(
        mix((0, 0.6, wood(rng, 420, 0.06)), (0, 1, phrase(GLOCKENSPIEL, "F5 C6", 0.06))), 0.2
    )


def curtain(rng: Rng) -> Signal:
    """Cloth, and rings that run along a rail."""
    rings = [
        (rng.uniform(0, 0.4), 0.09, steel(rng, "ring", 2500, 8000, 0.05, 8)) for _ in range(16)
    ]
    return in_room(mix((0, 1, slide(rng, 0.55, 500, 3200)), *rings), 0.2)


def roll_up(rng: Rng) -> Signal:
    """A drum roll into the organ's ta-da."""
    roll = [(0.04 * beat, 0.1 + 0.03 * beat, snare(rng)) for beat in range(9)]
    return in_room(
        mix(
            *roll,
            (0.38, 0.8, phrase(VIOLINS, "E5+G5+C6 F5+A5+C6:4", 0.12, gate=0.8)),
            (0.38, 0.6, phrase(TROMBONE, "C3 F2:4", 0.12, gate=0.8)),
            (0.5, 0.35, drums.crash(rng)),
        ),
        0.25,
    )


def flourish(rng: Rng, tune: str, bass: str) -> Signal:
    return in_room(
        mix(
            (0, 0.8, phrase(CALLIOPE, tune, 0.08)),
            (0, 0.4, phrase(GLOCKENSPIEL, tune, 0.08)),
            (0, 0.55, phrase(TROMBONE, bass, 0.08)),
            (0, 0.2, snare(rng)),
        ),
        0.25,
    )


def out_of_wind(rng: Rng, tune: str, step: float) -> Signal:
    return in_room(mix((0, 1, phrase(CALLIOPE, tune, step)), (0, 0.2, wood(rng, 180, 0.1))), 0.25)


_TRIPLE = "C5 F5 A5 C6:2 A5 C6:2 D6 E6 A5+C6+F6:7"
EFFECTS = {
    "number_step": Effect(number_step, -30, 0.09),
    "number_stop": Effect(number_stop, -26, 0.2),
    "top_number": Effect(top_number, -22, 0.6),
    "stop_1": Effect(partial(picture_stop, note="F4", knock=150), -22, 0.3),
    "stop_2": Effect(partial(picture_stop, note="A4", knock=180), -22, 0.3),
    "stop_3": Effect(partial(picture_stop, note="C5", knock=215), -22, 0.3),
    "arm": Effect(arm, -23, 0.5),
    "curtain": Effect(curtain, -28, 0.6),
    "roll_up": Effect(roll_up, -18, 1.4),
    "refund": Effect(partial(flourish, tune="A5 C6:3", bass="- F3:2"), -21, 0.6),
    "prize": Effect(partial(flourish, tune="C5 F5 A5 F5+C6:5", bass="C3:2 - F2:5"), -18, 1.0),
    "triple": Effect(partial(flourish, tune=_TRIPLE, bass="F2:2 - A2:2 - C3:3 - F2:7"), -16, 1.7),
    "no_prize": Effect(partial(out_of_wind, tune="C5 B4 Bb4:3", step=0.13), -25, 0.8),
}
