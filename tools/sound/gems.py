"""Gem Roll's 8-bit effects. The cabinet has no music, so they share a key: E major."""

from dataclasses import replace

from tools.sound import chip
from tools.sound.catalogue import Effect
from tools.sound.chip import BASS, LEAD, NOISE, PLUCK, SQUARE, Voice
from tools.sound.dsp import Rng, Signal, mix
from tools.sound.tracker import beat, phrase, with_echo

GLASS = Voice(chip.triangle, ring=0.35)


def dump(_rng: Rng) -> Signal:
    """The board drains."""
    tumble = phrase(PLUCK, "E6 B5 G#5 E5 B4 G#4 E4 B3", 0.035)
    return mix((0, 1, tumble), (0, 0.25, replace(NOISE, ring=0.6, slide=-24).play(0.3, 92)))


def land(_rng: Rng) -> Signal:
    knock = Voice(chip.triangle, ring=0.12, slide=-9).play(0.06, 64)
    return mix((0, 1, knock), (0, 0.3, replace(GLASS, ring=0.08).play(0.05, 95)))


def notch(_rng: Rng) -> Signal:
    """A rolling line passes one cell."""
    return mix((0, 1, replace(SQUARE, slide=5).play(0.05, 64)), (0, 0.8, chip.hat()))


def miss(_rng: Rng) -> Signal:
    return phrase(replace(BASS, ring=0.4, sustain=0.0), "B3 G#3:2", 0.06)


def match(_rng: Rng) -> Signal:
    """Played higher with each step of a cascade."""
    return with_echo(phrase(PLUCK, "E5 G#5 B5:3", 0.04), 0.09, 0.25)


def large_match(_rng: Rng) -> Signal:
    run = phrase(LEAD, "E5 G#5 B5 E6+B5:4", 0.04)
    return with_echo(mix((0, 1, run), (0, 0.9, chip.kick()), (0, 0.5, BASS.play(0.2, 52))), 0.1)


def shatter(_rng: Rng) -> Signal:
    return mix((0, 0.6, replace(NOISE, ring=0.2, slide=-10).play(0.13, 108)), (0, 1, chip.hat()))


def flare(_rng: Rng) -> Signal:
    sweep = replace(SQUARE, ring=0.5, sustain=0.0, slide=-30).play(0.22, 95)
    hiss = replace(NOISE, ring=0.5, slide=-16).play(0.26, 100)
    return mix((0, 0.7, sweep), (0, 0.6, hiss), (0, 1, chip.kick()))


def shift_earned(_rng: Rng) -> Signal:
    return with_echo(phrase(PLUCK, "B5 F#6 B6:3", 0.05), 0.08)


def win_ready(_rng: Rng) -> Signal:
    return with_echo(phrase(LEAD, "B4 E5 B5:2 - B5 E6+B5:5", 0.06), 0.12, 0.25)


def lamp_on(_rng: Rng) -> Signal:
    return phrase(GLASS, "B5 E6:3", 0.04)


def lamp_pair(_rng: Rng) -> Signal:
    return with_echo(phrase(GLASS, "E6 G#6 B6:3", 0.045), 0.09)


def lamps_off(_rng: Rng) -> Signal:
    return replace(SQUARE, ring=0.4, sustain=0.0, slide=-14).play(0.2, 66)


def lock_out(_rng: Rng) -> Signal:
    bolt = phrase(SQUARE, "E3 - E4+B4:4", 0.055)
    return mix((0, 1, bolt), (0, 1, beat("k - s", 0.055)))


def target(_rng: Rng) -> Signal:
    return phrase(replace(SQUARE, ring=0.7, sustain=0.0), "G#5 C#6 E6:6", 0.05, gate=1)


def all_lamps(_rng: Rng) -> Signal:
    run = phrase(LEAD, "E5 F#5 G#5 B5 C#6 E6 F#6 G#6 B6:2 E6+G#6+B6:6", 0.05)
    return mix((0, 1, with_echo(run, 0.1)), (0, 0.8, phrase(BASS, "E3:5 B3:5 E3:6", 0.05)))


def big_win(_rng: Rng) -> Signal:
    step = 0.085
    tune = "B4 E5 G#5 B5:2 G#5 B5:2 | C#5 E5 A5 C#6:2 A5 C#6:2 | D#5 F#5 B5 D#6:2 B5 F#6:2 | E6:12"
    chords = "E4+G#4+B4:8 | E4+A4+C#5:8 | F#4+B4+D#5:8 | G#4+B4+E5:12"
    bass = "E2:2 E3:2 E2:2 E3:2 | A2:2 A3:2 A2:2 A3:2 | B2:2 B3:2 B2:2 B3:2 | E3:12"
    return mix(
        (0, 1, with_echo(phrase(LEAD, tune, step), 2 * step, 0.25)),
        (0, 0.35, phrase(SQUARE, chords, step)),
        (0, 0.9, phrase(BASS, bass, step)),
        (0, 0.7, beat("k+c:2 h:2 s:2 h:2 | k:2 h:2 s:2 h:2 | k:2 s:2 s s s s | k+c:12", step)),
    )


def game_over(_rng: Rng) -> Signal:
    tune = phrase(LEAD, "B5:2 G#5:2 E5:2 C5:3 A4:3 F#4:3 E4:8", 0.075)
    return mix((0, 1, tune), (0, 0.9, phrase(BASS, "E3:6 A2:6 B2:3 E2:8", 0.075)))


EFFECTS = {
    "dump": Effect(dump, -26, 0.35),
    "land": Effect(land, -31, 0.08),
    "notch": Effect(notch, -30, 0.07),
    "miss": Effect(miss, -31, 0.22),
    "match": Effect(match, -22, 0.35),
    "large_match": Effect(large_match, -19.5, 0.45),
    "shatter": Effect(shatter, -32, 0.15),
    "flare": Effect(flare, -22, 0.3),
    "shift_earned": Effect(shift_earned, -24, 0.35),
    "win_ready": Effect(win_ready, -20, 0.8),
    "lamp_on": Effect(lamp_on, -28, 0.2),
    "lamp_pair": Effect(lamp_pair, -25, 0.35),
    "lamps_off": Effect(lamps_off, -27, 0.22),
    "lock_out": Effect(lock_out, -22, 0.4),
    "target": Effect(target, -22, 0.45),
    "all_lamps": Effect(all_lamps, -18, 1.0),
    "big_win": Effect(big_win, -15, 3.4),
    "game_over": Effect(game_over, -19, 1.9),
}
