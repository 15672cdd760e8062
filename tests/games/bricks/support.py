"""Ways to reach a position through the rules' own actions."""

from pathlib import Path

from cloverpit import games  # noqa: F401 (it registers them, for the tour)
from cloverpit.core.bricks.actions import Choose, Collect, Pull, Stop
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import BricksRules
from cloverpit.core.bricks.state import new_run
from cloverpit.mods.config import built_in_rules
from cloverpit.storage.replays import read_replay

RULES = built_in_rules("bricks")
# Those of release 1.0.0, which have no board, powers, twists or toll. Its saves still play by them.
_OLD_SAVE = Path(__file__).parents[2] / "session/samples/1.0.0/data/runs/bricks-classic.json"
PLAIN = read_replay(_OLD_SAVE).machine.rules


def changed(rules, **sections):
    """The rules, with some keys of some sections replaced."""
    written = rules.model_dump(mode="json")
    return BricksRules.model_validate(
        written
        | {
            name: written[name] | keys if isinstance(keys, dict) else keys
            for name, keys in sections.items()
        }
    )


def fresh(rules=PLAIN, seed="test", **state):
    machine = BricksMachine(rules, new_run(rules, seed))
    for name, value in state.items():
        setattr(machine.state, name, value)
    return machine


def stop_on(machine, figure):
    spin, reel = machine.spin, machine.spin.running[0]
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


def play_spin(machine, bot):
    action = None
    while action != Collect():
        action = bot.choose(machine)
        machine.apply(action)
