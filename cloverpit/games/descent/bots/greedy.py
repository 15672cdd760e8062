"""The `greedy` bot. It takes what looks best now, as the cards and the previews show it."""

from cloverpit.core.descent.actions import (
    Action,
    Buy,
    Choose,
    Collect,
    Descend,
    EnterDoor,
    LeaveRoom,
    Nudge,
    PayDebt,
    Pull,
    Reroll,
    Sell,
)
from cloverpit.core.descent.batch import BatchCounts
from cloverpit.core.descent.build import build_of
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Held, Phase
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.bots import hand
from cloverpit.games.descent.bots.prospects import Prospects
from cloverpit.games.descent.bots.shelf import charms_too_many, settle_up, without
from cloverpit.games.descent.bots.trials import NUDGES, PLAIN, Trials

_PAYBACK_SPINS = 24
_WITH_TRICKS = 2.5  # what it expects of a spin, in mean pays
_WORTH_A_NUDGE = 0.6  # of the mean pay, unless it has more charges than spins


class Greedy:
    """It takes any nudge that gains much, and buys what adds most to the next spin's mean pay.

    It rerolls only with plenty of money, never rolls or holds, pays early only in the finale, and
    ignores growth and bosses. It prefers stalls, and pays a toll with what the lift would leave.
    """

    def __init__(self, seed: str) -> None:
        self._trials, self._prospects = Trials(seed), Prospects(seed)
        self._means: dict[object, float] = {}
        self._plan: list[Action] = []

    def choose(self, seen: DescentMachine) -> Action:
        state = seen.state
        if state.phase is Phase.TRICKS:
            return self._nudge(seen)
        if edit := hand.edit(seen, self._prospects, None):
            return edit
        if state.phase is Phase.LANDING:
            return _door(seen)
        if state.phase is Phase.EVENT:
            return LeaveRoom() if seen.check(Choose(0)) else Choose(0)
        if seen.finale_phase and not seen.check(PayDebt()):
            return PayDebt()  # as the screen says, what is left over is swept up
        if not seen.is_paid and (used := hand.for_the_floor(seen, seen.debt - state.money, 0)):
            return used
        if state.phase is Phase.DUE:
            return settle_up(seen, selling=len(state.shelf) - 1)
        return (
            self._next_step(seen) or self._shop(seen) or (LeaveRoom() if seen.is_paid else Pull())
        )

    def _nudge(self, seen: DescentMachine) -> Action:
        drums, scorer = seen.state.drums, seen.scorer(seen.counts_after("nudge"))
        free = [(reel, step) for reel, step in NUDGES if reel not in seen.jammed]
        pays = {nudge: scorer.total(drums.nudged(*nudge)) for nudge in free}
        best = max(pays, key=pays.__getitem__, default=None)
        state, mean = seen.state, self._mean(seen, tuple(seen.state.shelf), seen.loadout.items)
        bar = seen.scorer().total(drums) + _WORTH_A_NUDGE * mean * (
            state.charges <= state.spins_left
        )
        if best and pays[best] > bar and not seen.check(Nudge(*best)):
            return Nudge(*best)
        return Collect()

    def _shop(self, seen: DescentMachine) -> Action | None:
        state, shelf, items = seen.state, tuple(seen.state.shelf), seen.loadout.items
        choices = []
        for slot, (ware, sold) in enumerate(state.offers):
            if sold or (price := seen.price(slot)) > state.money:
                continue
            charm, sales, lasts = seen.rules.charms.get(ware), [], _PAYBACK_SPINS
            if charm and seen.allowance.charms != 0:
                if (too_many := charms_too_many(seen, ware)) > len(shelf):
                    continue
                sales = self._weakest(seen)[:too_many] if too_many else []
                mean = self._mean(seen, (*without(shelf, sales), Held(ware, charm.level)), items)
            elif ware in seen.rules.tools and not seen.check(Buy(slot)):
                mean = self._mean(seen, shelf, items) * (1 + self._prospects.edit_boost(seen, ware))
            elif not charm and not seen.check(Buy(slot)):
                mean = self._mean(seen, shelf, (*items, ware))
                lasts = seen.rules.store.items[ware].spins or lasts
            else:
                continue
            can_still_pay = (
                seen.is_paid or state.money - price + mean * state.spins_left >= seen.debt
            )
            gain = (mean - self._mean(seen, shelf, items)) * _WITH_TRICKS * lasts - price
            if can_still_pay and gain > 0:
                choices.append((gain, slot, sales))
        if choices:
            _, slot, sales = max(choices)
            self._plan = [*map(Sell, sorted(sales, reverse=True)), Buy(slot)]
        elif seen.allowance.charms != 0 and state.money > seen.debt + 2 * seen.charm_price("rare"):
            self._plan = [Reroll()]
        return self._next_step(seen)

    def _next_step(self, seen: DescentMachine) -> Action | None:
        if self._plan and not seen.check(self._plan[0]):
            return self._plan.pop(0)
        self._plan = []
        return None

    def _weakest(self, seen: DescentMachine) -> list[int]:
        shelf, items = seen.state.shelf, seen.loadout.items
        return sorted(
            range(len(shelf)), key=lambda at: -self._mean(seen, without(shelf, [at]), items)
        )

    def _mean(self, seen: DescentMachine, shelf: tuple[Held, ...], items: tuple[str, ...]) -> float:
        """The next spin's mean pay, less any cost in spins or debt. It is kept until a restock."""
        charms = tuple(held.charm for held in shelf)
        state = seen.state
        if (key := (charms, items, state.stocks, state.strips)) not in self._means:
            build = build_of(seen.rules, seen.loadout._replace(charms=charms, items=items))
            levels = [held.level for held in shelf]
            counts = build.with_own_counts(seen.counts().run, levels, state.strips)
            batch = self._trials.batch(build, counts, state.strips, state.drums.stops)
            pays = batch.pays(build, BatchCounts(*counts))
            kept = min(1, build.spins / seen.rules.run.spins) * ONE / max(ONE, build.rate("debt"))
            self._means[key] = float(pays[:PLAIN].mean()) * kept
        return self._means[key]


def _door(seen: DescentMachine) -> Action:
    doors = seen.state.doors
    open_ = [
        at for at, door in enumerate(doors) if not (door.is_used or 2 * seen.toll(at) > seen.excess)
    ]
    for kind in ("prize", "dealer", "workshop", "event"):
        for at in open_:
            if doors[at].kind == kind:
                return EnterDoor(at)
    return Descend()
