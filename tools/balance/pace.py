"""How long a bot's run would take a person, from the cabinet's own animations."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from statistics import fmean
from typing import Any

from cloverpit.app.game import Game
from cloverpit.app.launch import launch
from cloverpit.app.options import Options, Surface
from cloverpit.storage.recording import Recording

THOUGHT_SECONDS = 1.0  # before each action that no clock times, on top of a replay's own pause
BETWEEN_RUNS_SECONDS = 10.0
_WATCHED_SECONDS = 420
_STEP = 0.1


@contextmanager
def offscreen_game() -> Iterator[Game]:
    with launch([], None, Options(quality="low", mute=True), Surface.OFFSCREEN) as arcade:
        yield arcade.game


def seconds_by_kind(game: Game, runs: Iterable[Recording[Any]]) -> dict[str, float]:
    """The mean time from each kind of action to the next, with the runs watched at speed 1."""
    spans: defaultdict[str, list[float]] = defaultdict(list)
    watched = 0.0
    for run in runs:
        game.screens.watch(run)
        playback = game.screens.playback
        assert playback is not None
        seconds = [THOUGHT_SECONDS * (not hasattr(action, "tick")) for action in run.actions]
        shown = 0
        while watched < _WATCHED_SECONDS and not playback.finished:
            playback.update(_STEP)
            shown = round(playback.slot.progress * len(run.actions))
            seconds[max(0, shown - 1)] += _STEP
            watched += _STEP
        whole = shown if playback.finished else shown - 1
        for action, span in zip(run.actions[:whole], seconds, strict=False):
            spans[action.kind].append(span)
        if watched >= _WATCHED_SECONDS:
            break
    return {kind: fmean(each) for kind, each in spans.items()}


def minutes(run: Recording[Any], pace: Mapping[str, float]) -> float:
    """A kind of action that was never watched takes as long as the quickest that was."""
    quickest, kinds = min(pace.values()), Counter(action.kind for action in run.actions)
    seconds = sum(count * pace.get(kind, quickest) for kind, count in kinds.items())
    return (seconds + BETWEEN_RUNS_SECONDS) / 60
