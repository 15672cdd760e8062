"""Runs of Descent, played by a bot up to a moment that is worth showing.

A run may be put on any floor first, so that no moment depends on how far a bot can get.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from cloverpit.core import rng
from cloverpit.core.descent import floors, schedule
from cloverpit.core.descent.actions import Action, DeclineBonusRound
from cloverpit.core.descent.events import Event
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.core.descent.state import Held
from cloverpit.core.descent.uses import is_dead
from cloverpit.core.machine import Setup
from cloverpit.errors import RunError
from cloverpit.games.descent.bots import make_bot

# Whether to stop, given the run after an action and that action's events.
Moment: TypeAlias = Callable[[DescentMachine, Sequence[Event]], object]

_MAX_SEEDS = 200


class Start(NamedTuple):
    """Where a new run is put before its first action."""

    floor: int  # counted back from the last if negative
    percent: int = 20  # of the debt, in hand
    charms: tuple[str, ...] = ()  # drawn ones that pay are added, up to one for each floor
    spins: int | None = None
    phase: int = 0  # of the finale
    stake: int = 0  # counted from 0, or back from the top

    def prepare(self, run: DescentMachine) -> None:
        state, charms, finale = run.state, run.rules.charms, run.rules.finale
        floor = self.floor if self.floor > 0 else run.last_floor + 1 + self.floor
        state.stake = self.stake % len(run.rules.stakes) + 1
        given = [charm for charm in self.charms if charm in charms]
        paying = [
            charm
            for charm in state.pool
            if charms[charm].effects[0].has_income and not (charm in given or is_dead(run, charm))
        ]
        wanted = max(0, min(floor + 1, run.slots) - len(given))
        given += rng.pick(paying, rng.words(state.seed, "gallery", 0, wanted))
        state.shelf = [Held(charm, charms[charm].level) for charm in given]
        state.income = dict.fromkeys(given, 0)
        state.floor, state.floors_cleared, state.spins_left = max(1, floor - 1), floor - 1, 0
        state.next_boss = schedule.boss_on(run, floor)
        floors.arrive(run, floor)
        for _ in range(self.phase % len(finale.phases) if finale and run.finale_phase else 0):
            state.money = run.debt
            floors.pay_debt(run)
        state.spins_left = self.spins or state.spins_left
        state.money = state.score = run.debt * self.percent // 100


class Script(NamedTuple):
    seed: str
    start: Start | None
    actions: Sequence[Action]  # the last one brings the moment
    setup: Setup | None = None


class _BotRun:
    """The bot's choices are kept, since replaying them is far quicker than making them."""

    def __init__(self, rules: DescentRules, seed: str, start: Start | None) -> None:
        self._rules, self._seed, self._start = rules, seed, start
        self._actions: list[Action] = []
        self._bot = make_bot("greedy", seed)

    def reach(self, moment: Moment) -> Script | None:
        """A run that is put on a floor is played to the end of that floor."""
        run, done = DescentMachine(self._rules, new_run(self._rules, self._seed)), 0
        if self._start:
            self._start.prepare(run)
        while not (run.state.is_over or (self._start and run.is_paid)):
            if done == len(self._actions):
                offered = run.state.side_go
                self._actions.append(DeclineBonusRound() if offered else self._bot.choose(run))
            events = run.apply(self._actions[done])
            done += 1
            if moment(run, events):
                return Script(self._seed, self._start, self._actions[:done])
        return None


_bot_runs: dict[tuple[str, int, Start | None], _BotRun] = {}


def find_run(rules: DescentRules, moment: Moment, start: Start | None = None) -> Script:
    rules_json = rules.model_dump_json()
    for number in range(_MAX_SEEDS):
        if (key := (rules_json, number, start)) not in _bot_runs:
            _bot_runs[key] = _BotRun(rules, f"TAKE-{number}", start)
        if script := _bot_runs[key].reach(moment):
            return script
    raise RunError("Under these rules, no run comes to that moment.")
