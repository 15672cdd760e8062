"""Real runs of Classic, played by a fixed strategy up to a moment that is worth showing."""

from collections.abc import Callable
from copy import copy
from typing import TypeAlias

from cloverpit.core.pit.actions import Action, Buy, Continue, Pull
from cloverpit.core.pit.events import Spun
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.state import Phase, PitState, new_run
from cloverpit.devtools.scripted_runs import ScriptedRun
from cloverpit.errors import RunError
from cloverpit.games.pit.view.spin_animation import win_tier
from cloverpit.games.pit_cabinet.animations import WinTier

_MAX_SEEDS = 20_000
_SHOPS_AFTER_SPINS = 2

# Given the state after a spin, and the tier of each spin so far.
Moment: TypeAlias = Callable[[PitState, list[WinTier]], bool]


def find_run(rules: PitRules, moment: Moment, max_spins: int = 40) -> ScriptedRun:
    """The first of the seeds "take 0", "take 1", ... whose run comes to `moment`."""
    for number in range(_MAX_SEEDS):
        seed = f"take {number}"
        if actions := _play(PitMachine(rules, new_run(rules, seed)), moment, max_spins):
            return ScriptedRun(seed, actions)
    raise RunError(f"None of {_MAX_SEEDS:,} runs under these rules came to the moment wanted.")


def _play(machine: PitMachine, moment: Moment, max_spins: int) -> list[Action] | None:
    """Pulls, and buys the two cheapest offers early on."""
    state, actions, tiers = machine.state, [], []
    while state.spins_played < max_spins:
        action: Action = Continue() if state.phase is Phase.WIN else Pull()
        unsold = [slot for slot, offer in enumerate(state.offers) if not offer.sold]
        if state.spins_played == _SHOPS_AFTER_SPINS and len(unsold) > 2 and action == Pull():
            action = Buy(min(unsold, key=machine.price))
        if machine.check(action):
            return None
        actions.append(action)
        before = PitRun(machine.rules, copy(state))
        first = machine.apply(action)[0]
        if isinstance(first, Spun):
            tiers.append(win_tier(first, before))
            if moment(state, tiers):
                return actions
    return None
