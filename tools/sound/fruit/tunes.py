"""The organ's two tunes, both in F: a waltz for the slot and a galop for the minigames."""

from collections.abc import Callable

from tools.sound import drums
from tools.sound.dsp import Rng, Signal, mix, seeded_rng
from tools.sound.fruit.organ import ACCOMPANIMENT, CALLIOPE, GLOCKENSPIEL, TROMBONE, VIOLINS, snare
from tools.sound.levels import at_loudness
from tools.sound.reverb import loop_reverb
from tools.sound.tracker import phrase, song, steps_in

# The two bass notes that alternate under each chord, and the chord.
_CHORDS = {
    "F": ("F2", "C2", "A3+C4+F4"),
    "F7": ("F2", "A2", "A3+C4+Eb4"),
    "C7": ("C2", "G2", "Bb3+C4+E4"),
    "Bb": ("Bb2", "F2", "Bb3+D4+F4"),
    "Bdim": ("B2", "B2", "Ab3+D4+F4"),
    "Gm": ("G2", "D2", "Bb3+D4+G4"),
    "G7": ("G2", "D2", "B3+D4+F4"),
    "D7": ("D2", "A2", "A3+C4+F#4"),
    "Dm": ("D2", "A2", "A3+D4+F4"),
    "A7": ("A2", "E2", "G3+C#4+E4"),
}

_WALTZ_QUAVER = 60 / 175 / 2
_WALTZ_CHORDS = (
    "F F C7 C7 C7 C7 F F  F F7 Bb Bdim F C7 F F  A7 A7 Dm Dm G7 G7 C7 C7  F F7 Bb Bdim F C7 F C7"
)
_WALTZ_VERSE = (
    "C5:2 F5:2 A5:2 | C6:3 B5 C6 A5 | Bb5:4 G5:2 | E5:4 -:2"
    " | C5:2 E5:2 G5:2 | Bb5:3 A5 Bb5 G5 | A5:4 F5:2 | C5:4 -:2"
)
_WALTZ_REFRAIN = (
    "C5:2 F5:2 A5:2 | C6:3 A5 C6 Eb6 | D6:4 Bb5:2 | Ab5:2 F5:2 Ab5:2"
    " | A5:3 C6 A5 F5 | G5:2 C5 D5 E5 G5 | F5:6"
)
_WALTZ_TRIO = (
    "E5:4 C#5 D5 | E5:2 A5:2 G5:2 | F5:4 D5 E5 | F5:2 A5:2 D6:2"
    " | B5:4 G5 A5 | B5:2 F5:2 D5:2 | C5 E5 G5 C6 B5 Bb5 | A5 G5 F5 E5 D5 Db5"
)

_GALOP_SEMIQUAVER = 60 / 147 / 4
_GALOP_CHORDS = (
    "F F F C7 C7 C7 C7 F  F F7 Bb Bdim F D7 C7 F  Bb Bb F F Gm C7 F F7  Bb Bdim F D7 Gm G7 C7 C7"
)
_GALOP_TUNE = (
    "F5:2 C5 C5 F5:2 A5:2 | C6:2 A5:2 F5:4 | A5 G#5 A5 Bb5 C6:2 A5:2 | G5:4 E5:2 -:2"
    " | E5:2 C5 C5 E5:2 G5:2 | Bb5:2 G5:2 E5:4 | G5 F#5 G5 A5 Bb5:2 E5:2 | A5:4 F5:2 -:2"
    " | F5:2 C5 C5 F5:2 A5:2 | C6:2 Eb6:2 C6:4 | D6 C6 Bb5 A5 Bb5:2 F5:2 | Ab5:2 B5:2 D6:4"
    " | C6:2 A5 Bb5 C6:2 F5:2 | F#5:2 A5:2 D6:4 | C6 Bb5 A5 G5 E5:2 G5:2 | F5:2 C6:2 F5:2 -:2"
)
_GALOP_TRIO = (
    "D5:6 F5:2 | Bb5:4 D5:4 | C5:6 F5:2 | A5:8"
    " | Bb5:2 A5:2 G5:2 D5:2 | E5:2 G5:2 C6:2 Bb5:2 | A5:6 G5:2 | F5 G5 A5 Bb5 C6:2 Eb5:2"
    " | D5:6 F5:2 | Ab5:4 B5:4 | C6:6 A5:2 | F#5:8"
    " | G5:2 Bb5:2 D6:2 Bb5:2 | B5:2 G5:2 F5:2 D5:2 | C5 D5 E5 F5 G5 A5 Bb5 B5"
    " | C6:2 G5:2 E5:2 C5:2"
)


