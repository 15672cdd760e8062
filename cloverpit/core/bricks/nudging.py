"""The best use of the nudges that are left."""

from functools import cache
from itertools import product
from typing import NamedTuple

from cloverpit.core.bricks import pays
from cloverpit.core.bricks.actions import Nudge
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import PARTS, REELS


class NudgePlan(NamedTuple):
    nudges: tuple[Nudge, ...]
    matches: tuple[pays.Match, ...]
    pay: int


@cache
def _shifts(limit: int) -> list[tuple[int, tuple[int, ...]]]:
    """Each way to move the reels with its count of nudges, the fewest first."""
    shifts = product(range(-limit, limit + 1), repeat=REELS)
    counted = ((sum(map(abs, shift)), shift) for shift in shifts)
    return sorted(way for way in counted if 0 < way[0] <= limit)


def best_nudges(machine: BricksMachine) -> NudgePlan | None:
    """None if collecting now leaves at least as many coins as any affordable nudges would."""
    rules, state, modifier = machine.rules, machine.state, machine.modifier
    best, best_net = None, machine.pay
    for count, shift in _shifts(machine.nudges_left):
        cost = count * rules.nudges.cost
        if cost > state.money:
            break
        moved = [(at + step) % PARTS for at, step in zip(state.positions, shift, strict=True)]
        if not (found := pays.matches(rules, moved, modifier)):
            continue
        value = pays.value_of(rules, found)
        pay = pays.pay(rules, value, state.bet, state.nudges + count, modifier)
        if pay - cost > best_net:
            best, best_net = NudgePlan(_as_nudges(shift), found, pay), pay - cost
    return best


def _as_nudges(shift: tuple[int, ...]) -> tuple[Nudge, ...]:
    return tuple(
        Nudge(reel, "left" if steps > 0 else "right")
        for reel, steps in enumerate(shift)
        for _ in range(abs(steps))
    )
