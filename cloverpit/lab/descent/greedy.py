"""The `greedy` bot. It takes what looks best now, as the cards and the previews show it."""

from cloverpit.core.descent.actions import Action, Buy, Collect, Nudge, Pull, Sell
from cloverpit.core.descent.batch import BatchCounts
from cloverpit.core.descent.build import Build, Counts
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Held, Phase
from cloverpit.lab.descent.impulse import settle_up
from cloverpit.lab.descent.trials import NUDGES, PLAIN, Trials

_PAYBACK_SPINS = 24


class Greedy:
    """It nudges whenever that pays more, and buys what adds most to the next spin's mean pay.

    It never rolls, holds, rerolls, saves a charge or pays early.
    """

    def __init__(self, seed: str) -> None:
        self._trials = Trials(seed)
        self._browsed: object = None
        self._bought_next: Buy | None = None

    def choose(self, seen: DescentMachine) -> Action:
        state = seen.state
        if state.phase is Phase.TRICKS:
            return self._nudge(seen)
        if state.phase is Phase.DUE:
            return settle_up(seen, selling=len(state.shelf) - 1)
        planned, self._bought_next = self._bought_next, None
        if planned and not seen.check(planned):
            return planned
        affordable = [
            slot
            for slot, offer in enumerate(state.offers)
            if not offer.sold
            and seen.price(slot) <= state.money
            and (seen.allowance.charms or offer.item not in seen.rules.charms)
        ]
        if (browsing := (state.stocks, affordable)) != self._browsed:
            self._browsed = browsing
            return self._shop(seen, affordable) or Pull()
        return Pull()

    def _nudge(self, seen: DescentMachine) -> Action:
        drums, scorer = seen.state.drums, seen.scorer(seen.counts_after("nudge"))
        free = [(reel, step) for reel, step in NUDGES if reel not in seen.jammed]
        pays = {nudge: scorer.total(drums.nudged(*nudge)) for nudge in free}
        best = max(pays, key=pays.__getitem__, default=None)
        if best and pays[best] > seen.scorer().total(drums) and not seen.check(Nudge(*best)):
            return Nudge(*best)
        return Collect()

    def _shop(self, seen: DescentMachine, affordable: list[int]) -> Action | None:
        if not affordable:
            return None
        state, items, counts = seen.state, seen.loadout.items, seen.counts()
        shelf, now = state.shelf, self._mean(seen, counts, state.shelf, items)
        weakest = None
        if len(shelf) >= seen.slots:
            weakest = max(
                range(len(shelf)),
                key=lambda at: self._mean(seen, counts, shelf[:at] + shelf[at + 1 :], items),
            )
        choices = []
        for slot in affordable:
            ware, price, lasts = state.offers[slot].item, seen.price(slot), _PAYBACK_SPINS
            if charm := seen.rules.charms.get(ware):
                kept = [held for at, held in enumerate(shelf) if at != weakest]
                mean = self._mean(seen, counts, [*kept, Held(ware, charm.level)], items)
            else:
                mean = self._mean(seen, counts, shelf, (*items, ware))
                lasts = seen.rules.store.items[ware].spins or lasts
            can_still_pay = state.money - price + mean * state.spins_left >= seen.debt
            is_allowed = charm or not seen.check(Buy(slot))
            if is_allowed and can_still_pay and (gain := (mean - now) * lasts - price) > 0:
                choices.append((gain, slot, bool(charm)))
        if not choices:
            return None
        _, slot, is_charm = max(choices)
        if is_charm and weakest is not None:
            self._bought_next = Buy(slot)
            return Sell(weakest)
        return None if seen.check(Buy(slot)) else Buy(slot)

    def _mean(
        self, seen: DescentMachine, now: Counts, shelf: list[Held], items: tuple[str, ...]
    ) -> float:
        charms = tuple(held.charm for held in shelf)
        build = Build(seen.rules, seen.loadout._replace(charms=charms, items=items))
        counts = build.with_own_counts(now.run, [held.level for held in shelf])
        batch = self._trials.batch(build, counts)
        return float(batch.pays(build, BatchCounts(*counts))[:PLAIN].mean())
