"""The parts that are derived from the score: phrasing, bass figures and accompaniment."""

from collections.abc import Sequence
from dataclasses import replace

from tools.sound.score import BEATS_IN_BAR, Note, Tune, pitch

SECTION_BEATS = 8 * BEATS_IN_BAR
Rhythm = Sequence[tuple[float, float, float]]  # beat in the pattern, length in beats, force

# Patterns two bars long.
HELD: Rhythm = ((0, 3.8, 0.55), (4, 3.8, 0.5))
CHARLESTON: Rhythm = ((0, 1.1, 0.65), (1.5, 0.4, 0.75), (4.5, 1.2, 0.65), (6.5, 0.5, 0.7))
STABS: Rhythm = (
    (0, 0.4, 0.9), (1.5, 0.3, 1), (3, 0.3, 0.85), (4.5, 0.3, 0.95), (6, 0.3, 0.85), (7.5, 0.3, 1),
)  # fmt: skip


def within(notes: Sequence[Note], *sections: int) -> list[Note]:
    return [note for note in notes if note.beat // SECTION_BEATS in sections]


def lead(tune: Tune, *, ring: float = 0, transpose: int = 0) -> list[Note]:
    """The melody, leaning on high and long notes. `ring` lets each sound into the next."""
    notes = []
    for note in tune.melody():
        force = 0.62 + 0.014 * (note.pitch - pitch("D5")) + 0.08 * min(note.beats, 2)
        notes.append(Note(note.beat, note.beats + ring, note.pitch + transpose, force))
    return notes


def walking(tune: Tune) -> list[Note]:
    return [replace(note, beats=0.92, force=0.8 + 0.08 * (note.beat % 2)) for note in tune.bass()]


def in_two(tune: Tune) -> list[Note]:
    """The walking line thinned to minims, except where it leads into the next phrase."""
    notes = []
    for note in walking(tune):
        if note.beat % 16 >= 14:
            notes.append(note)
        elif note.beat % 2 == 0:
            notes.append(replace(note, beats=1.85))
    return notes


def skipping(tune: Tune) -> list[Note]:
    """The walking line with every other note plucked again on the swung quaver."""
    notes = []
    for note in walking(tune):
        if note.beat % 2:
            notes += [replace(note, beats=0.46), Note(note.beat + 0.5, 0.4, note.pitch, 0.62)]
        else:
            notes.append(note)
    return notes


def comping(tune: Tune, rhythm: Rhythm, *, transpose: int = 0, roll: float = 0.01) -> list[Note]:
    """Chords in a two-bar rhythm, spread upward by `roll` beats a note."""
    notes = []
    for chord in tune.chords():
        end = chord.beat + chord.beats
        pattern_start = chord.beat - chord.beat % (2 * BEATS_IN_BAR)
        hits = [(pattern_start + beat, beats, force) for beat, beats, force in rhythm]
        hits = [hit for hit in hits if chord.beat <= hit[0] < end]
        # A change of chord is always heard, even where the pattern has a rest.
        for beat, beats, force in hits or [(chord.beat, *rhythm[0][1:])]:
            for voice, midi in enumerate(chord.voicing):
                start = beat + voice * roll
                notes.append(Note(start, min(beats, end - start), midi + transpose, force))
    return notes


def ostinato(tune: Tune) -> list[Note]:
    """Unbroken quavers in groups of three, which pull against the bar like a racing pulse."""
    notes = []
    for chord in tune.chords():
        for quaver in range(int(2 * chord.beat), int(2 * (chord.beat + chord.beats))):
            step = quaver % 8 % 3
            midi = chord.voicing[(3, 0, 2)[step]] + 12
            notes.append(Note(quaver / 2, 0.25, midi, 0.9 if step == 0 else 0.6))
    return notes


def guide_line(tune: Tune) -> list[Note]:
    """The top of each chord, held: a slow second melody."""
    return [Note(c.beat, c.beats - 0.3, c.voicing[-1], 0.5) for c in tune.chords()]
