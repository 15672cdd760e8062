"""Wins and stings. Their bells keep to D F G A C, which suits both D minor and F major."""

from tools.sound import drums
from tools.sound.dsp import Layer, Rng, Signal, mix
from tools.sound.instruments import (
    Instrument,
    electric_piano,
    muted_trumpet,
    open_brass,
    upright_bass,
    vibraphone,
)
from tools.sound.materials import bell, slide, steel, thump, wood
from tools.sound.mechanism import coin_pour
from tools.sound.reverb import in_room
from tools.sound.score import frequency, pitch, pitches


def _peal(rng: Rng, notes: str, gap: float, ring: float) -> Signal:
    """Bells struck one after another, growing toward the last, which is left to ring."""
    run = pitches(notes)
    layers: list[Layer] = []
    for index, midi in enumerate(run):
        stroke = bell(rng, frequency(midi), ring if index == len(run) - 1 else 0.6 * ring)
        layers.append((index * gap, 0.6 + 0.4 * (index + 1) / len(run), stroke))
    return mix(*layers)


def _alarm(rng: Rng, notes: str, seconds: float) -> Signal:
    """An electric clapper rattling between bells, easing off as it goes."""
    gongs, rate = pitches(notes), 17
    strokes = round(seconds * rate)
    layers: list[Layer] = []
    for index in range(strokes):
        stroke = bell(rng, frequency(gongs[index % len(gongs)]), 0.7)
        force = rng.uniform(0.75, 1) * (1 - 0.6 * index / strokes)
        layers.append((index / rate + rng.uniform(0, 0.003), force, stroke))
    return mix(*layers)


def _chord(
    rng: Rng, instrument: Instrument, notes: str, seconds: float, force: float = 0.9
) -> Signal:
    voices = [instrument(rng, frequency(midi), seconds, force) for midi in pitches(notes)]
    return mix(*[(0.005 * n, len(voices) ** -0.5, voice) for n, voice in enumerate(voices)])


def _tutti(rng: Rng, bass: str, horns: str, seconds: float) -> Signal:
    """The whole band on one chord."""
    return mix(
        (0, 0.8, _chord(rng, open_brass, horns, seconds, 1)),
        (0, 0.6, _chord(rng, upright_bass, bass, seconds + 0.05)),
        (0, 0.35, drums.kick(rng)),
        (0, 0.4, drums.brush_tap(rng)),
    )


def win_line(rng: Rng) -> Signal:
    """D5: low enough to stay sweet when it is played an octave or two higher."""
    return in_room(bell(rng, frequency(pitch("D5")), 1.3), 0.2)


def win_small(rng: Rng) -> Signal:
    return in_room(_peal(rng, "A5 D6", 0.085, 1.4), 0.22)


def win_medium(rng: Rng) -> Signal:
    win = mix(
        (0, 1, _peal(rng, "F5 A5 C6 F6", 0.085, 1.5)),
        (0.255, 0.45, _chord(rng, vibraphone, "F4 A4 D5", 0.6)),
        (0.255, 0.4, _chord(rng, upright_bass, "F2", 0.5)),
    )
    return in_room(win, 0.25, 0.7)


def win_large(rng: Rng) -> Signal:
    win = mix(
        (0, 0.8, _peal(rng, "D5 F5 G5 A5 C6 D6 F6", 0.065, 1.8)),
        (0.22, 0.55, _tutti(rng, "C2", "G3 D4 G4 C5", 0.09)),
        (0.39, 0.8, _tutti(rng, "F2", "A3 D4 F4 A4 C5", 0.75)),
        (0.39, 0.25, drums.crash(rng)),
        (0.5, 0.35, _alarm(rng, "C6 F6", 0.8)),
        (1.35, 0.55, _peal(rng, "A6", 0, 1.3)),
    )
    return in_room(win, 0.28, 0.9)


def win_jackpot(rng: Rng) -> Signal:
    """The hopper trips, the bells run up, and the band climbs to a held F under the alarm."""
    win = mix(
        (0, 0.9, thump(58, 0.5)),
        (0, 0.6, steel(rng, "casting", 290, 4200, 0.3, 32)),
        (0, 0.3, drums.crash(rng)),
        (0, 0.75, _peal(rng, "F4 A4 C5 D5 F5 G5 A5 C6 D6 F6", 0.05, 1.4)),
        (0.45, 0.4, _alarm(rng, "D6 F6", 1.0)),
        (0.45, 0.8, _tutti(rng, "Bb1", "Bb3 D4 F4 A4 D5", 0.24)),
        (0.81, 0.7, _tutti(rng, "Bb1", "Bb3 D4 F4 A4 D5", 0.1)),
        (1.0, 0.85, _tutti(rng, "C2", "C4 D4 G4 Bb4 E5", 0.24)),
        (1.36, 0.75, _tutti(rng, "C2", "C4 D4 G4 Bb4 E5", 0.1)),
        (1.55, 1.05, _tutti(rng, "F2", "F3 C4 A4 D5 F5 A5", 1.45)),
        (1.55, 0.45, drums.crash(rng)),
        (1.55, 0.5, _alarm(rng, "F6 A6 C6", 1.3)),
        (1.6, 0.35, coin_pour(rng, 1.7, 22)),
        (2.85, 0.75, _peal(rng, "A5 C6 D6 F6 A6", 0.06, 2.4)),
    )
    return in_room(win, 0.3, 1.1)


