"""What past runs have unlocked."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from cloverpit.core.descent.feats import PEAKS, Feat
from cloverpit.core.descent.income import income_of
from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.setup import Daily, make_setup
from cloverpit.core.lifetime import Lifetime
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
    floors: Annotated[int, Field(ge=0, le=MAX_FLOORS)]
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


def career_figures(details: object) -> dict[str, int]:
    """What a run adds to the `Lifetime` that `progress` reads."""
    if (record := read_details(details)) is None:
        return {}
    return {
        "career.runs": 1,
        "career.wins": int(record.won),
        **{f"feat.{feat}": value for feat, value in record.feats.items()},
        **{f"income.{charm}": earned for charm, earned in record.income.items()},
        **{f"held.{charm}": 1 for charm in record.held},
        **{f"won_with.{charm}": 1 for charm in record.shelf if record.won},
    }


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

    @property
    def key(self) -> str:
        """As the profile stores it."""
        return f"{self.kind}:{self.id}"


def progress(
    rules: DescentRules,
    lifetime: Lifetime | None = None,
    feats: Collection[str] = (),
    kept: Collection[str] = (),
) -> Progress:
    """With no more than the rules, it is a new player's.

    `feats` are the arcade's earned achievements. `kept` are the keys of earlier unlocks, which
    stay open whatever has become of the runs or the rules that opened them.
    """
    lifetime = lifetime or Lifetime()
    deeds = {}
    for deed_id, deed in rules.deeds.items():
        figures = lifetime.bests if deed.feat in PEAKS else lifetime.sums
        have = deed.need if f"deed:{deed_id}" in kept else figures.get(f"feat.{deed.feat}", 0)
        deeds[deed_id] = DeedProgress(min(have, deed.need), deed.need, have >= deed.need)
    done = {None, *(deed_id for deed_id, deed in deeds.items() if deed.done)}
    next_stake = lifetime.bests.get("feat.stake_won", 0) + 1
    stakes = range(1, len(rules.stakes) + 1)
    return Progress(
        charms=frozenset(
            its_id
            for its_id, charm in rules.charms.items()
            if (charm.deed in done and charm.feat in (None, *feats)) or f"charm:{its_id}" in kept
        ),
        machines=tuple(
            its_id
            for its_id, machine in rules.machines.items()
            if machine.deed in done or its_id == rules.first_machine or f"machine:{its_id}" in kept
        ),
        top_stake=max(stake for stake in stakes if stake <= next_stake or f"stake:{stake}" in kept),
        deeds=deeds,
        held=_by_charm(lifetime, "held."),
        won_with=_by_charm(lifetime, "won_with."),
        income=_by_charm(lifetime, "income."),
        runs=lifetime.sums.get("career.runs", 0),
        wins=lifetime.sums.get("career.wins", 0),
    )


def _by_charm(lifetime: Lifetime, prefix: str) -> dict[str, int]:
    sums = lifetime.sums.items()
    return {name.removeprefix(prefix): total for name, total in sums if name.startswith(prefix)}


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
