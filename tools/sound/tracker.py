"""Plays the chip's voices from text.

A word is a note such as `C5`, a chord such as `C5+E5+G5`, or `-` for a rest. It lasts one step, or
as many as follow its colon. `|` marks a bar for the reader. Drums are `k`, `s`, `h` and `c`.
"""

from collections.abc import Iterator
from typing import Protocol

import numpy as np

from tools.sound import chip
from tools.sound.dsp import Signal, add_to_loop, mix, panned, samples
from tools.sound.score import pitch

DRUMS = {"k": chip.kick, "s": chip.snare, "h": chip.hat, "c": chip.crash}


class Player(Protocol):
    """A chip's voice, or anything else that can hold a chord."""

    def play(self, seconds: float, *midi: int) -> Signal: ...


def _words(text: str) -> Iterator[tuple[str, float]]:
    for word in text.replace("|", " ").split():
        name, _, steps = word.partition(":")
        yield name, float(steps or 1)


def steps_in(text: str) -> float:
    return sum(steps for _, steps in _words(text))


def _sounded(text: str) -> Iterator[tuple[float, float, list[str]]]:
    """The start, the length and the members of all but the rests."""
    start = 0.0
    for name, steps in _words(text):
        if name != "-":
            yield start, steps, name.split("+")
        start += steps


def phrase(voice: Player, text: str, step: float, gate: float = 0.9) -> Signal:
    """`step` is in seconds, and `gate` is the share of its length for which a note sounds."""
    notes = [
        (start * step, 1.0, voice.play(steps * step * gate, *map(pitch, names)))
        for start, steps, names in _sounded(text)
    ]
    return mix(*notes)


def beat(text: str, step: float) -> Signal:
    hits = [(start, name) for start, _, names in _sounded(text) for name in names]
    return mix(*((start * step, 1.0, DRUMS[name]()) for start, name in hits))


def with_echo(sound: Signal, delay: float, level: float = 0.3) -> Signal:
    return mix((0, 1, sound), (delay, level, sound))


def song(seconds: float, *parts: tuple[float, float, Signal]) -> Signal:
    """A stereo loop. Each part is a gain, a position from -1 (left) to 1, and a sound."""
    loop = np.zeros((2, samples(seconds)))
    for level, position, sound in parts:
        add_to_loop(loop, 0, level * panned(sound, position))
    return loop
