"""Brick Heroes' `Ruleset`: all that the session, the saves and the simulator need of its rules."""

from dataclasses import asdict

from cloverpit.core.bricks.actions import Action
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import BricksRules
from cloverpit.core.bricks.stages import STAGE_HOOKS
from cloverpit.core.bricks.state import BricksState, check_state, new_run
from cloverpit.core.machine import Outline, Ruleset
from cloverpit.core.messages import Message


def _outline(machine: BricksMachine) -> Outline:
    state = machine.state
    counters = {name: count for name, count in asdict(state.tally).items() if name != "streak"}
    reached = {"different_heroes": len(state.heroes), "speed_level": machine.level + 1}
    return Outline(details=counters | reached)


def _describe(rules: BricksRules) -> list[Message | str]:
    from cloverpit.core.bricks.description import describe  # NumPy is slow to load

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
    stages=STAGE_HOOKS,
)
