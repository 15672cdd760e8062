"""The figures of charms, tools and items: the room for them, and their prices."""

from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.descent.build import build_of
from cloverpit.core.descent.encounters import MAX_POCKET, Stall
from cloverpit.core.descent.figures.base import RunBase
from cloverpit.core.descent.parts import Rarity
from cloverpit.core.descent.rules import round_figure
from cloverpit.core.descent.sources import Source
from cloverpit.core.fixed import ONE, scale
from cloverpit.core.messages import Message, msg
from cloverpit.core.store import Item

WareKind: TypeAlias = Literal["charms", "tools"]


class Allowance(NamedTuple):
    """What the store will still sell on this floor. None is no limit."""

    charms: int | None
    upgrades: int | None
    rerolls: int | None


def is_upgrade(item: Item) -> bool:
    return item.is_kept and item.spins is None


class WareFigures(RunBase):
    @property
    def slots(self) -> int:
        return self.build.slots

    def has_room_under(self, modifier: str) -> bool:
        """False if it would take away a place that a charm is in."""
        loadout = self.loadout
        slots = build_of(
            self.rules, loadout._replace(modifiers=(*loadout.modifiers, modifier))
        ).slots
        return slots >= min(self.slots, len(loadout.charms))

    @property
    def pocket_size(self) -> int:
        if not (self.rules.pocket and self.has("tools")):
            return 0
        return min(max(1, self.rules.pocket.size + self.build.change("pocket")), MAX_POCKET)

    def goes_in_pocket(self, ware: str) -> bool:
        item = self.rules.store.items.get(ware)
        is_timed = item is not None and item.spins is not None and not item.free_spins
        return ware in self.rules.tools or (is_timed and self.has("tools"))

    def pocket_is_full(self) -> Message | None:
        is_full = len(self.state.pocket) >= self.pocket_size
        return msg("Your pocket is full. Use a tool first, or drop one.") if is_full else None

    def source_of(self, ware: str) -> Source:
        """Of something in the pocket."""
        return Source("tool" if ware in self.rules.tools else "item", ware)

    def wares_left(self, kind: WareKind, rarity: Rarity | None) -> list[str]:
        """Those that could be offered: any tool, and any open charm that is not held."""
        if kind == "tools":
            tools = self.rules.tools if self.has("tools") else {}
            return [tool for tool in sorted(tools) if rarity in (None, tools[tool].rarity)]
        charms, held = self.rules.charms, {held.charm for held in self.state.shelf}
        pool = (charm for charm in self.state.pool if charm not in held)
        return [charm for charm in pool if rarity in (None, charms[charm].rarity)]

    def charms_by_income(self) -> list[str]:
        """Those on the shelf, from the one that has earned most."""
        return sorted(self.loadout.charms, key=lambda charm: -self.state.income.get(charm, 0))

    def growing_slots(self) -> list[int]:
        shelf, charms = self.state.shelf, self.rules.charms
        return [slot for slot, held in enumerate(shelf) if charms[held.charm].has_levels]

    def not_on_strips(self, symbol: str) -> Message | None:
        strips = self.state.strips
        if strips and all(face.symbol != symbol for strip in strips for face in strip):
            return msg(
                "There is no {symbol} on your strips.", symbol=self.rules.symbol_name(symbol)
            )
        return None

    @property
    def spins_to_restock(self) -> int:
        every = self.rules.store.restock_spins
        return every - self.state.spins_used % every

    @property
    def allowance(self) -> Allowance:
        state, limits = self.state, self.rules.store.limits
        charms = limits.charms
        if charms is not None:
            charms = max(0, charms + self.build.change("purchases") - state.charms_bought)
        return Allowance(
            charms,
            None if limits.upgrades is None else limits.upgrades - state.upgrades_bought,
            None if limits.rerolls is None else limits.rerolls - state.rerolls,
        )

    @property
    def stall(self) -> Stall | None:
        """The one that the player is at, if it sells anything."""
        landing, kind = self.rules.landing, self.state.stall
        if not landing or kind not in ("dealer", "workshop"):
            return None
        return landing.dealer if kind == "dealer" else landing.workshop

    def price(self, slot: int) -> int:
        return 0 if self.state.free_picks else self.price_of(self.state.offers[slot].item)

    def price_of(self, ware: str, stall: Stall | None = None) -> int:
        """With `stall`, what it would cost there."""
        rules, state, stall = self.rules, self.state, stall or self.stall
        if charm := rules.charms.get(ware):
            return self.charm_price(charm.rarity, stall)
        if (tool := rules.tools.get(ware)) and rules.pocket:
            listed = rules.pocket.rarities.of(tool.rarity).price
            return self._priced(listed, state.tools_bought, stall, rules.pocket.markup)
        item = rules.store.items[ware]
        return self._priced(item.price, state.upgrades_bought * is_upgrade(item))

    def charm_price(self, rarity: Rarity, stall: Stall | None = None) -> int:
        listed = self.rules.store.rarities.of(rarity).price
        return self._priced(listed, self.state.charms_bought, stall)

    def sell_price(self, slot: int) -> int:
        """Raised prices do not raise it. A discount lowers it, so reselling makes no profit."""
        store, charm = self.rules.store, self.rules.charms[self.state.shelf[slot].charm]
        rate = scale(store.resale, min(ONE, self.build.rate("prices")))
        level = self.rules.floor(self.state.floor).prices
        return round_figure(scale(scale(store.rarities.of(charm.rarity).price, level), rate))

    @property
    def reroll_price(self) -> int:
        return max(1, self._priced(self.rules.store.reroll, self.state.rerolls))

    def _priced(
        self, listed: int, bought: int, stall: Stall | None = None, markup: int | None = None
    ) -> int:
        level = scale(self.rules.floor(self.state.floor).prices, stall.prices if stall else ONE)
        level = level * (markup or self.rules.store.markup) ** bought // ONE**bought
        return round_figure(scale(scale(listed, level), self.build.rate("prices")))
