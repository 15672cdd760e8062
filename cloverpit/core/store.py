"""The store's items, what is on offer, and what the player holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, NamedTuple

from pydantic import Field

from cloverpit.core import rng
from cloverpit.core.effects import Effect, FreeSpins, describe
from cloverpit.core.schema import Count, Id, Money, Name, Rule
from cloverpit.core.symbols import Symbol

MAX_OFFERS = 4  # the shelves of the showcase


class Item(Rule):
    name: Name
    price: Money
    effects: Annotated[tuple[Effect, ...], Field(min_length=1, max_length=4)]
    spins: Count | None = None
    picture: Id | None = None

    @cached_property
    def free_spins(self) -> int:
        return sum(effect.count for effect in self.effects if isinstance(effect, FreeSpins))

    @cached_property
    def is_kept(self) -> bool:
        return not all(isinstance(effect, FreeSpins) for effect in self.effects)

    def card_text(self, symbols: Mapping[str, Symbol]) -> str:
        does = ", ".join(describe(effect, symbols) for effect in self.effects)
        if not self.is_kept:
            return f"{does}."
        if self.spins is None:
            return f"{does} for the run. Stacks."
        return f"{does} on the next spin." if self.spins == 1 else f"{does} for {self.spins} spins."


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


class StoreRules(Rule):
    offers: Annotated[int, Field(ge=1, le=MAX_OFFERS)]
    restock_spins: Count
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
