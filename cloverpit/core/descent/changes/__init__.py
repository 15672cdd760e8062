"""One-off changes to a run: what tools, events, bosses' moves and some charms do.

Each kind of change is one class, which holds its keys, its working and its words. No change sets
off a trigger, so none can loop.
"""

from typing import Annotated

from pydantic import AfterValidator, Field

from cloverpit.core.descent.changes.base import Change, Moment
from cloverpit.core.descent.changes.edits import EditKinds
from cloverpit.core.descent.changes.gains import GainKinds
from cloverpit.core.descent.changes.hexes import HexKinds
from cloverpit.core.descent.changes.rescues import RescueKinds
from cloverpit.core.schema import RuleError

Changes = Annotated[
    tuple[
        Annotated[EditKinds | RescueKinds | GainKinds | HexKinds, Field(discriminator="kind")], ...
    ],
    Field(max_length=4),
]


def _by_hand(changes: tuple[Change, ...]) -> tuple[Change, ...]:
    for at, change in enumerate(changes):
        if at and change.picks:
            raise RuleError((at, "kind"), "only the first change can ask the player to pick")
        if change.is_hex:
            raise RuleError((at, "kind"), "only a boss can do this")
        if change.moments == {"landing"} or change.moments.isdisjoint(changes[0].moments):
            raise RuleError((at, "kind"), "this cannot happen when the player uses it")
    return changes


def _unaided(moment: Moment, *, hexes: bool = False) -> AfterValidator:
    def check(changes: tuple[Change, ...]) -> tuple[Change, ...]:
        for at, change in enumerate(changes):
            if change.picks:
                raise RuleError((at, "kind"), "nobody picks here, so it needs another `at`")
            if change.is_hex and not hexes:
                raise RuleError((at, "kind"), "only a boss can do this")
            if moment not in change.moments:
                where = "on a landing" if moment == "landing" else "between spins"
                raise RuleError((at, "kind"), f"this cannot happen {where}")
        return changes

    return AfterValidator(check)


HandChanges = Annotated[Changes, Field(min_length=1), AfterValidator(_by_hand)]
TriggeredChanges = Annotated[Changes, Field(min_length=1), _unaided("rest")]
BossChanges = Annotated[Changes, Field(min_length=1), _unaided("rest", hexes=True)]
EventChanges = Annotated[Changes, _unaided("landing")]
