"""A bossa nova in F major, for flute and guitar."""

from dataclasses import replace

from tools.sound import drums, parts
from tools.sound.band import STRAIGHT, Band
from tools.sound.dsp import Signal
from tools.sound.instruments import upright_bass, vibraphone
from tools.sound.jukebox.instruments import flute, guitar, shaker
from tools.sound.score import VOICINGS, Section, Tune

_MORE_VOICINGS = {
    "Am7": "E3 G3 C4 E4",
    "Bbm6": "F3 G3 Bb3 Db4",
    "Cm9": "G3 Bb3 D4 Eb4",
    "F13": "Eb3 A3 D4 G4",
    "Eb9": "F3 G3 Bb3 Db4",
    "Abdim": "F3 Ab3 B3 D4",
    "C7b9": "E3 G3 Bb3 Db4",
}
_VERSE = Section(
    "Fmaj9 | Am7 | Bbmaj7 | Bbm6 | Am7 | D7b9 | Gm9 | C9",
    "- C5 E5 G5:3 E5:2 | C5:3 A4 C5 E5:3 | - D5 F5 A5:3 F5:2 | Db5:3 C5 Db5 G5:3"
    " | E5:3 C5:2 G4:2 A4 | C5 Eb5:2 F#5:2 Eb5:2 C5 | D5:3 A4:2 Bb4 D5 F5 | E5:5 -:3",
    "F2 F2 C2 C2 | A1 A1 E2 E2 | Bb1 Bb1 F2 F2 | Bb1 Bb1 F2 Bb1"
    " | A1 A1 E2 Eb2 | D2 D2 A1 A1 | G1 G1 D2 Db2 | C2 C2 G1 G1",
)
_ANSWER = Section(
    "Cm9 | F13 | Bbmaj7 | Eb9 | Am7 | Abdim | Gm9 | C7b9",
    "- G5:2 Eb5 D5:2 Eb5 G5 | A5:3 G5:2 D5:3 | - F5:2 D5 C5:2 D5 F5 | G5:3 F5:2 Db5:3"
    " | C5 E5:2 G5:2 E5:2 C5 | B4 D5:2 F5:2 D5:2 B4 | Bb4:3 A4:2 D5:3 | Db5:2 Bb4 G4:3 -:2",
    "C2 C2 G2 G2 | F2 F2 C2 C2 | Bb1 Bb1 F2 F2 | Eb2 Eb2 Bb1 Bb1"
    " | A1 A1 E2 E2 | Ab1 Ab1 D2 D2 | G1 G1 D2 D2 | C2 C2 G2 E2",
)
TUNE = Tune(120, (_VERSE, _ANSWER), VOICINGS | _MORE_VOICINGS)

_STRUM: parts.Rhythm = (
    (0, 0.8, 0.7), (1, 1.2, 0.75), (2.5, 0.8, 0.7), (3.5, 0.4, 0.55),
    (4.5, 0.8, 0.7), (6, 0.8, 0.75), (7, 0.8, 0.65),
)  # fmt: skip
_CLAVE: dict[float, float] = {0: 1, 1.5: 0.9, 3: 1, 5: 0.9, 6.5: 1}


def bossa() -> Signal:
    band = Band(TUNE, STRAIGHT)
    dotted = [
        replace(note, beat=note.beat + 0.5, beats=0.42, force=0.55)
        if note.beat % 2
        else replace(note, beats=1.4, force=0.85)
        for note in TUNE.bass()
    ]
    band.add(band.play(upright_bass, dotted), -2, wet=0.08)
    band.add(band.play(guitar, parts.comping(TUNE, _STRUM, roll=0.012)), -2, pan=-0.3, wet=0.2)
    band.add(band.play(flute, parts.lead(TUNE), lag=0.012), -1, pan=0.15, wet=0.45)
    chimes = parts.within(parts.comping(TUNE, parts.HELD, transpose=12, roll=0.06), 1)
    band.add(band.play(vibraphone, chimes), -13, pan=0.4, wet=0.4)
    shakes = {step / 2: 1 if step % 2 else 0.6 for step in range(8)}
    band.add(band.strike(shaker, shakes), -17, pan=0.4)
    band.add(band.strike(drums.rim_click, _CLAVE, bars=2), -15, pan=-0.1, wet=0.35)
    band.add(band.strike(drums.kick, {0: 0.8, 1.5: 0.4, 2: 1, 3.5: 0.4}), -15, wet=0.05)
    return band.mixdown()
