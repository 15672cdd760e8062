"""The `planner` bot. It looks ahead, saves charges for the spins that gain most, and rebuilds."""

from typing import NamedTuple

from cloverpit.core.descent.actions import Action, Buy, Collect, Move, PayDebt, Pull, Reroll, Sell
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.run import is_upgrade
from cloverpit.core.descent.state import Held, Phase
from cloverpit.core.fixed import scale
from cloverpit.games.descent.bots.appraisal import Appraisal
from cloverpit.games.descent.bots.prospects import Kit, Prospects
from cloverpit.games.descent.bots.shelf import charms_too_many, settle_up, without
from cloverpit.games.descent.bots.trials import STUDIED
from cloverpit.games.descent.bots.tricks import TrickPlayer

_MIN_GAIN = 0.02
_FRESH_STOCK = 0.16  # the worth that it hopes to find in a reroll
# The store sells few charms on a floor, so one must gain this much for each stock still to come.
_PATIENCE = 0.09
_GROWTH = 2.8  # of the mean pay, from one floor to the next
_NEXT_SHOPPING = 6  # in uncommon charms
_LEVEL_WORTH = 1  # in spins
_WHEN_SAFE: dict[Phase, Action] = {
    Phase.READY: Pull(),
    Phase.TRICKS: Collect(),
    Phase.DUE: PayDebt(),
}


class _Plan(NamedTuple):
    worth: float
    actions: list[Action]


class Planner:
    def __init__(self, seed: str) -> None:
        self._prospects, self._tricks = Prospects(seed), TrickPlayer(seed)
        self._plan: list[Action] = []
        # The shelf as it was on arrival or at the last trade, as appraising each level is slow.
        self._kit = Kit((), ())
        self._floor = 0
        self._ranked: tuple[object, list[int]] = None, []

    def choose(self, seen: DescentMachine) -> Action:
        state = seen.state
        if _cannot_lose(seen):
            return _WHEN_SAFE[state.phase]
        kit = self._kit_of(seen)
        if state.phase is Phase.TRICKS:
            here = self._prospects.here(seen, kit)[1]
            return self._tricks.choose(seen, _charge_worth(seen, here), here.mean)
        if state.phase is Phase.DUE and state.money < seen.debt:
            return settle_up(seen, selling=self._weakest(seen, kit)[0] if kit.shelf else 0)
        if state.floor >= seen.last_floor and state.money >= seen.debt:
            return PayDebt()
        if not self._plan or seen.check(self._plan[0]):
            self._plan = self._arrange(seen, kit) or self._shop(seen, kit)
        if self._plan and not seen.check(self._plan[0]):
            return self._plan.pop(0)
        return PayDebt() if state.phase is Phase.DUE or self._pays_early(seen, kit) else Pull()

    def _kit_of(self, seen: DescentMachine) -> Kit:
        state, kit = seen.state, self._kit
        items = tuple(item for item in seen.loadout.items if item not in state.inventory.running)
        is_same = [held.charm for held in state.shelf] == [held.charm for held in kit.shelf]
        if not is_same or items != kit.items or state.floor != self._floor:
            self._kit, self._floor = Kit(tuple(state.shelf), items), state.floor
        return self._kit

    def _pays_early(self, seen: DescentMachine, kit: Kit) -> bool:
        if seen.state.money < seen.debt:
            return False
        build, here = self._prospects.here(seen, kit)
        settlement = seen.settlement()
        reward = settlement.reward / settlement.unused_spins
        a_spin = here.mean + (here.gained - here.owed) * seen.listed_debt / build.spins
        if any("spins_left" in bound.effect.reads for bound in build.reactions.get("payment", ())):
            reward += a_spin * _LEVEL_WORTH
        # A carried spin is worth more only if there is money to improve the build first.
        rules, below = seen.rules, seen.rules.floor(seen.state.floor + 1)
        to_shop = _NEXT_SHOPPING * scale(rules.store.rarities.uncommon.price, below.prices)
        has_shopped = not seen.allowance.charms or seen.state.spins_left <= seen.spins_to_restock
        if has_shopped and seen.state.money - settlement.debt + settlement.reward >= to_shop:
            reward += a_spin * _GROWTH * settlement.carried_spins / settlement.unused_spins
        return reward > a_spin * (1 + _LEVEL_WORTH * ("level" in build.reads) / 2)

    def _weakest(self, seen: DescentMachine, kit: Kit) -> list[int]:
        """The slots, from the charm that would be missed least."""

        def strength_without(slot: int) -> float:
            return self._prospects.strength(seen, Kit(without(kit.shelf, [slot]), kit.items))

        if self._ranked[0] != (key := (kit.shelf, seen.state.floor)):
            self._ranked = key, sorted(range(len(kit.shelf)), key=strength_without, reverse=True)
        return self._ranked[1]

    def _arrange(self, seen: DescentMachine, kit: Kit) -> list[Action]:
        """Order matters only beside an echo, or under a rule that silences a slot."""
        slots = range(len(kit.shelf))
        echoes = [slot for slot in slots if _echoes(seen, kit.shelf[slot].charm)]
        moves = [Move(slot, to) for slot in echoes for to in slots if to != slot]
        moves += [Move(slot, to) for to in seen.build.muted if to in slots for slot in slots]

        def mean_after(move: Move) -> float:
            shelf = list(kit.shelf)
            shelf.insert(move.to, shelf.pop(move.slot))
            return self._prospects.here(seen, Kit(tuple(shelf), kit.items))[1].mean

        best = max(moves, key=mean_after, default=None)
        return [best] if best and mean_after(best) > 1.01 * mean_after(Move(0, 0)) else []

    def _shop(self, seen: DescentMachine, kit: Kit) -> list[Action]:
        state, prospects = seen.state, self._prospects
        if prospects.is_strong_enough(seen, kit) and state.money >= seen.debt / 2:
            return []
        now = prospects.worth(seen, kit, state.money)
        plans = [
            (self._charm_plan if ware in seen.rules.charms else self._item_plan)(seen, kit, slot)
            for slot, (ware, sold) in enumerate(state.offers)
            if not sold and seen.price(slot) <= state.money
        ]
        best = max(filter(None, plans), key=lambda plan: plan.worth, default=None)
        if best and best.worth > now + _MIN_GAIN:
            return best.actions

        left = state.money - seen.reroll_price
        usual = seen.charm_price("uncommon")
        if not seen.allowance.charms or left < usual or seen.check(Reroll()):
            return []
        # A reroll has to leave enough to buy with, and that must not put the floor at risk.
        cost = now - prospects.worth(seen, kit, left - usual / 2)
        is_wanted = state.floor < seen.last_floor or now < -_FRESH_STOCK * 3
        return [Reroll()] if is_wanted and cost < _FRESH_STOCK else []

    def _item_plan(self, seen: DescentMachine, kit: Kit, slot: int) -> _Plan | None:
        state, prospects, ware = seen.state, self._prospects, seen.state.offers[slot].item
        if seen.check(Buy(slot)):
            return None
        item, money = seen.rules.store.items[ware], state.money - seen.price(slot)
        held = Kit(kit.shelf, tuple(sorted((*kit.items, ware))))
        if is_upgrade(item):
            return _Plan(prospects.worth(seen, held, money), [Buy(slot)])
        mean = prospects.here(seen, kit)[1].mean
        extra = item.free_spins * mean
        if item.spins:
            spins = min(item.spins, state.spins_left)
            extra += (prospects.here(seen, held)[1].mean - mean) * spins
        return _Plan(prospects.worth(seen, kit, money, extra), [Buy(slot)])

    def _charm_plan(self, seen: DescentMachine, kit: Kit, slot: int) -> _Plan | None:
        state, prospects, ware = seen.state, self._prospects, seen.state.offers[slot].item
        too_many = charms_too_many(seen, ware)
        if not seen.allowance.charms or too_many > len(kit.shelf):
            return None
        selling = self._weakest(seen, kit)[:too_many] if too_many else []
        shelf, new = without(kit.shelf, selling), Held(ware, seen.rules.charms[ware].level)
        places = range(len(shelf) + 1) if _echoes(seen, ware) else [len(shelf)]
        kits = [Kit((*shelf[:at], new, *shelf[at:]), kit.items) for at in places]
        best = max(kits, key=lambda option: prospects.strength(seen, option))
        is_weaker = prospects.strength(seen, best) < prospects.strength(seen, kit)
        if is_weaker and state.floor < seen.last_floor:
            return None
        money = state.money - seen.price(slot) + sum(map(seen.sell_price, selling))
        worth = prospects.worth(seen, best, money) - _cost_of_haste(seen)
        return _Plan(worth, [*map(Sell, sorted(selling, reverse=True)), Buy(slot)])


