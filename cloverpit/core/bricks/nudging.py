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
    pay: int  # with any bounty
    bounty: int  # which is score, and not coins


@cache
def _shifts(limit: int) -> list[tuple[int, tuple[int, ...]]]:
    """Each way to move the reels with its count of nudges, the fewest first."""
    shifts = product(range(-limit, limit + 1), repeat=REELS)
    counted = ((sum(map(abs, shift)), shift) for shift in shifts)
    return sorted(way for way in counted if 0 < way[0] <= limit)


def best_nudges(machine: BricksMachine) -> NudgePlan | None:
    """None if collecting now wins at least as much as any affordable nudges, less their cost."""
    rules, state, effects = machine.rules, machine.state, machine.effects
    best, best_net = None, machine.pay + machine.bounty
    for count, shift in _shifts(machine.nudges_left):
        cost = count * machine.nudge_cost
        if cost > state.money:
            break
        moved = [(at + step) % PARTS for at, step in zip(state.positions, shift, strict=True)]
        if not (found := pays.matches(rules, moved, effects)):
            continue
        coins, bounty = machine.winnings(found, state.nudges + count)
        if (pay := coins + bounty) - cost > best_net:
            best, best_net = NudgePlan(_as_nudges(shift), found, pay, bounty), pay - cost
    return best


def _as_nudges(shift: tuple[int, ...]) -> tuple[Nudge, ...]:
    return tuple(
        Nudge(reel, "left" if steps > 0 else "right")
        for reel, steps in enumerate(shift)
        for _ in range(abs(steps))
    )