def _strokes(drum: Callable[[Rng], Signal], bar: str, bars: int, step: float) -> Signal:
    """`bar` has a digit for the force of each step."""
    forces = enumerate(map(int, bar * bars))
    return mix(
        *((at * step, force, drum(seeded_rng("organ", at % 7))) for at, force in forces if force)
    )


def _book(steps: float, step: float, *parts: tuple[float, float, Signal]) -> Signal:
    """Each part is a loudness against the others, a position from left to right, and a sound."""
    dry = song(steps * step, *((1, side, at_loudness(part, level)) for level, side, part in parts))
    return dry + 0.17 * loop_reverb(dry.sum(axis=0), 1.4)


def waltz() -> Signal:
    step, bars = _WALTZ_QUAVER, [_CHORDS[name] for name in _WALTZ_CHORDS.split()]
    first = f"{_WALTZ_VERSE} {_WALTZ_REFRAIN} -:6"
    last = f"{_WALTZ_REFRAIN} G5:2 E5:2 D5:2"
    melody = f"{first} -:48 {last}"
    oom = " ".join(f"{bar[index % 2]}:2 -:4" for index, bar in enumerate(bars))
    pah = " ".join(f"-:2 {chord}:2 {chord}:2" for *_, chord in bars)
    return _book(
        steps_in(oom),
        step,
        (-1, 0.15, phrase(CALLIOPE, melody, step)),
        (-5.5, -0.25, phrase(VIOLINS, f"-:96 {_WALTZ_TRIO} {last}", step)),
        (-14, 0.5, phrase(GLOCKENSPIEL, f"-:48 {_WALTZ_REFRAIN} -:54 {last}", step)),
        (-4, 0, phrase(TROMBONE, oom, step, gate=0.8)),
        (-6.5, -0.4, phrase(ACCOMPANIMENT, pah, step, gate=0.45)),
        (-17, 0.4, _strokes(snare, "003021", len(bars), step)),
        (-14, 0, _strokes(drums.kick, "100000", len(bars), step)),
    )


def galop() -> Signal:
    step, bars = _GALOP_SEMIQUAVER, [_CHORDS[name] for name in _GALOP_CHORDS.split()]
    oom = " ".join(f"{low}:2 -:2 {other}:2 -:2" for low, other, _ in bars)
    pah = " ".join(f"-:2 {chord}:2 -:2 {chord}:2" for *_, chord in bars)
    return _book(
        steps_in(oom),
        step,
        (-1.5, 0.15, phrase(CALLIOPE, f"{_GALOP_TUNE} {_GALOP_TRIO}", step, gate=0.75)),
        (-6, -0.25, phrase(VIOLINS, f"-:128 {_GALOP_TRIO}", step)),
        (-12, 0.5, phrase(GLOCKENSPIEL, _GALOP_TUNE, step)),
        (-3.5, 0, phrase(TROMBONE, oom, step, gate=0.8)),
        (-6, -0.4, phrase(ACCOMPANIMENT, pah, step, gate=0.5)),
        (-12, 0.4, _strokes(snare, "00320030", len(bars), step)),
        (-11, 0, _strokes(drums.kick, "30002000", len(bars), step)),
        (-21, -0.5, _strokes(drums.crash, "1".ljust(64, "0"), len(bars) // 8, step)),
    )
