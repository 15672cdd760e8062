"""How the planner weighs a run as it stands: this floor's risk against strength later."""

import math
from collections.abc import Sequence

from cloverpit.core.descent.build import Build, build_of
from cloverpit.core.descent.changes.edits import Edit
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Loadout
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.bots.appraisal import Appraisal, Reeling, appraise
from cloverpit.games.descent.bots.editor import Editor
from cloverpit.games.descent.bots.rules_of_thumb import edit_gain, spins_worth
from cloverpit.games.descent.bots.trials import Trials

# Worth is counted in natural logarithms of income, so 0.7 is a build that earns double.
_SAFETY = 3.5  # for the logarithm of the chance to pay this floor's debt
_NEXT_FLOOR = 0.5  # the same, for the next floor with no further purchase
_FROM_LANDING = 1.5  # and for the next floor, seen from the landing
SAVINGS = 0.3
_CASH = 0.08  # for money on a landing that the lift will not carry
_SLOT = 0.3
_HORIZON = 40  # spins
_SHOPPING = 0.5  # of a debt, on each floor
_TOLLS, _BRIBES = 0.35, 0.1  # the same
_PATIENCE = 0.05  # for one more spin before each of a boss's moves
_LEFT_OVER = 0.4  # of a debt, to earn interest
_SPINS_SPARED = 1.5
_MIN_COSTS = 0.3
USUAL_CHARM = 300  # a listed price
_LEVEL_STEP = 1.5  # a charm is appraised again once it has grown this many times
_EDITS_KEPT = 0.55  # of the gain from edits still to be made, as they come late


