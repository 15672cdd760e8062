"""Ways to reach a position through the rules' own actions."""

from cloverpit.core.bricks.actions import Choose, Pull, Stop
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import BricksRules
from cloverpit.core.bricks.state import new_run
from cloverpit.mods.config import built_in_rules

RULES = built_in_rules("bricks")


def changed(**sections):
    """The built-in rules, with some keys of some sections replaced."""
    written = RULES.model_dump(mode="json")
    return BricksRules.model_validate(
        written | {name: written[name] | keys for name, keys in sections.items()}
    )


def fresh(rules=RULES, seed="test", **state):
    machine = BricksMachine(rules, new_run(rules, seed))
    for name, value in state.items():
        setattr(machine.state, name, value)
    return machine


def stop_on(machine, figure):
    spin, reel = machine.spin, len(machine.spin.stops)
    tick = max([machine.rules.speed.run_up_ms, *spin.stops]) + 1
    while machine.rules.reels[reel][spin.nearest(reel, tick)] != figure:
        tick += 1
    return machine.apply(Stop(tick))


def stopped(*figures, modifier=None, machine=None):
    machine = machine or fresh()
    if modifier:
        machine.apply(Choose(modifier))
    machine.apply(Pull())
    for figure in figures:
        stop_on(machine, figure)
    return machine
