from cloverpit.games.pit import SPEC
from cloverpit.sim.simulator import simulate


def play_runs(rules, plan, seed, runs):
    (totals,) = simulate(SPEC, rules, [plan], seed, runs)
    return totals
