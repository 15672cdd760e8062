"""Brick Heroes: three 8-bit tunes in C major, chip effects, and the click of plastic."""

from collections.abc import Callable
from dataclasses import replace

from tools.sound.catalogue import Effect, Loop
from tools.sound.chip import BASS, LEAD, NOISE, PLUCK, SQUARE, Voice
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.materials import wood
from tools.sound.tracker import beat, phrase, song, steps_in, with_echo

INTRO_QUAVER = 30 / 144
INTRO_TUNE = """
    G4 C5 E5 G5:2 E5 G5 A5 | G5:3 E5 C5:2 - C5 | A4 C5 F5 A5:2 F5 A5 C6 | B5:3 A5 G5:2 - G5 |
    C6:2 B5 A5:2 E5 A5 B5 | C6:2 A5 F5:2 A5 G5 F5 | E5 G5 - E5 D5 F5 - D5 | C5:2 E5 C5:3 -:2 |
    A5:3 A5 A5 G5 F5 A5 | G5:3 D5 B4:2 D5:2 | G5:3 G5 G5 F5 E5 G5 | A5:3 E5 C5:2 E5:2 |
    F5 E5 F5 A5:2 F5 D5:2 | F#5 E5 F#5 A5:2 C6 A5:2 | B5:2 G5 D6:2 B5 G5:2 | F5 E5 D5 B4 G4:4
"""
# A chord for each half bar.
INTRO_CHORDS = "C C C C F F G G Am Am F F C G C C F F G G Em Em Am Am Dm Dm D D G G G G"

OUTRO_QUAVER = 30 / 84
OUTRO_TUNE = """
    E5:3 C5 A4:2 B4 C5 | A4:3 C5 F5:4 | E5:3 D5 C5:2 G4:2 | B4:2 C5 D5:5 |
    C5:3 E5 A5:2 G5 E5 | F5:3 D5 A4:4 | G4 C5 E5:2 D5:3 B4 | C5:8
"""
OUTRO_CHORDS = "Am Am F F C C G G Am Am Dm Dm C G C C"

# The bass's root and fifth, and the notes that the chord's voice runs through.
CHORDS = {
    "C": ("C3", "G2", "E4 G4 C5"),
    "D": ("D3", "A2", "D4 F#4 A4"),
    "Dm": ("D3", "A2", "D4 F4 A4"),
    "Em": ("E3", "B2", "E4 G4 B4"),
    "F": ("F2", "C3", "C4 F4 A4"),
    "G": ("G2", "D3", "D4 G4 B4"),
    "Am": ("A2", "E3", "C4 E4 A4"),
}


def _accompany(chords: str, figure: str) -> str:
    """`figure` is half a bar, written with {root}, {fifth}, {chord} and its notes {0} to {2}."""
    bars = []
    for root, fifth, notes in map(CHORDS.__getitem__, chords.split()):
        chord = notes.replace(" ", "+")
        bars.append(figure.format(*notes.split(), root=root, fifth=fifth, chord=chord))
    return " ".join(bars)


def intro() -> Signal:
    step = INTRO_QUAVER
    tune = phrase(LEAD, INTRO_TUNE, step)
    bass = _accompany(INTRO_CHORDS, "{root} {root} {fifth} {root}")
    stabs = phrase(PLUCK, _accompany(INTRO_CHORDS, "- {chord} - {chord}"), step)
    groove, fill = "k h s h k k s h ", "k h s h s s:0.5 s:0.5 s s "
    return song(
        step * steps_in(INTRO_TUNE),
        (0.5, -0.1, tune),
        (0.12, 0.7, mix((3 * step, 1, tune))),
        (0.32, 0.4, with_echo(stabs, 0.75 * step, 0.5)),
        (0.9, 0, phrase(replace(BASS, ring=0.7, sustain=0.45), bass, step, gate=0.98)),
        (0.55, -0.2, beat(2 * ("c:0 " + 7 * groove + fill), step)),
    )


def outro() -> Signal:
    step = OUTRO_QUAVER
    tune = phrase(replace(SQUARE, ring=2.5, vibrato=0.3), OUTRO_TUNE, step, gate=0.97)
    ripple = phrase(replace(PLUCK, ring=1), _accompany(OUTRO_CHORDS, "{0} {1} {2} {1}"), step)
    return song(
        step * steps_in(OUTRO_TUNE),
        (0.6, -0.1, tune),
        (0.18, 0.7, mix((1.5 * step, 1, tune))),
        (0.25, 0.3, with_echo(ripple, step / 2)),
        (0.6, 0, phrase(BASS, _accompany(OUTRO_CHORDS, "{root}:3 {fifth}"), step, gate=0.97)),
    )


