"""Counters of one run, for the history and the achievements. No rule reads them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from cloverpit.core.gems.events import (
    AllLampsLit,
    BigWin,
    Blasted,
    Event,
    Matched,
    Pulled,
    Refilled,
    Rolled,
)


@dataclass(frozen=True, slots=True)
class Counters:
    big_wins: int = 0
    all_lamps: int = 0  # times that all ten were lit
    biggest_match: int = 0  # gems
    longest_cascade: int = 0  # steps
    most_out: int = 0  # colours out in one turn
    flares: int = 0  # set off
    halos: int = 0  # matched
    aimed: int = 0  # exact shifts spent
    # Rolls and exact shifts. Release 1.0.0 did not count them, so its replays need not agree.
    moves: int = field(default=0, compare=False)

    def after(self, events: Sequence[Event]) -> "Counters":
        """`events` are those of one action."""
        kinds = Counter(map(type, events))
        matches = [event for event in events if isinstance(event, Matched)]
        return Counters(
            self.big_wins + kinds[BigWin],
            self.all_lamps + kinds[AllLampsLit],
            max([self.biggest_match, *(event.match.size for event in matches)]),
            max(self.longest_cascade, kinds[Refilled]),
            max(self.most_out, len(events[0].out) if isinstance(events[0], Pulled) else 0),
            self.flares + kinds[Blasted],
            self.halos + sum(event.halo for event in matches),
            self.aimed + (isinstance(events[0], Rolled) and events[0].exact),
            self.moves + kinds[Rolled],
        )
