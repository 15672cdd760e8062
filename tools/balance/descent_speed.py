"""Times Descent's rules and its planner: python -m tools.balance.descent_speed"""

import statistics
import time

from cloverpit.core.descent.actions import Collect, Pull
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.core.descent.state import Held
from cloverpit.games.descent.bots.study import Conditions, play
from cloverpit.mods.config import built_in_rules

# Seven slots: every pattern that has many places, and several steps for each cell of each group.
_HEAVIEST = ("kite", "brick", "lightning_bolt", "midas_hand", "hand_mirror", "anvil", "snowball")
_SPINS = 400
_PLANNER_RUNS = 30


def time_spins(rules: DescentRules, name: str, shelf: tuple[str, ...], boosters: int) -> None:
    machine = DescentMachine(rules, new_run(rules, "speed", {"machine": "ossuary"}))
    state = machine.state
    state.shelf = [Held(charm, rules.charms[charm].level) for charm in shelf]
    state.inventory.owned = {"horseshoe_booster": boosters}
    times, steps = [], []
    for _ in range(_SPINS):
        state.spins_left, state.spins_used = rules.run.spins, 0
        started = time.process_time()
        machine.apply(Pull())
        machine.apply(Collect())
        times.append(1000 * (time.process_time() - started))
        steps.append(len(state.last_pay.steps) if state.last_pay else 0)
    print(
        f"{name}: {statistics.mean(steps):.0f} steps a spin, in {statistics.median(times):.2f} ms "
        f"(99th percentile {statistics.quantiles(times, n=100)[-1]:.2f} ms)"
    )


def main() -> None:
    rules: DescentRules = built_in_rules("descent")
    time_spins(rules, "No charms", (), boosters=0)
    time_spins(rules, "The heaviest build", _HEAVIEST, boosters=200)
    time_spins(
        rules, "The same with marks at random", (*_HEAVIEST[:3], "chisel", *_HEAVIEST[4:]), 200
    )
    started = time.process_time()
    for number in range(_PLANNER_RUNS):
        play(rules, Conditions(), f"speed/{number}")
    print(f"A planner run: {(time.process_time() - started) / _PLANNER_RUNS:.2f} s of one core")


if __name__ == "__main__":
    main()
