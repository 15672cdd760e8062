"""The store and the shelf: stocking, buying, selling and arranging."""

from bisect import bisect_right
from itertools import accumulate
from typing import assert_never

from cloverpit.core import rng
from cloverpit.core.descent.actions import Buy, Move, Reroll, Sell, StoreAction
from cloverpit.core.descent.build import Build
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.events import Bought, Event, Moved, Restocked, Sold
from cloverpit.core.descent.parts import Rarity
from cloverpit.core.descent.run import DescentRun, is_upgrade
from cloverpit.core.descent.state import Held, Phase
from cloverpit.core.descent.triggers import fire
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import msg, msg_n
from cloverpit.core.store import MAX_OFFERS, Offer


def restock(run: DescentRun) -> Restocked:
    """The new offers leave out the charms that are held, and the previous offers."""
    state, store = run.state, run.rules.store
    words = rng.words(state.seed, "store", state.stocks, 2 * MAX_OFFERS)
    taken = {held.charm for held in state.shelf} | {offer.item for offer in state.offers}
    charms = run.rules.charms
    pools: dict[Rarity, list[str]] = {"common": [], "uncommon": [], "rare": []}
    for charm in state.pool:
        if charm not in taken:
            pools[charms[charm].rarity].append(charm)
    chosen = []
    for at in range(store.charm_offers):
        if left := [rarity for rarity, pool in pools.items() if pool]:
            cuts = list(accumulate(store.rarities.of(rarity).weight for rarity in left))
            pool = pools[left[bisect_right(cuts, rng.below(cuts[-1], words[2 * at]))]]
            chosen.append(pool.pop(rng.below(len(pool), words[2 * at + 1])))
    items = sorted(store.items.keys() - taken) or sorted(store.items)
    chosen += rng.pick(items, words[2 * len(chosen) :: 2])
    state.offers = [Offer(ware) for ware in chosen]
    state.stocks += 1
    return Restocked(tuple(state.offers))


def check(run: DescentRun, action: StoreAction) -> Refusal | None:
    on_shelf = range(len(run.state.shelf))
    match action:
        case Buy(slot):
            return _check_purchase(run, slot)
        case Reroll() if not run.allowance.rerolls:
            return Refusal(msg("No more rerolls on this floor."))
        case Reroll():
            return _check_price(run, run.reroll_price, run.debt, run.state.spins_left)
        case Sell(slot) | Move(slot, _) if slot not in on_shelf:
            return Refusal(msg("There is no charm there."))
        case Move(slot, to) if to not in on_shelf or to == slot:
            return Refusal(msg("It cannot move there."))
    return None


def _check_purchase(run: DescentRun, slot: int) -> Refusal | None:
    state = run.state
    if not 0 <= slot < len(state.offers):
        return Refusal(msg("There is no such offer."))
    ware, sold = state.offers[slot]
    if sold:
        return Refusal(msg("Sold out until the store restocks."))
    if item := run.rules.store.items.get(ware):
        if item.free_spins > run.room_for_spins:
            limit = run.rules.run.most_spins
            return Refusal(
                msg_n(
                    "A floor allows {count} spin at most.",
                    "A floor allows {count} spins at most.",
                    limit,
                )
            )
        if is_upgrade(item) and not run.allowance.upgrades:
            return Refusal(msg("The store sells no more lasting items on this floor."))
        return _check_price(run, run.price(slot), run.debt, state.spins_left + item.free_spins)
    if not run.allowance.charms:
        return Refusal(msg("The store sells no more charms on this floor."))
    before = run.build
    after = Build(run.rules, before.loadout._replace(charms=(*before.loadout.charms, ware)))
    if len(state.shelf) >= after.slots:
        if after.slots == before.slots:
            return Refusal(msg("The shelf is full. Sell a charm first."))
        return Refusal(msg("It needs more room. Sell a charm first."))
    debt = run.debt_under(after, state.floor) + state.added_debt
    return _check_price(run, run.price(slot), debt, state.spins_left + after.spins - before.spins)


def _check_price(run: DescentRun, price: int, debt: int, spins_left: int) -> Refusal | None:
    """`debt` and `spins_left` are as they would be afterwards."""
    if (short := price - run.state.money) > 0:
        return Refusal(msg("You need {short:money} more.", short=short))
    if spins_left <= 0 and run.state.money - price < debt:
        return Refusal(msg("That would leave too little for the debt, and no spin to win it."))
    return None


def apply(run: DescentRun, action: StoreAction) -> list[Event]:
    state = run.state
    match action:
        case Buy(slot):
            return _buy(run, slot)
        case Sell(slot):
            return _sell(run, slot)
        case Move(slot, to):
            state.shelf.insert(to, state.shelf.pop(slot))
            return [Moved(slot, to)]
        case Reroll():
            state.money -= run.reroll_price
            state.rerolls += 1
            record(state.feats, "rerolls")
            return [restock(run)]
        case _:
            assert_never(action)


def _buy(run: DescentRun, slot: int) -> list[Event]:
    state, ware, price = run.state, run.state.offers[slot].item, run.price(slot)
    state.offers[slot] = Offer(ware, sold=True)
    state.money -= price
    record(state.feats, "purchases")
    # The shelf reacts first, so that a charm does not grow from its own purchase.
    events = [Bought(slot, ware, price, state.money), *fire(run, ["purchase"])]
    if charm := run.rules.charms.get(ware):
        before = run.build
        state.shelf.append(Held(ware, charm.level))
        state.income.setdefault(ware, 0)
        state.charms_bought += 1
        after = run.build
        _change_floor(run, after.spins - before.spins, after.charges - before.charges)
        record(state.feats, "most_kin", after.kin)
    else:
        item = run.rules.store.items[ware]
        state.inventory.add(ware, item)
        state.upgrades_bought += is_upgrade(item)
        _change_floor(run, item.free_spins, 0)
    return events


def _sell(run: DescentRun, slot: int) -> list[Event]:
    state, price, before = run.state, run.sell_price(slot), run.build
    charm = state.shelf.pop(slot).charm
    state.money += price
    record(state.feats, "sales")
    # What a charm gave goes with it, but what a curse took is not given back on this floor.
    after = run.build
    _change_floor(run, min(0, after.spins - before.spins), min(0, after.charges - before.charges))
    return [Sold(slot, charm, price, state.money), *fire(run, ["sale"])]


def _change_floor(run: DescentRun, spins: int, charges: int) -> None:
    state = run.state
    state.spins_left = max(0, state.spins_left + min(spins, run.room_for_spins))
    state.charges = min(max(0, state.charges + charges), run.rules.tricks.most_charges)


def could_raise(run: DescentRun) -> bool:
    """Whether selling charms might still cover the debt. Selling a new curse also lowers it."""
    state = run.state
    if state.phase is not Phase.DUE or not state.shelf:
        return False
    bare = Build(run.rules, run.loadout._replace(charms=()))
    debt = min(run.debt, run.debt_under(bare, state.floor) + state.added_debt)
    worth = sum(map(run.sell_price, range(len(state.shelf))))
    return state.money + worth >= debt or "sale" in run.build.reactions
