"""Whole runs, played by a bot through the same `check` and `apply` as the window."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.core.pit.agent import Agent
from cloverpit.core.pit.director import Decision, Policy
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase, new_run
from cloverpit.core.store import Offer
from cloverpit.games.pit.bots import Bot, make_bot
from cloverpit.games.pit.sim.policies import ConstantPolicy, RandomPolicy
from cloverpit.games.pit.sim.reward import ending_reward, spin_reward
from cloverpit.games.pit.sim.tally import Tally

MAX_SPINS = 1000  # a mod may let a run go on for ever
UNFINISHED = "unfinished"

# A Decision stands for the policy that always makes it.
Director: TypeAlias = Literal["off", "neutral", "random"] | Agent | Decision


class Setup(NamedTuple):
    bots: tuple[str, ...] = ()  # they take turns, run by run; with none, nothing is bought
    director: Director = "neutral"
    first_item: str | None = None  # bought before the first spin, at its price
    for_plots: bool = False


def item_setups(rules: PitRules, base: Setup) -> list[Setup]:
    """`base` itself, and then `base` with each item that the starting money can buy."""
    money, items = rules.economy.starting_money, rules.store.items
    return [base, *(base._replace(first_item=at) for at in items if items[at].price <= money)]


def play_runs(rules: PitRules, setup: Setup, seed: str, numbers: Iterable[int]) -> Tally:
    """A run's reels depend on `seed` and its number alone, so setups meet the same luck."""
    tally = Tally()
    for number in numbers:
        machine = _machine(rules, setup.director, f"{seed}/{number}")
        bot = Bot()
        if setup.bots:
            bot = make_bot(setup.bots[number % len(setup.bots)], f"bot/{seed}/{number}")
        if setup.first_item:
            _buy_first(machine, setup.first_item)
        _play(machine, bot, tally, setup.for_plots)
    return tally


def _machine(rules: PitRules, director: Director, seed: str) -> PitMachine:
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
    return PitMachine(rules, new_run(rules, seed, Adaptation.AGENT), policy)


def _buy_first(machine: PitMachine, item: str) -> None:
    """The shelf is put back afterwards, so that the item is the only difference."""
    shelf, machine.state.offers = machine.state.offers, [Offer(item)]
    machine.apply(Buy(0))
    machine.state.offers = shelf


def _play(machine: PitMachine, bot: Bot, tally: Tally, for_plots: bool) -> None:
    rules, state = machine.rules, machine.state
    reward = 0
    while not state.is_over and state.spins_played < MAX_SPINS:
        action = bot.choose(machine)
        machine.apply(action)
        if isinstance(action, Pull):
            reward += spin_reward(rules, state)
            if for_plots:
                cost = rules.economy.round_cost(state.round)
                tally.count_spin(state.spins_played, state.money, state.last_pay, cost)
    ending = state.ending if state.phase is Phase.GAME_OVER else state.phase
    reward += ending_reward(rules, state)
    name = str(ending) if state.is_over else UNFINISHED
    tally.count_run(state.rounds_cleared, state.spins_played, name, reward)
