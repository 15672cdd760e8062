"""The `planner` bot. It tries each choice on a copy of the run, and takes the best prospects."""

import math
import random
from typing import NamedTuple

from cloverpit.core.descent.actions import (
    Action,
    Bribe,
    Descend,
    EnterDoor,
    LeaveRoom,
    PayDebt,
    Pull,
)
from cloverpit.core.descent.firing import Firing
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.previews import after
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Phase
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.bots import hand
from cloverpit.games.descent.bots.appraisal import Appraisal
from cloverpit.games.descent.bots.prospects import SAVINGS, USUAL_CHARM, Prospects
from cloverpit.games.descent.bots.shelf import settle_up
from cloverpit.games.descent.bots.shopper import MIN_GAIN, Shopper
from cloverpit.games.descent.bots.trials import STUDIED
from cloverpit.games.descent.bots.tricks import Stakes, best_trick

_CARRIED_SPIN = 0.06  # its worth, in logarithms of income
_LEVEL_WORTH = 0.5  # of a spin
_CAUTION = 0.75  # the share of the mean pay that it counts on
_ANSWER_LATER = 0.6  # an answer counts for this much with one more spin to find it in
_MAX_THREAT = 8  # in mean pays


class Habits(NamedTuple):
    """The balance table switches these off, one at a time, to see what each skill is worth."""

    edits_well: bool = True
    plans_tricks: bool = True
    chooses_doors: bool = True
    heeds_bosses: bool = True
    side_go_share: float = 0  # of the reward, that it expects; with none it takes no side go


