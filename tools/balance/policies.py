"""Skill, the agent's reward against other policies, and its fairness."""

from operator import attrgetter

from cloverpit.core.pit.agent import Agent
from cloverpit.core.pit.director import Decision
from cloverpit.core.pit.rules import PitRules
from cloverpit.games.pit import SPEC
from cloverpit.games.pit.bots import SHOPPERS
from cloverpit.games.pit.sim.plan import Director, PitPlan
from cloverpit.games.pit.sim.policies import every_decision
from cloverpit.games.pit.sim.totals import PitTotals
from cloverpit.sim.simulator import simulate
from cloverpit.terminal.output import print_table

SEED = "report"  # kept for published figures: nothing is tuned, trained or chosen on it
BOTS = tuple(SHOPPERS)

# For each stage of elimination: its share of the study's runs, and how many go on by each measure.
_STAGES = ((0.006, 48), (0.03, 8), (0.225, 1))
_MEASURES = (attrgetter("reward_per_spin.mean"), attrgetter("reward_per_run.mean"))


def study(rules: PitRules, trained: Agent, runs: int, jobs: int) -> None:
    _skill_and_fairness(rules, trained, runs, jobs)
    directors: dict[str, Director] = {"trained": trained, "neutral": "neutral", "random": "random"}
    for decision in _best_constants(rules, runs, jobs):
        directors[f"always {_describe(decision)}"] = decision
    plans = [PitPlan(BOTS, director) for director in directors.values()]
    rows = [["Policy, against the three bots in turn", "Reward a spin", "Reward a run"]]
    for name, totals in zip(directors, simulate(SPEC, rules, plans, SEED, runs, jobs), strict=True):
        rows.append([name, totals.reward_per_spin.text(), totals.reward_per_run.text(".1f")])
    print_table(rows)


def _skill_and_fairness(rules: PitRules, trained: Agent, runs: int, jobs: int) -> None:
    directors: dict[str, Director] = {"neutral": "neutral", "trained": trained}
    for name, director in directors.items():
        plans = [PitPlan((bot,), director) for bot in BOTS]
        results = dict(zip(BOTS, simulate(SPEC, rules, plans, SEED, runs, jobs), strict=True))
        header = [f"Policy {name}", "Rounds cleared", "Most", "Spins", "Most", "Out of money"]
        print_table([header, *([bot, *_row(totals)] for bot, totals in results.items())])
        gap = results["planner"].mean_spins.minus(results["random"].mean_spins)
        lead = results["planner"].mean_rounds.minus(results["greedy"].mean_rounds)
        print(f"planner less random, in spins: {gap.text('.1f')}")
        print(f"planner less greedy, in rounds: {lead.text('.2f')}\n", flush=True)


def _row(totals: PitTotals) -> list[str]:
    return [
        totals.mean_rounds.text(".2f"),
        str(max(totals.rounds)),
        totals.mean_spins.text(".1f"),
        str(max(totals.lengths)),
        f"{totals.endings['out_of_money'] / totals.runs:.1%}",
    ]


def _best_constants(rules: PitRules, runs: int, jobs: int) -> list[Decision]:
    """The best for a spin and the best for a run, by elimination from every decision."""
    candidates = every_decision()
    for stage, (share, places) in enumerate(_STAGES):
        plans = [PitPlan(BOTS, decision) for decision in candidates]
        results = simulate(SPEC, rules, plans, f"heat {stage}", max(1, round(runs * share)), jobs)
        survivors = []
        for measure in _MEASURES:
            ranked = sorted(zip(map(measure, results), candidates, strict=True), reverse=True)
            survivors += [decision for _, decision in ranked[:places]]
        candidates = list(dict.fromkeys(survivors))
    return candidates


def _describe(decision: Decision) -> str:
    """In the order of `Decision`."""
    *parts, protection = decision
    names = [getattr(part, "name", "").lower() for part in parts]
    return "/".join([*names, "on" if protection else "off"])
