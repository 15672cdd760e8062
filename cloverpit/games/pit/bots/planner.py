"""The `planner` bot: it weighs every basket of offers against the goal and the spins left.

It invests while there is time to earn the money back, and turns to short boosts when the goal is
in doubt. It is in no hurry to win, because every extra spin in a cheap round brings cheap offers.
It rerolls when the items that are not on offer promise more than the price.
"""

from collections.abc import Sequence
from itertools import combinations
from math import comb, erfc, exp, hypot, log, sqrt

from cloverpit.core.fixed import ONE
from cloverpit.core.store import Offer
from cloverpit.games.pit.bots.view import Shopper, View

# These were found by trial, on seeds that no published figure uses.
_DEVIATION = 0.8  # of one spin's pay, as a share of its mean
_SPIN_WORTH = 0.03  # what one more spin of this round is worth
_COPIES_AHEAD = 2  # of its best booster, that the planner expects to find later

_MIN_CHANCE = 1e-300  # keeps its logarithm finite


class Planner(Shopper):
    def __init__(self) -> None:
        self._potentials: dict[tuple[str, ...], float] = {}
        self._weighed: object = None  # the store that it last thought of rerolling

    def pick(self, view: View) -> int | None:
        slots = view.affordable()
        if not slots:
            return None
        if free_slots := [slot for slot in slots if not view.price(slot)]:
            return free_slots[0]
        baskets = (
            basket
            for size in range(len(slots) + 1)
            for basket in combinations(slots, size)
            if sum(map(view.price, basket)) <= view.money - view.spin_cost
        )
        best = max(baskets, key=lambda basket: self._worth(view, basket))
        return best[0] if best else None

    def rerolls(self, view: View) -> bool:
        """By the expected worth of the best single item that would come."""
        if self._weighed == (seen := (view.offers, view.debt)):
            return False
        self._weighed, shown = seen, {offer.item for offer in view.offers}
        pool = tuple(Offer(item) for item in view.rules.store.items if item not in shown)
        after = view._replace(money=view.money - (view.reroll_price or 0), offers=pool)
        unsold = sum(not offer.sold for offer in view.offers)
        nothing, drawn = self._worth(after, ()), min(unsold, len(pool))
        gains = [max(0.0, self._worth(after, (slot,)) - nothing) for slot in after.affordable()]
        expected = sum(
            gain * comb(len(pool) - 1 - rank, drawn - 1) / comb(len(pool), drawn)
            for rank, gain in enumerate(sorted(gains, reverse=True))
        )
        return nothing + expected > self._worth(view, ())

    def _worth(self, view: View, basket: Sequence[int]) -> float:
        """The logarithm of the chance to clear this round, plus what is left for later ones."""
        money, free_spins = view.money, view.free_spins
        lasting, running = view.lasting(), view.running.copy()
        for slot in basket:
            item_id, item = view.offers[slot].item, view.item(slot)
            money -= view.price(slot)
            free_spins += item.free_spins
            if item.is_kept and item.spins:
                running[item_id] = running.get(item_id, 0) + item.spins
            elif item.is_kept:
                lasting.append(item_id)

        chance, spins_to_goal = _outlook(view, money, free_spins, lasting, running)
        potential = self._potential(view, tuple(sorted(lasting)))
        return log(max(_MIN_CHANCE, chance)) + potential + _SPIN_WORTH * spins_to_goal

    def _potential(self, view: View, lasting: tuple[str, ...]) -> float:
        """Boosters work against each other, so a build is also judged by where it can lead."""
        if lasting not in self._potentials:
            even = view._replace(dial_luck=0, payout_tuning=ONE)
            boosted = (lasting + (booster,) * _COPIES_AHEAD for booster in _boosters(view))
            now = even.mean_pay(lasting)
            self._potentials[lasting] = log(now) + log(max([now, *map(even.mean_pay, boosted)]))
        return self._potentials[lasting]


def clear_chance(view: View) -> float:
    """The planner's quick estimate for the round in view, with nothing more bought."""
    return _outlook(view, view.money, view.free_spins, view.lasting(), view.running)[0]


def _outlook(
    view: View, money: int, free_spins: int, lasting: list[str], running: dict[str, int]
) -> tuple[float, float]:
    """The chance of clearing the round, and the spins that it should take."""
    spins = view.spins_left + free_spins
    paid, deviation = _forecast(view, lasting, running, spins)
    profit, short = paid - view.spins_left * view.spin_cost, view.goal - money
    chance = erfc((short - profit) / deviation / sqrt(2)) / 2
    if profit <= 0:
        return chance, spins
    # The gambler's ruin: a thin bankroll can run out on the way, however good the drift.
    cushion = money + free_spins * view.spin_cost
    chance *= 1 - exp(-2 * profit / deviation * cushion / deviation)
    return chance, spins * min(1, short / profit)


def _boosters(view: View) -> list[str]:
    return [
        item_id
        for item_id, item in view.rules.store.items.items()
        if not item.spins and any(effect.kind == "symbol_bonus" for effect in item.effects)
    ]


def _forecast(
    view: View, lasting: list[str], running: dict[str, int], spins: int
) -> tuple[float, float]:
    """The mean and the standard deviation of what `spins` spins pay, as timed items run out."""
    mean = deviation = 0.0
    played = 0
    for until in sorted({spins, *(left for left in running.values() if left < spins)}):
        pay = view.mean_pay(lasting + [item for item, left in running.items() if left >= until])
        mean += pay * (until - played)
        deviation = hypot(deviation, _DEVIATION * pay * sqrt(until - played))
        played = until
    return mean, deviation
