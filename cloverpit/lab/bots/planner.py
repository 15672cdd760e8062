"""The `planner` bot: it weighs every basket of offers against the goal and the spins left.

A basket is worth the chance of still clearing this round, times a power of the mean pay that it
leaves for later rounds. So the planner invests while there is time to earn the money back, and
turns to short boosts when the goal is in doubt.
"""

from collections.abc import Sequence
from itertools import combinations
from math import erfc, exp, sqrt

from cloverpit.lab.bots.view import View

_AMBITION = 0.5  # the power: what later rounds count for, against this one
_DEVIATION = 1.0  # of one spin's pay, as a share of its mean
_THRIFT = 0.1


def shop(view: View) -> int | None:
    slots = [slot for slot in range(len(view.offers)) if view.can_afford(slot)]
    for slot in slots:
        if not view.price(slot):
            return slot
    baskets = [
        basket
        for size in range(len(slots) + 1)
        for basket in combinations(slots, size)
        if not basket or sum(map(view.price, basket)) <= view.money - view.spin_cost
    ]
    best = max(baskets, key=lambda basket: _worth(view, basket)) if slots else ()
    return best[0] if best else None


def _worth(view: View, basket: Sequence[int]) -> float:
    money, free_spins = view.money, view.free_spins
    lasting, running = view.lasting(), view.running.copy()
    for slot in basket:
        item_id, item = view.offers[slot].item, view.item(slot)
        money -= view.price(slot)
        free_spins += item.free_spins
        if item.spins:
            running[item_id] = running.get(item_id, 0) + item.spins
        elif item.is_kept:
            lasting.append(item_id)

    spins = view.spins_left + free_spins
    earned, deviation = _forecast(view, lasting, running, spins)
    profit = earned - view.spins_left * view.spin_cost
    reaches_goal = erfc((view.goal - money - profit) / deviation / sqrt(2)) / 2
    # The gambler's ruin: a thin bankroll can run out on the way, however good the drift.
    goes_broke = (
        exp(-2 * max(0, profit) / deviation * (money + free_spins * view.spin_cost) / deviation)
        if profit > 0
        else 0
    )
    return float(
        reaches_goal
        * (1 - goes_broke)
        * view.mean_pay(lasting) ** _AMBITION
        * max(1, money + profit) ** _THRIFT
    )


def _forecast(
    view: View, lasting: list[str], running: dict[str, int], spins: int
) -> tuple[float, float]:
    """The mean and the standard deviation of what `spins` spins pay, as timed items run out."""
    mean = squares = 0.0
    played = 0
    for until in sorted({spins, *(left for left in running.values() if left < spins)}):
        pay = view.mean_pay(lasting + [item for item, left in running.items() if left >= until])
        mean += pay * (until - played)
        squares += pay * pay * (until - played)
        played = until
    return mean, _DEVIATION * sqrt(squares)
