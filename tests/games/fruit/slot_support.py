"""Fruit Fair's figures as its rules state them, and ways to bring a run to a chosen line."""

from copy import deepcopy
from itertools import count

import pytest
from pydantic import TypeAdapter

from cloverpit.core.fruit.actions import Pull, StopReel
from cloverpit.core.fruit.bags import deal
from cloverpit.core.fruit.events import Offered
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import EndMinigame
from cloverpit.core.fruit.state import FruitState, new_run
from cloverpit.core.machine import RefusedError
from cloverpit.core.stages.twist import twisted
from cloverpit.mods.config import built_in_rules
from cloverpit.text.messages import render

FAIR = built_in_rules("fruit")
# With every mechanic that can be switched off left out, as in release 1.0.0.
RULES = twisted(FAIR, FAIR.stages["old_pier"].twist | {"closing_spin": 150})
COUNTS = {
    "grape": (6, 4, 3, 2),
    "bell": (5, 4, 4, 4),
    "cherry": (4, 3, 3, 3),
    "seven": (3, 4, 4, 3),
    "diamond": (2, 3, 3, 4),
    "clover": (1, 1, 2, 3),
}
TRIPLE_PAYS = {"grape": 2, "bell": 3, "cherry": 4, "seven": 5, "diamond": 10}
STEP = 190
STATE = TypeAdapter(FruitState)


def full_bag(number):
    return [symbol for symbol, counts in COUNTS.items() for _ in range(3 * counts[number])]


def machine_for(seed="a test", rules=RULES, **changes):
    state = new_run(rules, seed)
    for name, value in changes.items():
        setattr(state, name, value)
    return FruitMachine(rules, state)


def stops_for(numbers, lag=2):
    """One stop in each cycle of the reels, in the middle of its number."""
    steps = (4 * reel + (number + lag * reel) % 4 for reel, number in enumerate(numbers))
    return [StopReel(step * STEP + 95) for step in steps]


def spin(machine, numbers=(3, 3, 3)):
    actions = Pull(), *stops_for(numbers, machine.rules.pins.lag)
    return [event for action in actions for event in machine.apply(action)]


def leave_minigame(machine):
    return machine.apply(EndMinigame(0)) if machine.state.minigame else []


def seed_dealing(is_wanted, rules=RULES):
    """A seed whose first three from bag 3 pass the test, and come with no offer."""
    seeds = map("seed {}".format, count())
    return next(
        seed
        for seed in seeds
        if is_wanted([deal(rules, seed, 3, n) for n in range(3)])
        and not any(isinstance(event, Offered) for event in spin(machine_for(seed, rules)))
    )


def is_plain_pair(line):
    return len(set(line)) == 2 and "clover" not in line


def is_loss(line):
    return len(set(line)) == 3 and "clover" not in line


def assert_refused(machine, action, words):
    before = deepcopy(machine.state)
    assert words in render(machine.check(action).reason)
    with pytest.raises(RefusedError):
        machine.apply(action)
    assert machine.state == before


def only(kind, events):
    (event,) = (event for event in events if isinstance(event, kind))
    return event


PAIR, LOSS = (seed_dealing(wanted, FAIR) for wanted in (is_plain_pair, is_loss))
