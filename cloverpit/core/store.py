"""The store's items, what is on offer, and what the player holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from cloverpit.core import rng
from cloverpit.core.effects import Effect, EffectTotals
from cloverpit.core.fixed import Fixed
from cloverpit.core.messages import Message, listed, msg, msg_in, msg_n
from cloverpit.core.schema import Count, Id, Money, Name, PositiveMoney, Rule
from cloverpit.core.symbols import Symbol

MAX_OFFERS = 4  # as many as the store's display case holds


class Item(Rule):
    name: Name
    price: Money
    effects: Annotated[tuple[Effect, ...], Field(min_length=1, max_length=4)]
    spins: Count | None = None
    picture: Id | None = None

    @cached_property
    def free_spins(self) -> int:
        return EffectTotals(self.effects).free_spins

    @cached_property
    def win_factors(self) -> list[Fixed]:
        return EffectTotals(self.effects).factors

    @cached_property
    def is_kept(self) -> bool:
        return any(effect.is_kept for effect in self.effects)

    def card_text(self, symbols: Mapping[str, Symbol]) -> Message:
        """It is written from the effects, so it stays true under any mod."""
        effects = listed((effect.describe(symbols) for effect in self.effects), "comma")
        if not self.is_kept:
            return msg_in("a card's sentence", "{clause}.", clause=effects)
        if self.spins is None:
            return msg("{effects} for the run. Stacks.", effects=effects)
        if self.spins == 1:
            return msg("{effects} on the next spin.", effects=effects)
        return msg_n(
            "{effects} for {count:d} spin.",
            "{effects} for {count:d} spins.",
            self.spins,
            effects=effects,
        )


class Offer(NamedTuple):
    item: str
    sold: bool = False


class Bought(NamedTuple):
    slot: int
    item: str
    price: int
    money: int


class EffectEnded(NamedTuple):
    item: str


class Restocked(NamedTuple):
    offers: tuple[Offer, ...]


class Rerolled(NamedTuple):
    price: int
    money: int


class StoreRules(Rule):
    offers: Annotated[int, Field(ge=1, le=MAX_OFFERS)]
    restock_spins: Count
    reroll_price: PositiveMoney | None = None
    items: Annotated[dict[Id, Item], Field(min_length=1, max_length=200)]

    @cached_property
    def on_offer(self) -> dict[str, Offer]:
        return {item: Offer(item) for item in self.items}


def stock(rules: StoreRules, seed: str, place: int, previous: Sequence[Offer]) -> list[Offer]:
    """New offers, with none of the previous ones where the pool allows."""
    draws = rng.words(seed, "store", place, rules.offers)
    fresh = rules.on_offer.copy()
    old = [fresh.pop(item) for item, _ in previous if item in fresh]
    chosen = rng.pick([*fresh.values()], draws)
    if len(chosen) < len(draws):
        chosen += rng.pick(old, draws[len(chosen) :])
    return chosen


def rerolled(
    rules: StoreRules, seed: str, place: int, number: int, offers: Sequence[Offer]
) -> list[Offer]:
    """A sold offer stays locked. Otherwise free spins could be bought for ever, in one round."""
    shown = {offer.item for offer in offers}
    fresh = [offer for item, offer in rules.on_offer.items() if item not in shown]
    new = iter(rng.pick(fresh, rng.words(seed, f"reroll {number}", place, len(offers))))
    return [offer if offer.sold else next(new, offer) for offer in offers]


def put_on_offer(offers: list[Offer], item: str) -> bool:
    """Swap `item` in for the last unsold offer. A sold one stays locked until the restock."""
    unsold = [slot for slot, offer in enumerate(offers) if not offer.sold]
    if not unsold or any(offer.item == item for offer in offers):
        return False
    offers[unsold[-1]] = Offer(item)
    return True


@dataclass(slots=True)
class Inventory:
    owned: dict[str, int] = field(default_factory=dict)  # item id: copies
    running: dict[str, int] = field(default_factory=dict)  # item id: spins left

    def add(self, item_id: str, item: Item) -> None:
        if not item.is_kept:
            return
        if item.spins is None:
            self.owned[item_id] = self.owned.get(item_id, 0) + 1
        else:
            self.running[item_id] = self.running.get(item_id, 0) + item.spins

    def count_spin(self) -> list[str]:
        """Take one spin off each running item, and name those that have ended."""
        ended = []
        for item, left in self.running.items():
            self.running[item] = left - 1
            if left <= 1:
                ended.append(item)
        for item in ended:
            del self.running[item]
        return ended

    def active(self) -> tuple[str, ...]:
        """One id for each copy in force. A running item counts once, however often bought."""
        held = list(self.running)
        for item, copies in self.owned.items():
            held += [item] * copies
        return tuple(sorted(held))
