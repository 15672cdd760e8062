"""The tune, in D minor: its chords and melody in eight-bar sections."""

import re
from dataclasses import dataclass, field

BEATS_IN_BAR = 4
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(name: str) -> int:
    """The MIDI number of a note such as `Bb3`."""
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if match is None:
        raise ValueError(f"{name!r} is not a note: expected a name such as D4, F#5 or Bb3")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + SEMITONES[letter] + {"#": 1, "b": -1, "": 0}[accidental]


def pitches(names: str) -> list[int]:
    return [pitch(name) for name in names.split()]


def frequency(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


@dataclass(frozen=True)
class Note:
    beat: float
    beats: float
    pitch: int
    force: float = 0.7


@dataclass(frozen=True)
class Chord:
    beat: float
    beats: float
    voicing: list[int]


@dataclass(frozen=True)
class Section:
    """Bars are split by `|`. A melody note lasts one quaver, or as many as follow its colon."""

    chords: str
    melody: str
    bass: str  # a crotchet on every beat


# The bass has the roots, so these leave them out and move by small steps under the melody.
VOICINGS = {
    "Dm69": "F3 A3 B3 E4",
    "Bb9": "F3 Ab3 C4 D4",
    "Am7b5": "G3 A3 C4 Eb4",
    "D7b9": "F#3 A3 C4 Eb4",
    "Gm9": "F3 A3 Bb3 D4",
    "Em7b5": "G3 Bb3 D4 E4",
    "A7b9": "G3 Bb3 C#4 E4",
    "C9": "E3 G3 Bb3 D4",
    "Fmaj9": "E3 G3 A3 C4",
    "Bbmaj7": "F3 A3 C4 D4",
    "Bm7b5": "F3 A3 B3 D4",
    "E7b9": "F3 G#3 B3 D4",
}

_OPENING_CHORDS = "Dm69 | Bb9 | Dm69 | Am7b5 D7b9 | Gm9"
_OPENING = (
    "- A4 D5 E5 F5:3 E5 | D5 Ab4:5 -:2 | - A4 D5 E5 F5 A5:2 F5 | G5:3 Eb5 F#5:2 Eb5 C5"
    " | D5 A4:4 Bb4 D5 F5"
)
_CADENCE = "G5:2 E5 Bb4 C#5 E5 F5 C#5 | D5:6 -:2"

FIRST_A = Section(
    f"{_OPENING_CHORDS} | Bb9 | Em7b5 | A7b9",
    f"{_OPENING} | G5:3 F5 D5 C5 Ab4:2 | G4 Bb4 D5 E5:5 | C#5:2 Bb4 A4:3 -:2",
    "D2 F2 A2 B2 | Bb2 Ab2 F2 Eb2 | D2 E2 F2 G2 | A2 Eb2 D2 F#2"
    " | G2 D2 G2 A2 | Bb2 D3 Ab2 F2 | E2 G2 Bb2 G#2 | A2 G2 E2 C#2",
)
SECOND_A = Section(
    f"{_OPENING_CHORDS} | Em7b5 A7b9 | Dm69 | Dm69 D7b9",
    f"{_OPENING} | {_CADENCE} | -:5 A4 C5 Eb5",
    "D2 C#2 D2 A1 | Bb1 D2 F2 Ab2 | A2 F2 D2 Bb1 | A1 C2 D2 F#2"
    " | G2 Bb2 G2 F2 | E2 Bb1 A1 C#2 | D2 F2 A2 C#3 | D3 A2 D2 F#2",
)
BRIDGE = Section(
    "Gm9 | C9 | Fmaj9 | Bbmaj7 | Bm7b5 | E7b9 | Em7b5 | A7b9",
    "D5:3 F5 A5:4 | G5 E5 D5 Bb4:3 -:2 | C5:3 E5 G5:4 | F5 D5 C5 A4:3 -:2"
    " | B4:3 D5 F5:2 A5:2 | G#5:3 F5 D5:2 B4:2 | Bb4:2 D5 G5:3 E5:2 | C#5 E5 Bb4 A4:3 -:2",
    "G2 A2 Bb2 B2 | C3 Bb2 G2 E2 | F2 E2 C2 A1 | Bb1 D2 F2 A2"
    " | B2 A2 F2 D2 | E2 G#2 B2 F2 | E2 D2 Bb1 G1 | A1 C#2 E2 Eb2",
)
LAST_A = Section(
    f"{_OPENING_CHORDS} | Em7b5 A7b9 | Dm69 | Em7b5 A7b9",
    f"{_OPENING} | {_CADENCE} | -:2 Bb4 G4 E4:2 -:2",
    "D2 F2 A2 B2 | Bb2 F2 D2 C#2 | D2 F2 A2 Bb2 | A2 C3 D3 Ab2"
    " | G2 Bb2 D3 F2 | E2 G2 A2 C#2 | D2 A1 D2 F2 | E2 Bb1 A1 C#2",
)


@dataclass(frozen=True)
class Tune:
    """Sections laid end to end."""

    tempo: int
    sections: tuple[Section, ...]
    voicings: dict[str, str] = field(default_factory=VOICINGS.copy)

    @property
    def beats(self) -> int:
        return len(self.bass())

    def bass(self) -> list[Note]:
        line = pitches(" ".join(section.bass for section in self.sections).replace("|", " "))
        return [Note(float(beat), 1, midi) for beat, midi in enumerate(line)]

    def chords(self) -> list[Chord]:
        chords = []
        for bar, text in enumerate("|".join(s.chords for s in self.sections).split("|")):
            beats = BEATS_IN_BAR / len(text.split())
            for index, name in enumerate(text.split()):
                start = bar * BEATS_IN_BAR + index * beats
                chords.append(Chord(start, beats, pitches(self.voicings[name])))
        return chords

    def melody(self) -> list[Note]:
        notes = []
        for bar, text in enumerate("|".join(s.melody for s in self.sections).split("|")):
            beat = float(bar * BEATS_IN_BAR)
            for token in text.split():
                name, _, quavers = token.partition(":")
                beats = int(quavers or 1) / 2
                if name != "-":
                    notes.append(Note(beat, beats, pitch(name)))
                beat += beats
            if beat != (bar + 1) * BEATS_IN_BAR:
                raise ValueError(f"melody bar {bar + 1} is not {BEATS_IN_BAR} beats long: {text}")
        return notes


# At both tempos a beat is a whole number of samples.
PLAY_TUNE = Tune(108, (FIRST_A, SECOND_A, BRIDGE, LAST_A))
MENU_TUNE = Tune(84, (SECOND_A, BRIDGE, LAST_A))
