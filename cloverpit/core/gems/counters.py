"""Counters of one run, for the history and the achievements. No rule reads them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cloverpit.core.gems.events import AllLampsLit, BigWin, Event, Matched, Pulled, Refilled


@dataclass(frozen=True, slots=True)
class Counters:
    big_wins: int = 0
    all_lamps: int = 0  # times that all ten were lit
    biggest_match: int = 0  # gems
    longest_cascade: int = 0  # steps
    most_out: int = 0  # colours out in one turn

    def after(self, events: Sequence[Event]) -> "Counters":
        """`events` are those of one action."""
        kinds = Counter(map(type, events))
        sizes = [event.match.size for event in events if isinstance(event, Matched)]
        return Counters(
            self.big_wins + kinds[BigWin],
            self.all_lamps + kinds[AllLampsLit],
            max([self.biggest_match, *sizes]),
            max(self.longest_cascade, kinds[Refilled]),
            max(self.most_out, len(events[0].out) if isinstance(events[0], Pulled) else 0),
        )
