"""How long each step of a cascade is shown, so that the whole keeps within its time."""

from collections.abc import Sequence

_BEAT_SECONDS, _REFILL_SECONDS = 0.62, 0.42  # at full length
_QUICKENING = 0.88  # each beat takes this share of the last one's time
_MIN_PACE = 0.3
_EVEN_SHARE = 0.7  # of the time, at most, is shared equally when it is short
_HURRIED_STEP_SECONDS = 0.2
_LEAD_SHARE = 0.35  # of the rest goes to each step in turn, so that the first can be followed


def step_seconds(beats: Sequence[int], limit: float) -> list[float]:
    """`beats` counts what there is to see in each step: its matches, flares and so on."""
    unhurried, shown = [], 0
    for count in beats:
        pace = max(_MIN_PACE, _QUICKENING**shown)
        unhurried.append(pace * (count * _BEAT_SECONDS + _REFILL_SECONDS))
        shown += count
    if sum(unhurried) <= limit:
        return unhurried
    least = min(_HURRIED_STEP_SECONDS, _EVEN_SHARE * limit / len(beats))
    spare, seconds = limit - least * len(beats), []
    for full in unhurried:
        extra = min(full - least, _LEAD_SHARE * spare)
        spare -= extra
        seconds.append(least + extra)
    return seconds