def no_win(rng: Rng) -> Signal:
    """The mechanism settles. It follows most spins, so it must be gentle."""
    settle = mix(
        (0, 0.5, wood(rng, 147, 0.12)), (0, 1, _chord(rng, vibraphone, "D3 A3", 0.08, 0.4))
    )
    return in_room(settle, 0.2)


def round_won(rng: Rng) -> Signal:
    """The tune's first notes, turned upward to end in the major."""
    layers: list[Layer] = []
    for start, note in ((0.0, "A4"), (0.12, "D5"), (0.24, "E5"), (0.36, "F5")):
        layers.append((start, 0.45, _chord(rng, vibraphone, note, 0.12)))
        layers.append((start, 0.6, _chord(rng, muted_trumpet, note, 0.09)))
    sting = mix(
        *layers,
        (0.36, 0.55, _tutti(rng, "C2", "Bb3 D4 G4", 0.12)),
        (0.62, 0.75, _tutti(rng, "F2", "A3 D4 G4 C5", 0.9)),
        (0.62, 0.6, _chord(rng, muted_trumpet, "A5", 0.9)),
        (0.62, 0.2, drums.crash(rng)),
        (0.62, 0.45, _peal(rng, "F5 A5 C6 F6", 0.07, 1.6)),
    )
    return in_room(sting, 0.3, 1.0)


def game_over(rng: Rng) -> Signal:
    """The trumpet sinks to the key note, and the power goes off."""
    sting = mix(
        (0, 0.4, wood(rng, 130, 0.25)),
        (0, 0.7, _chord(rng, upright_bass, "Bb1", 0.65)),
        (0, 0.6, _chord(rng, electric_piano, "F3 Ab3 C4 D4", 0.62, 0.7)),
        (0, 0.7, _chord(rng, muted_trumpet, "Ab4", 0.42, 0.8)),
        (0.45, 0.6, _chord(rng, muted_trumpet, "G4", 0.2, 0.75)),
        (0.68, 0.7, _chord(rng, upright_bass, "A1", 0.7)),
        (0.68, 0.6, _chord(rng, electric_piano, "G3 Bb3 C#4", 0.68, 0.7)),
        (0.68, 0.7, _chord(rng, muted_trumpet, "F4", 0.46, 0.75)),
        (1.18, 0.6, _chord(rng, muted_trumpet, "C#4", 0.22, 0.7)),
        (1.44, 0.75, _chord(rng, muted_trumpet, "D4", 1.1, 0.7)),
        (1.44, 0.8, _chord(rng, upright_bass, "D2", 1.6)),
        (1.44, 0.35, _chord(rng, vibraphone, "F3 A3 E4", 1.5, 0.7)),
        (1.44, 0.3, bell(rng, frequency(pitch("D3")), 2.6, 0.7)),
        (1.44, 0.1, drums.ride(rng)),
        (2.6, 0.25, steel(rng, "breaker", 350, 4000, 0.12)),
        (2.6, 0.25, thump(60, 0.25)),
    )
    return in_room(sting, 0.32, 1.1)


def cash_out(rng: Rng) -> Signal:
    """The payout slide opens and empties into the tray, and a bell closes the account."""
    payout = mix(
        (0, 0.7, steel(rng, "payout slide", 450, 6000, 0.12)),
        (0, 0.7, wood(rng, 175, 0.14)),
        (0.02, 0.2, slide(rng, 0.2, 700, 5000)),
        (0.1, 1.2, coin_pour(rng, 1.15, 26)),
        (1.0, 0.55, _peal(rng, "A5 C6 F6", 0.09, 1.4)),
        (1.18, 0.22, _chord(rng, vibraphone, "F4 A4 D5", 0.55)),
        (1.18, 0.25, _chord(rng, upright_bass, "F2", 0.55)),
    )
    return in_room(payout, 0.22, 0.7)


def achievement(rng: Rng) -> Signal:
    """A call of two notes on muted trumpets, and bells that run up over it."""
    call = mix(
        (0, 0.6, _chord(rng, muted_trumpet, "G4 C5", 0.09)),
        (0.13, 0.7, _chord(rng, muted_trumpet, "A4 C5 F5", 0.45)),
        (0.13, 0.35, _chord(rng, upright_bass, "F2", 0.5)),
        (0.13, 0.9, _peal(rng, "C6 F6 G6 A6 C7", 0.06, 1.7)),
    )
    return in_room(call, 0.25, 0.7)
