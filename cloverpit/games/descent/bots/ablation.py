"""What one charm adds: a floor that the planner really began, replayed with it and without it.

Both replays have the same seed and the same player. The store stays shut and every spin is played,
since a stronger shelf would otherwise only pay the debt sooner.
"""

from cloverpit.core.descent.actions import PayDebt, PlayCharm, Pull, UseTool
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import DescentState, Phase
from cloverpit.games.descent.bots import make_bot


def charm_gain(rules: DescentRules, start: DescentState, charm: str) -> float:
    """The factor by which it raises the floor's cover: 1 is no help. `start` is left alone."""
    held, missing = (DescentMachine(rules, start.copy()) for _ in range(2))
    _take_away(missing, charm)
    return _cover(held) / _cover(missing)


def _take_away(machine: DescentMachine, charm: str) -> None:
    """As if it had never been bought. Unlike a sale, this gives back what a curse took."""
    state, before = machine.state, machine.build
    state.shelf = [held for held in state.shelf if held.charm != charm]
    after = machine.build
    state.spins_left = max(1, state.spins_left + after.spins - before.spins)
    state.charges = max(0, state.charges + after.charges - before.charges)


def _cover(machine: DescentMachine) -> float:
    """All that the floor earns, over what it costs: its debt in the end, and one uncommon charm."""
    state = machine.state
    state.charms_bought = 0  # for the floor's first price
    earned_before, shopping = state.score, machine.charm_price("uncommon")
    bot = make_bot("planner", f"bot/{state.seed}")
    while state.phase in (Phase.READY, Phase.TRICKS):
        state.offers = []
        action = bot.choose(machine)
        is_play = state.phase is Phase.TRICKS or isinstance(action, UseTool | PlayCharm)
        machine.apply(action if is_play else Pull())
    debt = machine.debt
    if not machine.check(PayDebt()):
        machine.apply(PayDebt())  # for the interest
    return max(1, state.score - earned_before) / (debt + shopping)
