"""What a bot may know of a run: only what the screen shows."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from cloverpit.core.fixed import ONE, Fixed, divide_half_up
from cloverpit.core.pit import odds
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.run import PitRun
from cloverpit.core.pit.terms import Terms
from cloverpit.core.store import Item, Offer

# Luck moves a little on every spin. Rounding it lets a mean pay be cached.
_LUCK_STEP = ONE // 4


class View(NamedTuple):
    """Copies only, so that nothing leads from here to the seed or changes the run."""

    rules: PitRules
    money: int
    goal: int
    debt: int
    spin_cost: int
    spins_left: int
    free_spins: int
    offers: tuple[Offer, ...]
    owned: dict[str, int]
    running: dict[str, int]
    dial_luck: Fixed
    payout_tuning: Fixed
    reroll_price: int | None

    def item(self, slot: int) -> Item:
        return self.rules.store.items[self.offers[slot].item]

    def price(self, slot: int) -> int:
        return self.item(slot).price * self.debt

    def can_afford(self, slot: int) -> bool:
        """Whether the offer is for sale, and leaves the price of a spin."""
        if self.offers[slot].sold:
            return False
        price = self.price(slot)
        return not price or price <= self.money - self.spin_cost

    @property
    def can_reroll(self) -> bool:
        price, has_others = self.reroll_price, len(self.rules.store.items) > len(self.offers)
        can_pay = price is not None and price <= self.money - self.spin_cost
        return can_pay and has_others and not all(offer.sold for offer in self.offers)

    def affordable(self) -> list[int]:
        return [slot for slot in range(len(self.offers)) if self.can_afford(slot)]

    def lasting(self) -> list[str]:
        """One id for each copy of an item that lasts for the run."""
        return [item for item, copies in self.owned.items() for _ in range(copies)]

    def mean_pay(self, held: Iterable[str]) -> float:
        """What a store card would show with these items in force."""
        rules = self.rules
        modifiers = rules.modifiers(tuple(sorted(held)))
        luck = divide_half_up(self.dial_luck, _LUCK_STEP) * _LUCK_STEP
        reels, table = rules.reels_with(modifiers, luck), rules.pay_table(modifiers.upgrades)
        return odds.mean_of(Terms(reels, table, modifiers.multiplier, self.payout_tuning))


def view_of(run: PitRun) -> View:
    state = run.state
    return View(
        run.rules,
        state.money,
        state.goal,
        run.debt,
        run.spin_cost,
        state.spins_left,
        state.free_spins,
        tuple(state.offers),
        state.inventory.owned.copy(),
        state.inventory.running.copy(),
        run.dial_luck,
        state.dials.payout_tuning,
        run.reroll_price,
    )


class Shopper(ABC):
    """Bots always continue, so they differ only in how they shop."""

    def browses(self) -> bool:
        """Whether to look at the store before the next spin."""
        return True

    @abstractmethod
    def pick(self, view: View) -> int | None:
        """The slot to buy, or None to spin."""

    def rerolls(self, view: View) -> bool:
        """Asked when it wants none of the offers, and could pay for a reroll and then a spin."""
        return False