def victory(_: Rng) -> Signal:
    step = 0.085
    return mix(
        (0, 0.6, phrase(LEAD, "C5 E5 G5 C6:2 G5 A5 C6 F6:2 D6 B5 D6 G6:2 - E6 G6 C7:7", step)),
        (0, 0.3, phrase(SQUARE, "G4 C5 E5 G5:2 E5 F5 A5 C6:2 B5 G5 B5 D6:2 - C6 E6 G6:7", step)),
        (0, 0.8, phrase(BASS, "C3:3 C3:3 F3:2 F3:2 G3:3 G2:3 C3:2 C3:7", step)),
        (0, 0.5, beat("k:3 s:3 k:2 s:2 k s s k:3 s s k+c", step)),
    )


def _click(rng: Rng, hertz: float) -> Signal:
    """One brick pressed onto another: the studs catch, then seat."""
    return mix((0, 0.5, wood(rng, 1.7 * hertz, 0.025)), (0.014, 1, wood(rng, hertz, 0.05)))


def stop(rng: Rng) -> Signal:
    return mix((0, 1, _click(rng, 950)), (0, 0.5, replace(BASS, slide=-14).play(0.07, 55)))


def nudge(rng: Rng) -> Signal:
    return mix((0, 0.25, replace(PLUCK, slide=7).play(0.08, 67)), (0.08, 1, _click(rng, 1200)))


def start(_: Rng) -> Signal:
    whirl = replace(SQUARE, slide=24, sustain=0.6).play(0.4, 48, 55)
    return mix((0, 0.6, whirl), (0, 0.3, replace(NOISE, ring=1, slide=24).play(0.4, 70)))


def tumble(rng: Rng) -> Signal:
    """A model that falls to bits."""
    bricks = [(0.5 * rng.rand() ** 2, rng.uniform(0.3, 1)) for _ in range(22)]
    clatter = [(at, gain * (1 - at), _click(rng, rng.uniform(800, 2200))) for at, gain in bricks]
    return mix((0, 0.35, replace(SQUARE, slide=-24).play(0.7, 67)), *clatter)


def shutter(rng: Rng) -> Signal:
    """Slats that rattle down, and land."""
    slats = [(0.03 * slat, 0.4, _click(rng, 1900 - 120 * slat)) for slat in range(6)]
    return mix(*slats, (0.2, 1, _click(rng, 600)))


def _jingle(voice: Voice, text: str, step: float) -> Callable[[Rng], Signal]:
    return lambda _: with_echo(phrase(voice, text, step), 0.09, 0.25)


EFFECTS = {
    "start": Effect(start, -26, 0.45),
    "tick": Effect(lambda rng: _click(rng, 1500), -38, 0.05),
    "stop": Effect(stop, -23, 0.15),
    "hit": Effect(_jingle(PLUCK, "G5 C6:3", 0.045), -25, 0.3),
    "nudge": Effect(nudge, -25, 0.2),
    "bet": Effect(lambda _: SQUARE.play(0.06, 72), -29, 0.08),
    "choose": Effect(_jingle(LEAD, "C5 G5 E6:3", 0.05), -24, 0.35),
    "put_back": Effect(_jingle(LEAD, "G5 C5:2", 0.05), -27, 0.25),
    "built": Effect(_jingle(LEAD, "E5 G5 C6 E6 G6+C6:4", 0.05), -21, 0.5),
    "coin": Effect(lambda _: phrase(replace(SQUARE, ring=0.3), "B5 E6:2", 0.03), -32, 0.09),
    "miss": Effect(_jingle(replace(SQUARE, slide=-1), "E4 C4:2", 0.11), -28, 0.45),
    "speed_up": Effect(_jingle(PLUCK, "C5 E5 G5 D5 F5 A5 E5 G5 B5 C6:4", 0.04), -23, 0.65),
    "bounty": Effect(_jingle(LEAD, "G5 G5 C6 E6 G6:2 E6 C7:4", 0.05), -22, 0.6),
    "power": Effect(_jingle(replace(PLUCK, slide=5), "C5 G5 C6 G6:3", 0.05), -24, 0.35),
    "toll": Effect(_jingle(SQUARE, "G4 E4 C4 G3:3", 0.07), -26, 0.45),
    "shutter": Effect(shutter, -27, 0.3),
    "tumble": Effect(tumble, -21, 0.8),
    "victory": Effect(victory, -18, 2.3),
}
MUSIC = {"intro": Loop(intro, -27), "outro": Loop(outro, -27)}
