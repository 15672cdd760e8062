"""What past runs have unlocked."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from cloverpit.core.descent.counters import PEAKS, RunCounter
from cloverpit.core.descent.income import income_of
from cloverpit.core.descent.parts import MAX_FLOORS
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.setup import Daily, make_setup
from cloverpit.core.descent.share import code_for
from cloverpit.core.descent.state import Phase
from cloverpit.core.lifetime import Lifetime
from cloverpit.core.machine import Outline, Setup
from cloverpit.core.messages import Message, named
from cloverpit.core.schema import Count

# The arcade's achievements read only the top level of a run's details.
_FOR_ACHIEVEMENTS: tuple[RunCounter, ...] = (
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
    code: str = ""
    met: list[str] = []  # such as "boss.welder"
    ended_by: str | None = None  # the boss of the floor that was lost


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
        code=code_for(run),
        met=[
            *(f"tool.{tool}" for tool in state.tools_used),
            *(f"boss.{boss}" for boss in state.bosses_met),
            *(f"event.{event}" for event in state.events_met),
        ],
        ended_by=state.boss if state.phase is Phase.LOST else None,
    )
    counters = {name: state.feats.get(name, 0) for name in _FOR_ACHIEVEMENTS}
    details = counters | record.model_dump()
    return Outline(run.is_won, state.floors_cleared, details, state.used_commands)


def read_details(details: object) -> RunRecord | None:
    """None for a record that cannot be read, so that the others can still be used."""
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
        "feat.runs": 1,
        f"stake_on.{record.machine}": record.stake * record.won,
        **{f"stake_with.{charm}": record.stake for charm in record.shelf if record.won},
        **{f"met.{name}": 1 for name in record.met},
        **({f"ended_by.{record.ended_by}": 1} if record.ended_by else {}),
        **{f"feat.{name}": value for name, value in record.feats.items()},
        **{f"income.{charm}": earned for charm, earned in record.income.items()},
        **{f"held.{charm}": 1 for charm in record.held},
        **{f"won_with.{charm}": 1 for charm in record.shelf if record.won},
    }


class GoalProgress(NamedTuple):
    have: int
    need: int
    done: bool


class Progress(NamedTuple):
    charms: frozenset[str]
    machines: tuple[str, ...]
    challenges: tuple[str, ...]
    top_stake: int
    deeds: Mapping[str, GoalProgress]
    held: Mapping[str, int]  # in how many runs
    won_with: Mapping[str, int]
    income: Mapping[str, int]
    stake_with: Mapping[str, int]  # the best that was won, by charm
    stake_on: Mapping[str, int]  # and by machine or challenge
    met: Mapping[str, int]  # in how many runs, by `RunRecord.met`
    ended_by: Mapping[str, int]
    runs: int
    wins: int

    def setup(self, stake: int = 1, machine: str | None = None) -> Setup:
        """A choice that is still locked falls back on one that is open."""
        if machine in self.challenges:
            return make_setup(machine=machine)  # with every charm, so that it is the same for all
        open_machine = machine if machine in self.machines else None
        return make_setup(min(max(1, stake), self.top_stake), open_machine, self.charms)


class Unlock(NamedTuple):
    kind: Literal["deed", "charm", "machine", "challenge", "stake"]
    id: str
    name: Message

    @property
    def key(self) -> str:
        """As the profile stores it."""
        return f"{self.kind}:{self.id}"


def progress(
    rules: DescentRules,
    lifetime: Lifetime | None = None,
    achievements: Collection[str] = (),
    kept: Collection[str] = (),
) -> Progress:
    """Given only the rules, it is a new player's progress.

    `kept` holds the keys of earlier unlocks, which stay open even if the runs that earned them are
    lost or the rules change.
    """
    lifetime = lifetime or Lifetime()
    goals = {}
    for goal_id, goal in rules.deeds.items():
        figures = lifetime.bests if goal.feat in PEAKS else lifetime.sums
        have = goal.need if f"deed:{goal_id}" in kept else figures.get(f"feat.{goal.feat}", 0)
        goals[goal_id] = GoalProgress(min(have, goal.need), goal.need, have >= goal.need)
    done = {None, *(goal_id for goal_id, goal in goals.items() if goal.done)}
    next_stake = lifetime.bests.get("feat.stake_won", 0) + 1
    stakes = range(1, len(rules.stakes) + 1)
    return Progress(
        charms=frozenset(
            charm_id
            for charm_id, charm in rules.charms.items()
            if (charm.deed in done and charm.feat in (None, *achievements))
            or f"charm:{charm_id}" in kept
        ),
        machines=tuple(
            machine_id
            for machine_id, machine in rules.machines.items()
            if machine.deed in done
            or machine_id == rules.first_machine
            or f"machine:{machine_id}" in kept
        ),
        challenges=tuple(
            name
            for name, challenge in rules.challenges.items()
            if challenge.deed in done or f"challenge:{name}" in kept
        ),
        top_stake=max(stake for stake in stakes if stake <= next_stake or f"stake:{stake}" in kept),
        deeds=goals,
        held=_under("held.", lifetime.sums),
        won_with=_under("won_with.", lifetime.sums),
        income=_under("income.", lifetime.sums),
        stake_with=_under("stake_with.", lifetime.bests),
        stake_on=_under("stake_on.", lifetime.bests),
        met=_under("met.", lifetime.sums),
        ended_by=_under("ended_by.", lifetime.sums),
        runs=lifetime.sums.get("career.runs", 0),
        wins=lifetime.sums.get("career.wins", 0),
    )


def _under(prefix: str, figures: Mapping[str, int]) -> dict[str, int]:
    return {name.removeprefix(prefix): figures[name] for name in figures if name.startswith(prefix)}


def news(rules: DescentRules, before: Progress, after: Progress) -> list[Unlock]:
    """What is unlocked in `after`, and was not in `before`."""
    return [
        *(
            Unlock("deed", goal_id, named("deeds", goal_id, goal.name))
            for goal_id, goal in rules.deeds.items()
            if after.deeds[goal_id].done and not before.deeds[goal_id].done
        ),
        *(
            Unlock("stake", str(stake), named("stakes", stake, rules.stakes[stake - 1].name))
            for stake in range(before.top_stake + 1, after.top_stake + 1)
        ),
        *(
            Unlock("machine", machine, rules.machine_name(machine))
            for machine in after.machines
            if machine not in before.machines
        ),
        *(
            Unlock("challenge", challenge, rules.machine_name(challenge))
            for challenge in after.challenges
            if challenge not in before.challenges
        ),
        *(
            Unlock("charm", charm, rules.ware_name(charm))
            for charm in rules.charms
            if charm in after.charms and charm not in before.charms
        ),
    ]