class Prospects:
    """It remembers appraisals, and so should be kept for the whole run."""

    def __init__(self, seed: str) -> None:
        self._trials = Trials(seed)
        self._known: dict[object, Appraisal] = {}
        self._editors: dict[object, Editor] = {}

    def _appraised(
        self, run: DescentRun, loadout: Loadout, horizon: int
    ) -> tuple[Build, Appraisal]:
        state, build = run.state, build_of(run.rules, loadout)
        levels = [held.level for held in state.shelf]
        stops = state.drums.stops if build.welded else ()
        grown = (
            (horizon, *(int(math.log(level + 2, _LEVEL_STEP)) for level in levels))
            if "level" in build.reads
            else ()
        )
        key = loadout, state.strips, grown, tuple([stops[reel] for reel in build.welded])
        if (known := self._known.get(key)) is None:
            reeling = Reeling(state.strips, stops, state.feats.get("edits", 0) + horizon // 8)
            known = self._known[key] = appraise(self._trials, build, levels, reeling, horizon)
        return build, known

    def here(self, run: DescentRun) -> tuple[Build, Appraisal]:
        """For the rest of this floor. What runs for a few spins is left out."""
        lasting = self._lasting(run, run.state.floor)
        loadout = lasting._replace(house_rule=run.house_rule, hexes=run.state.hexes)
        return self._appraised(run, loadout, run.rules.run.spins // 2)

    def _lasting(self, run: DescentRun, floor: int) -> Loadout:
        state, loadout = run.state, run.build.loadout
        items = tuple([item for item in loadout.items if item not in state.inventory.running])
        modifiers = (one for one in state.modifiers if not one.spins and one.holds_on(floor))
        chosen = state.stake, state.machine, None, loadout.charms
        return Loadout(*chosen, items, modifiers=tuple([one.modifier for one in modifiers]))

    def ahead(self, run: DescentRun, floor: int) -> tuple[Build, Appraisal]:
        spins = max(1, run.last_floor - run.state.floor) * run.rules.run.spins
        return self._appraised(run, self._lasting(run, floor), min(spins, _HORIZON))

    def editor(self, run: DescentRun) -> Editor:
        loadout = self._lasting(run, run.state.floor + run.is_paid)
        # What an edit may do follows the build in force, which a hex can make less than this one.
        if (key := (loadout, run.state.strips, run.build.wilds)) not in self._editors:
            self._editors[key] = Editor(self._trials, run, build_of(run.rules, loadout))
        return self._editors[key]

    def strength(self, run: DescentRun) -> float:
        """The logarithm of a floor's pay over what it costs, on the floors to come."""
        state = run.state
        floors: Sequence[int] = range(state.floor + 1, max(run.last_floor, state.floor + 1) + 1)
        if all(one.first_floor <= floors[0] and not one.last_floor for one in state.modifiers):
            floors = floors[:1]
        left = max(0, run.last_floor - state.floor)
        return sum(_strength(*self.ahead(run, floor), left) for floor in floors) / len(floors)

    def worth(self, run: DescentRun, boost: float = 0, extra: float = 0) -> float:
        """`boost` is a share added to every pay, and `extra` some spins' pay on this floor."""
        state, factor = run.state, max(0.1, 1 + boost)
        extra += sum(spins_worth(run, ware) for ware in state.pocket)
        if run.is_paid:
            return self._on_landing(run, factor, extra)
        build, here = self.here(run)
        timed = [one for one in state.modifiers if one.spins]
        if timed:
            loadout = build.loadout._replace(modifiers=run.build.loadout.modifiers)
            ratio = self._appraised(run, loadout, 1)[1].mean / here.mean
            extra += (ratio - 1) * min(state.spins_left, timed[0].spins or 0)
        # The mean counts a full floor's charges, spread evenly.
        share = state.spins_left / build.spins
        extra += (state.charges - build.charges * share) * _charge_spins(here)
        need = run.debt - state.money + (here.owed - here.gained) * share * run.listed_debt
        spins = here.spins * share + extra
        finale = run.rules.finale
        for at, phase in enumerate(finale.phases if finale and run.finale_phase else ()):
            if at > state.finale_phase:
                need, spins = need + run.debt_under(build, state.floor, at), spins + phase.spins
        income = here.mean * factor * max(0, spins)
        worth = _SAFETY * _log_chance(income, here.spread / max(1, spins), need)
        if state.floor >= run.last_floor:
            return worth
        spare = max(0.0, income - need)
        savings = math.log1p(spare * ONE / (USUAL_CHARM * run.rules.floor(state.floor).prices + 1))
        worth += _NEXT_FLOOR * self._next_floor(run, factor, spare, 0, None) + SAVINGS * savings
        return worth + self.strength(run) + math.log(factor)

    def _on_landing(self, run: DescentRun, factor: float, extra: float) -> float:
        state, floors = run.state, run.rules
        carried = min(state.money, self._limit(run))
        below, level = floors.floor(state.floor + 1).prices, floors.floor(state.floor).prices
        savings = SAVINGS / 2 * math.log1p(carried * ONE / (USUAL_CHARM * below + 1))
        cash = _CASH * math.log1p((state.money - carried) * ONE / (USUAL_CHARM * level + 1))
        chance = self._next_floor(run, factor, carried, extra + run.carried_spins, state.hard_rule)
        return _FROM_LANDING * chance + savings + cash + self.strength(run) + math.log(factor)

    def _limit(self, run: DescentRun) -> float:
        if not (run.rules.lift and run.has("lift")):
            return math.inf
        build = build_of(run.rules, self._lasting(run, floor := run.state.floor + 1))
        return run.debt_under(build, floor) * run.rules.lift.carries * build.rate("lift") / ONE**2

    def _next_floor(
        self, run: DescentRun, factor: float, money: float, extra: float, rule: str | None
    ) -> float:
        floor = run.state.floor + 1
        build, ahead = self.ahead(run, floor)
        if rule:
            build, ahead = self._appraised(run, build.loadout._replace(house_rule=rule), _HORIZON)
        listed = run.listed_on(floor)
        need = listed * (build.rate("debt") / ONE + ahead.owed - ahead.gained)
        income = ahead.mean * factor * (ahead.spins + extra)
        need -= min(money, self._limit(run))
        return _log_chance(income, ahead.spread / ahead.spins + 0.1, need)

    def edit_boost(self, run: DescentRun, ware: str) -> float:
        """What a tool would add to every pay, if it is an edit."""
        tool = run.rules.tools.get(ware)
        if tool and run.state.strips and isinstance(edit := tool.does[0], Edit):
            return max(0.0, self.editor(run).best(edit).gain)
        return 0


def _charge_spins(appraisal: Appraisal) -> float:
    gains = appraisal.trick_gains
    return min(1.0, gains[len(gains) // 3] / appraisal.mean)


def _strength(build: Build, appraisal: Appraisal, floors_left: int) -> float:
    run, rate = build.rules.run, build.rate
    interest = min(
        _LEFT_OVER * run.interest * rate("interest"), run.interest_cap * rate("interest_cap")
    )
    rewards = (interest + _SPINS_SPARED * run.early_reward * rate("early_reward")) / ONE**2
    if lift := build.rules.lift:
        rewards += lift.carries * (rate("lift") - ONE) / ONE**2 / 2
    costs = (
        (rate("debt") + _SHOPPING * rate("prices")) / ONE
        + (_TOLLS * (rate("toll") - ONE) + _BRIBES * (rate("bribe") - ONE)) / ONE
        + appraisal.owed
        - appraisal.gained
        - rewards
    )
    edits = sum(edit_gain(change) * times for change, times in appraisal.changes)
    room = _SLOT * (build.slots - run.slots) + _EDITS_KEPT * edits * floors_left
    room += _PATIENCE * build.change("patience")
    return math.log(appraisal.mean * appraisal.spins / max(_MIN_COSTS, costs)) + room


def _log_chance(mean: float, spread: float, need: float) -> float:
    """That an income with this mean, taken as log-normal, reaches `need`."""
    if need <= 0:
        return 0
    variance = math.log1p(spread) + 0.02
    margin = (math.log(max(mean, need / 1e6) / need) - variance / 2) / math.sqrt(variance)
    # A logistic curve stands in for the normal one, as its tail never rounds to zero.
    return min(0, 1.7 * margin) - math.log1p(math.exp(-1.7 * abs(margin)))
