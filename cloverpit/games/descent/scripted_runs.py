"""Real runs of Descent, played by a bot up to a moment that is worth showing."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from cloverpit.core.descent.actions import Action, DeclineBonusRound
from cloverpit.core.descent.events import Event
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.devtools.scripted_runs import ScriptedRun
from cloverpit.errors import RunError
from cloverpit.games.descent.bots import make_bot

# Whether to stop, given the run after an action and that action's events.
Moment: TypeAlias = Callable[[DescentMachine, Sequence[Event]], object]

_MAX_SEEDS = 200


class _BotRun:
    """The bot's choices are kept, since replaying them is far quicker than making them."""

    def __init__(self, rules: DescentRules, seed: str) -> None:
        self.seed = seed
        self.actions: list[Action] = []
        self._rules = rules
        self._bot = make_bot("greedy", seed)

    def reach(self, moment: Moment) -> ScriptedRun | None:
        machine, done = DescentMachine(self._rules, new_run(self._rules, self.seed)), 0
        while not machine.state.is_over:
            if done == len(self.actions):
                offered = machine.state.side_go
                self.actions.append(DeclineBonusRound() if offered else self._bot.choose(machine))
            events = machine.apply(self.actions[done])
            done += 1
            if moment(machine, events):
                return ScriptedRun(self.seed, self.actions[:done])
        return None


_bot_runs: dict[tuple[str, int], _BotRun] = {}


def find_run(rules: DescentRules, moment: Moment) -> ScriptedRun:
    rules_json = rules.model_dump_json()
    for number in range(_MAX_SEEDS):
        run = _bot_runs.setdefault((rules_json, number), _BotRun(rules, f"TAKE-{number}"))
        if scripted := run.reach(moment):
            return scripted
    raise RunError("Under these rules, no run comes to that moment.")