def _cannot_lose(seen: DescentMachine) -> bool:
    """With twice all the debts to come in hand, there is nothing left to plan."""
    if seen.state.money < seen.rules.floors[-1].debt:
        return False
    to_come = range(seen.state.floor + 1, seen.last_floor + 1)
    debts = seen.debt + sum(seen.debt_under(seen.build, floor) for floor in to_come)
    return bool(to_come) and seen.state.money > 2 * debts


def _cost_of_haste(seen: DescentMachine) -> float:
    """What is lost by not keeping a purchase for a better charm later on the floor."""
    allowance, state = seen.allowance, seen.state
    rerolls = allowance.rerolls * (state.money > 2 * seen.charm_price("uncommon"))
    stocks = max(0, state.spins_left - 1) // seen.rules.store.restock_spins + rerolls
    return _PATIENCE * stocks / allowance.charms if state.floor < seen.last_floor else 0


def _echoes(seen: DescentMachine, charm: str) -> bool:
    return any(effect.echo_offset for effect in seen.rules.charms[charm].effects)


def _charge_worth(seen: DescentMachine, here: Appraisal) -> float:
    """What a charge would gain if saved: its gain on the worst later spin that would get one."""
    state = seen.state
    if not state.spins_left:
        return 0
    if here.keeps_charges:
        return here.mean * state.spins_left / max(1, 1.5 * state.charges)
    cost = seen.build.trick_cost("nudge", seen.rules.tricks.per_spin)
    served = max(0, state.charges / cost - 0.5) / state.spins_left
    gains = here.trick_gains
    return float(gains[int(min(served, 0.75) * STUDIED)] / max(1, served))
