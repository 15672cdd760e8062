"""Two choruses of boogie-woogie in F: the piano has the first, and the horns shout the second."""

from tools.sound import drums, parts
from tools.sound.band import Band
from tools.sound.dsp import Signal
from tools.sound.instruments import open_brass, upright_bass
from tools.sound.jukebox.instruments import piano
from tools.sound.score import BEATS_IN_BAR, Note, Section, Tune, pitch

_VOICINGS = {"F7": "A3 C4 Eb4 G4", "Bb7": "Ab3 C4 D4 F4", "C7": "Bb3 D4 E4 G4"}
_CHORDS = "F7 | F7 | F7 | F7 | Bb7 | Bb7 | F7 | F7 | C7 | Bb7 | F7 | C7"
_ROOTS = " | ".join(f"{name.strip()[:-1]}2 " * BEATS_IN_BAR for name in _CHORDS.split("|"))
_SOLO = Section(
    _CHORDS,
    "Ab5 A5 C6 F6:2 C6 D6 C6 | Ab5 A5 F5 D5 F5:2 -:2 | Ab5 A5 C6 F6:2 C6 D6 C6"
    " | Eb6:2 D6 C6 A5 F5 Eb5:2 | Db5 D5 F5 Bb5:2 F5 G5 F5 | Ab5:2 G5 F5 D5:2 -:2"
    " | Ab5 A5 C6 F6:2 C6 D6 C6 | Ab5 A5 F5 D5 C5:2 -:2 | Eb5 E5 G5 C6:2 Bb5 G5 E5"
    " | Db5 D5 F5 Bb5:2 Ab5 F5 D5 | F5 F5 Eb5 D5 Db5 C5 A4 F4 | - C5:2 C5 D5 E5 G5:2",
    _ROOTS,
)
_SHOUT = Section(
    _CHORDS,
    "F5:2 - F5 -:2 D5 C5 | Eb5:3 D5 -:4 | F5:2 - F5 -:2 D5 C5 | Eb5 F5 - A5:3 -:2"
    " | F5:2 - F5 -:2 D5 C5 | Ab5:3 F5 -:4 | F5:2 - F5 -:2 D5 C5 | Eb5:3 C5 -:4"
    " | G5:2 - G5 - E5 C5:2 | F5:2 - F5 - D5 Bb4:2 | C5 D5 F5 F5:3 -:2 | -:2 G4 Bb4 C5:2 -:2",
    _ROOTS,
)
TUNE = Tune(168, (_SOLO, _SHOUT), _VOICINGS)

_CHORUS_BEATS = 12 * BEATS_IN_BAR
_EIGHT_TO_THE_BAR = (0, 12, 4, 7, 9, 7, 10, 9)  # semitones over the root
_BACKBEAT: dict[float, float] = {1: 1, 3: 1}


def _left_hand() -> list[Note]:
    return [
        Note(root.beat + quaver / 2, 0.42, root.pitch + rise, 0.7 if quaver % 2 else 0.85)
        for root in TUNE.bass()[::BEATS_IN_BAR]
        for quaver, rise in enumerate(_EIGHT_TO_THE_BAR)
    ]


def _with_harmony(notes: list[Note]) -> list[Note]:
    """Under each note, the highest tone of its chord that lies at least a third below."""
    chords, under = TUNE.chords(), []
    for note in notes:
        tones = {midi % 12 for midi in chords[int(note.beat // BEATS_IN_BAR)].voicing}
        midi = next(low for low in range(note.pitch - 3, pitch("C2"), -1) if low % 12 in tones)
        under.append(Note(note.beat, note.beats, midi, 0.8 * note.force))
    return notes + under


def boogie() -> Signal:
    band, melody = Band(TUNE), parts.lead(TUNE)
    solo = [note for note in melody if note.beat < _CHORUS_BEATS]
    held = [note for note in solo if note.beats >= 1]
    runs = [note for note in solo if note.beats < 1]
    shout = _with_harmony([note for note in melody if note.beat >= _CHORUS_BEATS])
    stabs = parts.comping(TUNE, parts.STABS, transpose=12)
    band.add(band.play(piano, _left_hand()), 0, pan=-0.2, wet=0.12)
    band.add(band.play(piano, runs + _with_harmony(held)), -1, pan=0.2, wet=0.2)
    band.add(band.play(piano, [stab for stab in stabs if stab.beat >= _CHORUS_BEATS]), -8, pan=0.3)
    band.add(band.play(open_brass, shout), -3, pan=-0.1, wet=0.35)
    roots = [Note(note.beat, 0.9, note.pitch - 12) for note in TUNE.bass()[::2]]
    band.add(band.play(upright_bass, roots), -7, wet=0.05)
    band.add(band.strike(drums.brush_tap, _BACKBEAT), -10, pan=0.15)
    band.add(
        band.strike(drums.ride, {0: 0.7, 1: 1, 1.5: 0.5, 2: 0.7, 3: 1, 3.5: 0.5}), -15, pan=-0.4
    )
    band.add(band.strike(drums.kick, {0: 1, 2: 0.8}), -13, wet=0.05)
    band.add(band.strike(drums.crash, {0: 1}, bars=12), -22, pan=0.35)
    return band.mixdown()
