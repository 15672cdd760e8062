"""A nocturne in B flat major, for piano alone."""

from tools.sound import parts
from tools.sound.band import STRAIGHT, Band
from tools.sound.dsp import Signal
from tools.sound.jukebox.instruments import piano
from tools.sound.score import Note, Section, Tune

# Open voicings, which the left hand climbs from the bass.
_VOICINGS = {
    "Bb": "F3 Bb3 D4",
    "D7": "F#3 C4 D4",
    "Gm": "D3 Bb3 D4",
    "Bb7": "F3 Ab3 D4",
    "Eb": "Eb3 Bb3 G4",
    "Ebm": "Eb3 Bb3 Gb4",
    "G7": "F3 B3 D4",
    "Cm": "G3 C4 Eb4",
    "Gb7": "Gb3 Bb3 E4",
    "F7": "F3 A3 Eb4",
}
_SONG = Section(
    "Bb | D7 | Gm Bb7 | Eb Ebm | Bb G7 | Cm | Gb7 | Bb F7 | Bb Ebm",
    "F5:3 D5 C5 D5 Bb5:2 | A5:3 F#5 Eb5 D5 A5:2 | G5:3 Bb5 D6:2 C6 Bb5 | Bb5:2 G5:2 Gb5:3 Eb5"
    " | D5:2 F5 Bb5 B5:2 D6 F6 | Eb6:3 D6 C6 G5 Eb5 C5 | Db5:3 E5 Bb5:2 Gb5 E5"
    " | F5:2 D5 Bb4 C5:2 Eb5 A4 | Bb4:5 C5 Eb5 Gb5",
    "Bb1 Bb1 Bb2 Bb2 | A2 A2 D2 D2 | G2 G2 F2 F2 | Eb2 Eb2 Eb2 Eb2 | D2 D2 G2 G2"
    " | C2 C2 Eb2 Eb2 | Gb2 Gb2 Gb2 Gb2 | F2 F2 F2 F2 | Bb1 Bb1 Bb2 Bb2",
)
TUNE = Tune(56, (_SONG,), _VOICINGS)

_PEDAL_BEATS = 2


def _left_hand() -> list[Note]:
    """The bass, then up the chord. The pedal holds them all until the next bass note."""
    notes = []
    for bass in TUNE.bass()[::_PEDAL_BEATS]:
        chord = next(chord for chord in reversed(TUNE.chords()) if chord.beat <= bass.beat)
        for quaver, midi in enumerate((bass.pitch, *chord.voicing)):
            force = 0.42 if quaver else 0.55
            notes.append(Note(bass.beat + quaver / 2, _PEDAL_BEATS - quaver / 2, midi, force))
    return notes


def nocturne() -> Signal:
    band = Band(TUNE, STRAIGHT)
    band.add(band.play(piano, _left_hand()), -3.5, pan=-0.2, wet=0.3)
    band.add(band.play(piano, parts.lead(TUNE, ring=0.04)), 0, pan=0.15, wet=0.35)
    return band.mixdown()
