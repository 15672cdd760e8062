"""The store and the shelf: stocking, buying, selling and arranging."""

from collections.abc import Iterable
from typing import assert_never

from cloverpit.core.descent import guide, stock
from cloverpit.core.descent.actions import Buy, Move, Reroll, Sell, StoreAction
from cloverpit.core.descent.build import build_of
from cloverpit.core.descent.counters import record
from cloverpit.core.descent.events import Bought, Event, Moved, Restocked, Sold
from cloverpit.core.descent.figures.wares import is_upgrade
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Held, Phase, StallKind
from cloverpit.core.descent.triggers import fire
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import msg
from cloverpit.core.store import Offer


def restock(run: DescentRun) -> Restocked:
    state, stall = run.state, run.stall
    if stall:
        wares = stock.for_stall(run, "charms" if state.stall == "dealer" else "tools", stall)
    else:
        wares = stock.for_store(run)
    state.offers = [Offer(ware) for ware in wares]
    guide.offer_charm(run)
    return Restocked(tuple(state.offers))


def open_stall(run: DescentRun, kind: StallKind, wares: Iterable[str], free: int) -> Restocked:
    """A charm that was taken behind another door is sold out here."""
    state, held = run.state, run.loadout.charms
    state.phase, state.stall, state.free_picks = Phase.STALL, kind, free
    state.offers = [Offer(ware, sold=ware in held) for ware in wares]
    return Restocked(tuple(state.offers))


def check(run: DescentRun, action: StoreAction) -> Refusal | None:
    on_shelf = range(len(run.state.shelf))
    match action:
        case Buy(slot):
            return _check_purchase(run, slot)
        case Reroll() if run.state.stall == "gift":
            return Refusal(msg("A gift cannot be rerolled."))
        case Reroll() if run.allowance.rerolls == 0:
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
    if run.goes_in_pocket(ware):
        if full := run.pocket_is_full():
            return Refusal(full)
        return _check_price(run, run.price(slot), run.debt, state.spins_left)
    if item := run.rules.store.items.get(ware):
        if too_many := run.too_many_spins(item.free_spins):
            return Refusal(too_many)
        if is_upgrade(item) and run.allowance.upgrades == 0:
            return Refusal(msg("The store sells no more lasting items on this floor."))
        return _check_price(run, run.price(slot), run.debt, state.spins_left + item.free_spins)
    if run.allowance.charms == 0 and not state.free_picks:
        return Refusal(msg("The store sells no more charms on this floor."))
    before = run.build
    after = build_of(run.rules, before.loadout._replace(charms=(*before.loadout.charms, ware)))
    if len(state.shelf) >= after.slots:
        if after.slots == before.slots:
            return Refusal(msg("The case is full. Sell a charm first."))
        return Refusal(msg("It needs more room. Sell a charm first."))
    debt = run.debt_with(after)
    return _check_price(run, run.price(slot), debt, state.spins_left + after.spins - before.spins)


def _check_price(run: DescentRun, price: int, debt: int, spins_left: int) -> Refusal | None:
    """`debt` and `spins_left` are as they would be afterwards."""
    if (short := price - run.state.money) > 0:
        return Refusal(msg("You need {short:money} more.", short=short))
    if not run.is_paid and spins_left <= 0 and run.state.money - price < debt:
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
    is_paid_for = not state.free_picks
    state.free_picks = max(0, state.free_picks - 1)
    if state.stall == "gift" and not state.free_picks:
        state.offers = [offer._replace(sold=True) for offer in state.offers]
    if is_pocketed := run.goes_in_pocket(ware):
        state.pocket.append(ware)
        state.tools_bought += is_paid_for and ware in run.rules.tools
    # The shelf reacts before a charm joins it, so that none grows from its own purchase.
    events = [Bought(slot, ware, price, state.money), *fire(run, ["purchase"])]
    if ware in run.rules.charms:
        put_in_case(run, ware)
        state.charms_bought += is_paid_for
    elif not is_pocketed:
        item = run.rules.store.items[ware]
        state.inventory.add(ware, item)
        state.upgrades_bought += is_upgrade(item)
        run.change_floor(item.free_spins, 0)
    return events


def put_in_case(run: DescentRun, charm: str) -> None:
    state, before = run.state, run.build
    state.shelf.append(Held(charm, run.rules.charms[charm].level))
    state.income.setdefault(charm, 0)
    run.follow_build(before)
    record(state.feats, "most_kin", run.build.kin)


def _sell(run: DescentRun, slot: int) -> list[Event]:
    state, price, before = run.state, run.sell_price(slot), run.build
    charm = state.shelf.pop(slot).charm
    state.money += price
    record(state.feats, "sales")
    # What a charm gave goes with it, but what a curse took is not given back on this floor.
    after = run.build
    run.change_floor(min(0, after.spins - before.spins), min(0, after.charges - before.charges))
    return [Sold(slot, charm, price, state.money), *fire(run, ["sale"])]


def could_raise(run: DescentRun) -> bool:
    """Whether selling charms might still cover the debt. Selling a new curse also lowers it."""
    state = run.state
    if state.phase is not Phase.DUE or not state.shelf:
        return False
    bare = build_of(run.rules, run.loadout._replace(charms=()))
    debt = min(run.debt, run.debt_with(bare))
    worth = sum(map(run.sell_price, range(len(state.shelf))))
    return state.money + worth >= debt or "sale" in run.build.reactions
