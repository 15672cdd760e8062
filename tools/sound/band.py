"""Performs parts with swing and human timing, and mixes them into a stereo loop."""

from collections.abc import Callable, Iterable, Mapping

import numpy as np

from tools.sound import drums
from tools.sound.dsp import Rng, Signal, add_to_loop, clock, panned, seeded_rng
from tools.sound.instruments import Instrument
from tools.sound.levels import at_loudness
from tools.sound.reverb import loop_reverb
from tools.sound.score import BEATS_IN_BAR, Note, Tune, frequency

SWING = 0.645  # where in the beat the second quaver falls
STRAIGHT = 0.5
TIMING_SPREAD = 0.006
STROKE_VARIANTS = 8
REVERB_SECONDS = 1.5


class Band:
    """Builds one arrangement.

    Each note's randomness is seeded by its instrument, beat and pitch. So a note that two
    arrangements share is the same waveform in both, and keeps its level in a cross-fade.
    """

    def __init__(self, tune: Tune, swing: float = SWING) -> None:
        self._swing = swing
        self._beats = tune.beats
        self._beat_seconds = 60 / tune.tempo
        self._time = clock(self._beats * self._beat_seconds)
        self._dry = np.zeros((2, len(self._time)))
        self._reverb_send = np.zeros_like(self._time)

    def play(self, instrument: Instrument, notes: Iterable[Note], lag: float = 0) -> Signal:
        """One player's track. `lag` is how far behind the beat they sit, in seconds."""
        track = np.zeros_like(self._time)
        for note in notes:
            rng = seeded_rng(instrument.__name__, float(note.beat), note.pitch)
            start = self._seconds(note.beat)
            held = self._seconds(note.beat + note.beats) - start
            start += lag + rng.normal(0, TIMING_SPREAD)
            force = note.force * rng.uniform(0.9, 1.1)
            add_to_loop(track, start, instrument(rng, frequency(note.pitch), held, force))
        return track

    def strike(
        self, drum: Callable[[Rng], Signal], forces: Mapping[float, float], bars: int = 1
    ) -> Signal:
        """A drum track from a pattern of forces by beat, repeated every `bars`."""
        strokes = [drum(seeded_rng(drum.__name__, variant)) for variant in range(STROKE_VARIANTS)]
        track = np.zeros_like(self._time)
        for first_beat in range(0, self._beats, bars * BEATS_IN_BAR):
            for offset, force in forces.items():
                beat = float(first_beat + offset)
                rng = seeded_rng(drum.__name__, beat)
                start = self._seconds(beat) + rng.normal(0, TIMING_SPREAD / 2)
                stroke = strokes[rng.randint(STROKE_VARIANTS)]
                add_to_loop(track, start, force * rng.uniform(0.8, 1.15) * stroke)
        return track

    def stir(self) -> Signal:
        """The drummer's left hand, circling a brush once a beat."""
        track = np.zeros_like(self._time)
        for beat in range(self._beats):
            sweep = drums.brush_sweep(seeded_rng("stir", beat), self._beat_seconds)
            add_to_loop(track, self._seconds(beat - 0.3), sweep * (1 if beat % 2 else 0.65))
        return track

    def wave(self, cycles_in_beat: float) -> Signal:
        """A slow sine in time with the music, for tremolo and panning."""
        return np.asarray(np.sin(2 * np.pi * cycles_in_beat * self._time / self._beat_seconds))

    def add(self, track: Signal, level: float, pan: float | Signal = 0, wet: float = 0.25) -> None:
        """Put a track in the mix, at a loudness in decibels relative to the others."""
        track = at_loudness(track, level)
        self._dry += panned(track, pan)
        self._reverb_send += wet * track

    def mixdown(self) -> Signal:
        return self._dry + loop_reverb(self._reverb_send, REVERB_SECONDS)

    def _seconds(self, beat: float) -> float:
        whole, part = divmod(beat, 1)
        return (
            whole + float(np.interp(part, (0, 0.5, 1), (0, self._swing, 1)))
        ) * self._beat_seconds
