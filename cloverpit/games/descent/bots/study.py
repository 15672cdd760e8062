"""Whole runs of Descent under stated conditions, for the balance table."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from pydantic import TypeAdapter

from cloverpit.core.descent.actions import EnterDoor, FinishBonusRound, Pull
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import career_figures, news, outline, progress
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import make_setup, new_run
from cloverpit.core.descent.state import DescentState, Phase
from cloverpit.core.lifetime import Lifetime
from cloverpit.games.descent.bots import Bot, make_bot
from cloverpit.games.descent.bots.ablation import charm_gain
from cloverpit.games.descent.bots.planner import Habits, Planner

_STATE = TypeAdapter(DescentState)


class Conditions(NamedTuple):
    bot: str = "planner"
    stake: int = 1
    machine: str | None = None
    lapse: str = ""  # one of the planner's `Habits`, which it then goes without
    side_goes: bool = False  # takes them when they look best, and scores par
    new_profile: bool = False  # with only the charms that are open at first


class Start(NamedTuple):
    """A floor, just before its first pull."""

    charms: list[str]
    state_json: str


class Result(NamedTuple):
    won: bool
    floors: int
    spins: int
    tricks: int
    trades: int
    edits: int
    shelf: list[str]  # at the end
    income: dict[str, int]  # of each charm that was held
    score: int
    opened_covered: int  # floors
    late_floors: int  # whose debt was first in hand in the second half of their spins
    last_spins: int  # on the floor where it ended
    bosses: list[str]  # that it met
    ended_by: str | None  # the boss of the floor that it lost
    doors: list[tuple[str, bool]]  # each kind that it could take first, and whether it did
    tools: list[str]  # that it used
    starts: list[Start]  # only under the plain conditions, at which charms are judged


class CareerRun(NamedTuple):
    won: bool
    opened: int  # charms, machines, challenges and stakes
    locked: int  # before it


@dataclass(frozen=True)
class Study:
    """The rules travel as JSON, since they cache things that cannot be pickled."""

    rules_json: str
    seed: str

    @cached_property
    def _rules(self) -> DescentRules:
        return DescentRules.model_validate_json(self.rules_json)

    def run(self, task: tuple[Conditions, int]) -> tuple[Conditions, int, Result]:
        conditions, number = task
        return conditions, number, play(self._rules, conditions, f"{self.seed}/{number}")

    def gain(self, task: tuple[str, Start]) -> tuple[str, float]:
        charm, start = task
        return charm, charm_gain(self._rules, _STATE.validate_json(start.state_json), charm)

    def career(self, task: tuple[str, int, int]) -> tuple[str, list[CareerRun]]:
        """Some runs by one bot from a new profile, each at the top stake that is open."""
        bot_name, number, runs = task
        rules, lifetime, played = self._rules, Lifetime(), []
        everything = len(rules.charms) + len(rules.starts) + len(rules.stakes)
        for at in range(runs):
            before, seed = progress(rules, lifetime), f"{self.seed}/career/{number}/{at}"
            run = DescentMachine(rules, new_run(rules, seed, before.setup(before.top_stake)))
            bot = make_bot(bot_name, f"bot/{seed}")
            while not run.state.is_over:
                run.apply(bot.choose(run))
            lifetime.add(career_figures(outline(run).details))
            opened = [
                new for new in news(rules, before, progress(rules, lifetime)) if new.kind != "deed"
            ]
            was_open = (
                len((*before.charms, *before.machines, *before.challenges)) + before.top_stake
            )
            played.append(CareerRun(run.is_won, len(opened), everything - was_open))
        return bot_name, played

    def first_win(self, task: tuple[str, int]) -> tuple[str, int | None]:
        """The planner's first try that wins a challenge, if one of so many does."""
        challenge, most = task
        conditions = Conditions(machine=challenge)
        wins = (at + 1 for at in range(most) if self.run((conditions, at))[2].won)
        return challenge, next(wins, None)


def play(rules: DescentRules, conditions: Conditions, seed: str) -> Result:
    charms = progress(rules).charms if conditions.new_profile else None
    state = new_run(rules, seed, make_setup(conditions.stake, conditions.machine, charms))
    machine, bot = DescentMachine(rules, state), _bot(conditions, f"bot/{seed}")
    is_late, starts, doors = dict[int, bool](), [], list[tuple[str, bool]]()
    while not state.is_over:
        action = bot.choose(machine)
        if state.phase is Phase.AWAY and state.side_go:
            action = FinishBonusRound(rules.side_go.games[state.side_go].par)
        elif action == Pull():
            if conditions == Conditions() and not state.spins_used and not machine.finale_phase:
                starts.append(_start_of(state))
        elif isinstance(action, EnterDoor) and state.doors[action.door].kind != "prize":
            plain = [(at, door) for at, door in enumerate(state.doors) if door.kind != "prize"]
            if not any(door.is_used for _, door in plain):
                doors += [(door.kind, at == action.door) for at, door in plain]
        machine.apply(action)
        if not machine.has_next_phase and not machine.is_paid and state.money >= machine.debt:
            is_late.setdefault(state.floor, state.spins_used > state.spins_left)
    counters = state.feats
    return Result(
        won=machine.is_won,
        floors=state.floors_cleared,
        spins=state.spins_played,
        tricks=sum(counters.get(name, 0) for name in ("nudges", "rolls", "holds")),
        trades=sum(counters.get(name, 0) for name in ("purchases", "sales", "rerolls")),
        edits=counters.get("edits", 0),
        shelf=[held.charm for held in state.shelf],
        income=state.income,
        score=state.score,
        opened_covered=state.opened_covered,
        late_floors=sum(is_late.values()),
        last_spins=state.spins_used,
        bosses=list(state.bosses_met),
        ended_by=state.boss,
        doors=doors,
        tools=list(state.tools_used),
        starts=starts,
    )


def _bot(conditions: Conditions, seed: str) -> Bot:
    if conditions.bot != "planner":
        return make_bot(conditions.bot, seed)
    habits = Habits(side_go_share=conditions.side_goes)
    if conditions.lapse:
        habits = habits._replace(**{conditions.lapse: False})
    return Bot(Planner(seed, habits))


def _start_of(state: DescentState) -> Start:
    lean = replace(state, pool=(), last_pay=None)  # a replay reads neither
    return Start([held.charm for held in state.shelf], _STATE.dump_json(lean).decode())
