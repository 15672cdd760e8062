"""How the planner weighs a shelf and money in hand: this floor's risk against strength later."""

import math
from typing import NamedTuple

from cloverpit.core.descent.build import Build
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.sources import Loadout
from cloverpit.core.descent.state import Held
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.bots.appraisal import Appraisal, appraise
from cloverpit.games.descent.bots.trials import Trials

# Worth is counted in natural logarithms of income, so 0.7 is a build that earns double.
_SAFETY = 3.5  # for the logarithm of the chance to pay this floor's debt
_NEXT_FLOOR = 0.5  # the same, for the next floor with no further purchase
_SAVINGS = 0.4
_SLOT = 0.35
_PURCHASE = 0.25  # for one more charm on each floor
_HORIZON = 40  # spins
_SHOPPING = 0.5  # of a debt, on each floor
_LEFT_OVER = 0.4  # of a debt, to earn interest
_SPINS_SPARED = 1.5
_MIN_COSTS = 0.3
_USUAL_CHARM = 300  # a listed price
_SAFE = 3  # debts in hand, with which this floor needs no appraisal of its own
_ENOUGH = 3  # times the last debt, earned on a floor: more strength is of no use


class Kit(NamedTuple):
    shelf: tuple[Held, ...]
    items: tuple[str, ...]


class Prospects:
    """It remembers appraisals, and so should be kept for the whole run."""

    def __init__(self, seed: str) -> None:
        self._trials = Trials(seed)
        self._known: dict[object, tuple[Build, Appraisal]] = {}
        self._strengths: dict[tuple[Kit, int], float] = {}

    def _appraised(
        self, seen: DescentMachine, kit: Kit, house_rule: str | None, horizon: int
    ) -> tuple[Build, Appraisal]:
        # Without growth, one appraisal serves for every horizon.
        known = self._known.get((kit, house_rule)) or self._known.get((kit, house_rule, horizon))
        if known is None:
            charms, state = tuple(held.charm for held in kit.shelf), seen.state
            loadout = Loadout(state.stake, state.machine, house_rule, charms, kit.items)
            build, levels = Build(seen.rules, loadout), [held.level for held in kit.shelf]
            known = build, appraise(self._trials, build, levels, horizon)
            grows = "level" in build.reads
            self._known[(kit, house_rule, horizon) if grows else (kit, house_rule)] = known
        return known

    def here(self, seen: DescentMachine, kit: Kit) -> tuple[Build, Appraisal]:
        """For the rest of this floor."""
        return self._appraised(seen, kit, seen.house_rule, seen.rules.run.spins // 2)

    def ahead(self, seen: DescentMachine, kit: Kit) -> tuple[Build, Appraisal]:
        spins = max(1, seen.last_floor - seen.state.floor) * seen.rules.run.spins
        return self._appraised(seen, kit, None, min(spins, _HORIZON))

    def strength(self, seen: DescentMachine, kit: Kit) -> float:
        """The logarithm of a floor's pay over what a floor costs, for a listed debt of 1."""
        if (key := (kit, seen.state.floor)) not in self._strengths:
            self._strengths[key] = _strength(*self.ahead(seen, kit))
        return self._strengths[key]

    def is_strong_enough(self, seen: DescentMachine, kit: Kit) -> bool:
        last_debt = seen.rules.floor(max(seen.last_floor, seen.state.floor)).debt
        return self.strength(seen, kit) > math.log(_ENOUGH * last_debt)

    def worth(self, seen: DescentMachine, kit: Kit, money: float, extra: float = 0) -> float:
        """`extra` is money that is expected by the end of the floor, but not yet in hand."""
        state = seen.state
        is_safe = state.money > _SAFE * seen.debt
        build, here = self.ahead(seen, kit) if is_safe else self.here(seen, kit)
        spins = max(0, state.spins_left + (0 if is_safe else build.spins - seen.build.spins))
        share, listed = spins / build.spins, seen.listed_debt
        debt = seen.debt_under(build, state.floor) + state.added_debt
        need = debt + (here.owed - here.gained) * share * listed - money
        income = here.mean * here.spins * share + extra
        worth = _SAFETY * _log_chance(income, here.spread / max(1, spins), need)
        if state.floor >= seen.last_floor:
            return worth

        below, (_, ahead) = seen.rules.floor(state.floor + 1), self.ahead(seen, kit)
        spare = max(0.0, income - need)
        need = seen.debt_under(build, state.floor + 1) * (1 + ahead.owed - ahead.gained) - spare
        chance = _log_chance(ahead.mean * ahead.spins, ahead.spread / ahead.spins + 0.1, need)
        savings = math.log1p(spare * ONE / (_USUAL_CHARM * below.prices + 1))
        return worth + _NEXT_FLOOR * chance + _SAVINGS * savings + self.strength(seen, kit)


def _strength(build: Build, appraisal: Appraisal) -> float:
    run, rate = build.rules.run, build.rate
    interest = min(
        _LEFT_OVER * run.interest * rate("interest"), run.interest_cap * rate("interest_cap")
    )
    rewards = (interest + _SPINS_SPARED * run.early_reward * rate("early_reward")) / ONE**2
    costs = (
        (rate("debt") + _SHOPPING * rate("prices")) / ONE
        + appraisal.owed
        - appraisal.gained
        - rewards
    )
    room = _SLOT * (build.slots - run.slots) + _PURCHASE * build.change("purchases")
    return math.log(appraisal.mean * appraisal.spins / max(_MIN_COSTS, costs)) + room


def _log_chance(mean: float, spread: float, need: float) -> float:
    """That an income with this mean, taken as log-normal, reaches `need`."""
    if need <= 0:
        return 0
    if mean <= 0:
        return -1e6
    variance = math.log1p(spread) + 0.02
    margin = (math.log(mean / need) - variance / 2) / math.sqrt(variance)
    # A logistic curve stands in for the normal one, as its tail never rounds to zero.
    return min(0, 1.7 * margin) - math.log1p(math.exp(-1.7 * abs(margin)))
