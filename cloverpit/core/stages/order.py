"""Which stages a player may try."""

from collections.abc import Iterable, Mapping

OPEN_UNCLEARED = 3  # so that one hard stage never blocks the rest


def open_stages(stages: Iterable[str], stars: Mapping[str, int]) -> list[str]:
    """Those that are cleared, and the first few that are not, in their order."""
    ids = list(stages)
    uncleared = [stage for stage in ids if not stars.get(stage)][:OPEN_UNCLEARED]
    return [stage for stage in ids if stars.get(stage) or stage in uncleared]


def next_stage(stages: Iterable[str], stars: Mapping[str, int], after: str) -> str | None:
    """The first open one that comes later."""
    ids = list(stages)
    later = ids[ids.index(after) + 1 :] if after in ids else []
    return next((stage for stage in open_stages(ids, stars) if stage in later), None)
