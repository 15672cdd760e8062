"""What Classic adds to the simulator: a director, a first item, the reward and plot counts."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, TypeAlias, assert_never

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.fixed import Fixed
from cloverpit.core.machine import Ruleset
from cloverpit.core.pit.actions import Buy
from cloverpit.core.pit.agent import Agent
from cloverpit.core.pit.director import Decision, Policy
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase, PitState, new_run
from cloverpit.core.store import Offer
from cloverpit.games.pit.sim.policies import ConstantPolicy, RandomPolicy
from cloverpit.games.pit.sim.reward import ending_reward, spin_reward
from cloverpit.games.pit.sim.totals import PitTotals
from cloverpit.sim.plan import Plan, RunObserver

MAX_SPINS = 1000  # a mod may let a run go on for ever
UNFINISHED = "unfinished"

# A Decision stands for the policy that always makes it.
Director: TypeAlias = Literal["off", "neutral", "random"] | Agent | Decision


@dataclass(frozen=True)
class PitPlan(Plan[PitTotals]):
    bots: tuple[str, ...] = ("none",)
    director: Director = "neutral"
    first_item: str | None = None  # bought before the first spin, at its price
    for_plots: bool = False

    max_spins: ClassVar[int] = MAX_SPINS
    min_batch_runs: ClassVar[int] = 50

    def new_totals(self) -> PitTotals:
        return PitTotals()

    def start_run(self, ruleset: Ruleset[Any, Any, Any], rules: PitRules, seed: str) -> PitMachine:
        machine = _directed_machine(rules, self.director, seed)
        if self.first_item:
            _buy_first(machine, self.first_item)
        return machine

    def observer(self, machine: PitMachine, totals: PitTotals) -> RunObserver:
        return _Observer(machine.rules, machine.state, totals, self.for_plots)


def item_plans(rules: PitRules, base: PitPlan) -> list[PitPlan]:
    """`base` itself, and then `base` with each item that the starting money can buy."""
    money, items = rules.economy.starting_money, rules.store.items
    return [base, *(replace(base, first_item=item) for item in items if items[item].price <= money)]


def _directed_machine(rules: PitRules, director: Director, seed: str) -> PitMachine:
    match director:
        case "off":
            return PitMachine(rules, new_run(rules, seed, Adaptation.OFF))
        case "neutral":
            return PitMachine(rules, new_run(rules, seed, Adaptation.RULES))
        case "random":
            policy: Policy = RandomPolicy(f"policy/{seed}")
        case Decision():
            policy = ConstantPolicy(director)
        case Agent():
            policy = director
        case _:
            assert_never(director)
    return PitMachine(rules, new_run(rules, seed, Adaptation.AGENT), policy)


def _buy_first(machine: PitMachine, item: str) -> None:
    """The offers are put back afterwards, so that the item is the only difference."""
    offers, machine.state.offers = machine.state.offers, [Offer(item)]
    machine.apply(Buy(0))
    machine.state.offers = offers


@dataclass(slots=True)
class _Observer:
    rules: PitRules
    state: PitState
    totals: PitTotals
    for_plots: bool
    reward: Fixed = 0

    def after_spin(self) -> None:
        state = self.state
        self.reward += spin_reward(self.rules, state)
        if self.for_plots:
            cost = self.rules.economy.round_cost(state.round)
            self.totals.count_spin(state.spins_played, state.money, state.last_pay, cost)

    def after_run(self) -> None:
        state = self.state
        ending = state.ending if state.phase is Phase.GAME_OVER else state.phase
        self.totals.endings[str(ending) if state.is_over else UNFINISHED] += 1
        self.totals.count_reward(self.reward + ending_reward(self.rules, state), state.spins_played)