class Planner:
    def __init__(self, seed: str, habits: Habits | None = None) -> None:
        self._habits, self._dice = habits or Habits(), random.Random(seed)
        self._prospects = Prospects(seed)
        self._shopper = Shopper(self._prospects)
        self._plan: list[Action] = []
        self._shopped: object = None
        self._arranged: object = None
        self._threat: tuple[object, float] = None, 0

    def choose(self, seen: DescentMachine) -> Action:
        if seen.state.phase is Phase.TRICKS:
            return best_trick(seen, self._stakes(seen), self._habits.plans_tricks)
        if self._plan and not seen.check(self._plan[0]):
            return self._plan.pop(0)
        self._plan = []
        careless = None if self._habits.edits_well else self._dice
        if edit := hand.edit(seen, self._prospects, careless):
            return edit
        return self._on_landing(seen) if seen.is_paid else self._on_floor(seen)

    def _on_floor(self, seen: DescentMachine) -> Action:
        state, here = seen.state, self._prospects.here(seen)[1]
        if state.floor >= seen.last_floor and state.money >= seen.debt:
            return PayDebt()
        threat = self._threat_of(seen, here)
        shortfall = seen.debt - state.money - _CAUTION * here.mean * state.spins_left
        if used := hand.for_the_floor(seen, shortfall, threat):
            return used
        if state.phase is Phase.DUE:
            return settle_up(seen, selling=self._shopper.weakest(seen)[0] if state.shelf else 0)
        if trade := self._trade(seen):
            return trade
        is_imminent = threat > 0 and state.intent is not None and state.intent.spins == 1
        if self._pays_early(seen, here, threat * is_imminent):
            return PayDebt()
        price = seen.bribe_price
        is_worth_it = price is not None and _ANSWER_LATER * threat > price
        return Bribe() if is_imminent and is_worth_it and not seen.check(Bribe()) else Pull()

    def _trade(self, seen: DescentMachine) -> Action | None:
        """It looks again only when the offers, its things or its means have changed."""
        state, loadout = seen.state, seen.build.loadout
        if self._arranged != (order := (sorted(loadout.charms), state.house_rule)):
            self._arranged = order
            if move := self._shopper.arrange(seen):
                return move
        means = int(2.5 * math.log1p(3 * state.money / seen.debt))
        if self._shopped == (
            key := (state.offers.copy(), loadout.charms, len(state.pocket), means)
        ):
            return None
        self._shopped, self._plan = key, list(self._shopper.shop(seen))
        return self._plan.pop(0) if self._plan else None

    def _on_landing(self, seen: DescentMachine) -> Action:
        state, habits = seen.state, self._habits
        if state.phase is Phase.EVENT:
            return (*self._shopper.choice(seen).actions, LeaveRoom())[0]
        if state.phase is Phase.STALL:
            return self._trade(seen) or LeaveRoom()
        gains = self._shopper.doors(seen, habits.side_go_share)
        if not habits.chooses_doors:
            free = [at for at in gains if gains[at] > -math.inf and not seen.toll(at)]
            paid = [at for at in gains if gains[at] > -math.inf and state.money > 3 * seen.toll(at)]
            return EnterDoor(self._dice.choice(free or paid)) if free or paid else Descend()
        best = max(gains, key=gains.__getitem__, default=None)
        return EnterDoor(best) if best is not None and gains[best] > MIN_GAIN else Descend()

    def _threat_of(self, seen: DescentMachine, here: Appraisal) -> float:
        """In money, what the boss's coming move would cost."""
        state, move, prospects = seen.state, seen.coming_move, self._prospects
        if not (move and state.intent and state.boss and self._habits.heeds_bosses):
            return 0
        if self._threat[0] != (key := (state.floor, state.spins_used, state.boss, state.intent)):
            hit, richer = after(seen), after(seen)
            hit.state.phase = Phase.READY
            Firing(hit, Source("boss", state.boss), []).make(move.does, state.intent.targets)
            richer.state.money += math.ceil(here.mean)
            now = prospects.worth(seen)
            a_spin = max(1e-3, prospects.worth(richer) - now)
            spins = (now - self._shopper.worth_after_changes(seen, hit)) / a_spin
            self._threat = key, here.mean * min(max(0, spins), _MAX_THREAT)
        return self._threat[1]

    def _stakes(self, seen: DescentMachine) -> Stakes:
        state, here = seen.state, self._prospects.here(seen)[1]
        answer = self._threat_of(seen, here)
        if state.intent:
            later = state.intent.spins - 1
            answer *= _ANSWER_LATER**later * (later <= state.spins_left)
        mean = min(here.mean, seen.spin_cap or here.mean)
        charge = _charge_worth(seen, here) * mean / here.mean if self._habits.plans_tricks else 0
        return Stakes(mean, charge, answer)

    def _pays_early(self, seen: DescentMachine, here: Appraisal, threat: float) -> bool:
        state, build = seen.state, seen.build
        if (spare := state.money - seen.debt) < 0:
            return False
        settlement = seen.settlement()
        a_spin = here.mean + (here.gained - here.owed) * seen.listed_debt / build.spins
        gain = a_spin * (1 + _LEVEL_WORTH * ("level" in build.reads) / 2)
        gain -= settlement.reward / settlement.unused_spins + _ANSWER_LATER * threat
        if any("spins_left" in bound.effect.reads for bound in build.reactions.get("payment", ())):
            gain -= a_spin * _LEVEL_WORTH
        usual = USUAL_CHARM * seen.rules.floor(state.floor).prices / ONE
        carried = _CARRIED_SPIN * seen.rules.run.carried_spins / ONE
        return SAVINGS * gain / (spare + settlement.reward + usual) < carried


def _charge_worth(seen: DescentMachine, here: Appraisal) -> float:
    """What a charge would gain if saved: its gain on the worst later spin that would get one."""
    state = seen.state
    if not state.spins_left:
        return 0
    if here.keeps_charges:
        return here.mean * state.spins_left / max(1, 1.5 * state.charges)
    cost = seen.build.trick_cost("nudge", seen.build.tricks)
    # Plans of two steps compete for the same charges.
    served = max(0, state.charges / cost - 0.5) / state.spins_left / 2
    gains = here.trick_gains
    return float(gains[int(min(served, 0.75) * STUDIED)] / max(1, served))
