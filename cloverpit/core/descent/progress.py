"""What past runs have unlocked. It is worked out afresh from the history, and never stored."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from cloverpit.core.descent.feats import PEAKS, Feat
from cloverpit.core.descent.income import income_of
from cloverpit.core.descent.parts import MOST_FLOORS
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.setup import Daily, make_setup
from cloverpit.core.machine import Outline, Setup
from cloverpit.core.schema import Count

# The arcade's achievements read only the top level of a run's details.
_FOR_ACHIEVEMENTS: tuple[Feat, ...] = (
    "stake_won",
    "most_groups",
    "most_kin",
    "win_streak",
    "top_level",
    "bites",
    "last_spin_saves",
)


class RunRecord(BaseModel, frozen=True, defer_build=True):
    """A run's `Outline.details`. It may name charms that the rules no longer have."""

    stake: Count
    machine: str
    daily: Daily | None = None
    floors: Annotated[int, Field(ge=0, le=MOST_FLOORS)]
    won: bool
    shelf: list[str]
    held: list[str]
    income: dict[str, int]
    feats: dict[str, int]


def outline(run: DescentRun) -> Outline:
    state = run.state
    record = RunRecord(
        stake=state.stake,
        machine=state.machine,
        daily=state.daily,
        floors=state.floors_cleared,
        won=run.is_won,
        shelf=[held.charm for held in state.shelf],
        held=list(state.income),
        income={charm: earned for charm, earned in income_of(state).items() if earned},
        feats=state.feats,
    )
    counters = {feat: state.feats.get(feat, 0) for feat in _FOR_ACHIEVEMENTS}
    return Outline(run.is_won, state.floors_cleared, counters | record.model_dump())


def read_details(details: object) -> RunRecord | None:
    """None for a record that cannot be read, so that one bad entry costs no other."""
    try:
        return RunRecord.model_validate(details)
    except ValidationError:
        return None


class DeedProgress(NamedTuple):
    have: int
    need: int
    done: bool


class Progress(NamedTuple):
    charms: frozenset[str]
    machines: tuple[str, ...]
    top_stake: int
    deeds: Mapping[str, DeedProgress]
    held: Mapping[str, int]  # in how many runs
    won_with: Mapping[str, int]
    income: Mapping[str, int]
    runs: int
    wins: int

    def setup(self, stake: int = 1, machine: str | None = None) -> Setup:
        """A choice that is still locked falls back on one that is open."""
        open_machine = machine if machine in self.machines else None
        return make_setup(min(max(1, stake), self.top_stake), open_machine, self.charms)


class Unlock(NamedTuple):
    kind: Literal["deed", "charm", "machine", "stake"]
    id: str
    name: str


def progress(
    rules: DescentRules, history: Iterable[object], feats: Collection[str] = ()
) -> Progress:
    """`history` is the details of each past run, and `feats` the arcade's earned achievements."""
    records = [record for details in history if (record := read_details(details))]
    figures, income = Counter[str](), Counter[str]()
    for record in records:
        income.update(record.income)
        for feat, value in record.feats.items():
            before = figures[feat]
            figures[feat] = max(before, value) if feat in PEAKS else before + value
    deeds = {
        deed_id: DeedProgress(
            min(have := figures[deed.feat], deed.need), deed.need, have >= deed.need
        )
        for deed_id, deed in rules.deeds.items()
    }
    done = {None, *(deed_id for deed_id, deed in deeds.items() if deed.done)}
    return Progress(
        charms=frozenset(
            its_id
            for its_id, charm in rules.charms.items()
            if charm.deed in done and charm.feat in (None, *feats)
        ),
        machines=tuple(
            its_id
            for its_id, machine in rules.machines.items()
            if machine.deed in done or its_id == rules.first_machine
        ),
        top_stake=min(figures["stake_won"] + 1, len(rules.stakes)),
        deeds=deeds,
        held=Counter(charm for record in records for charm in record.held),
        won_with=Counter(charm for record in records if record.won for charm in record.shelf),
        income=income,
        runs=len(records),
        wins=sum(record.won for record in records),
    )


def news(rules: DescentRules, before: Progress, after: Progress) -> list[Unlock]:
    deeds = [its for its in rules.deeds if after.deeds[its].done and not before.deeds[its].done]
    stakes = range(before.top_stake + 1, after.top_stake + 1)
    machines = [its for its in after.machines if its not in before.machines]
    charms = [its for its in rules.charms if its in after.charms and its not in before.charms]
    return [
        *(Unlock("deed", its, rules.deeds[its].name) for its in deeds),
        *(Unlock("stake", str(its), rules.stakes[its - 1].name) for its in stakes),
        *(Unlock("machine", its, rules.machines[its].name) for its in machines),
        *(Unlock("charm", its, rules.charms[its].name) for its in charms),
    ]
