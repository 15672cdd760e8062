"""Brick Heroes, as the session, the saves and the simulator see it."""

from cloverpit.core.bricks.actions import Action
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import BricksRules
from cloverpit.core.bricks.state import BricksState, check_state, new_run
from cloverpit.core.machine import Outline, Ruleset


def _outline(machine: BricksMachine) -> Outline:
    return Outline(details={"wins": machine.state.wins, "speed_level": machine.level + 1})


def _describe(rules: BricksRules) -> list[str]:
    from cloverpit.core.bricks.wording import describe  # NumPy is slow to load

    return describe(rules)


RULESET = Ruleset(
    rules=BricksRules,
    state=BricksState,
    action=Action,
    new_run=lambda rules, seed, _setup: new_run(rules, seed),
    machine=BricksMachine,
    check_state=check_state,
    outline=_outline,
    describe=_describe,
)
