"""Skill, the agent's reward against other policies, and its fairness."""

from operator import attrgetter

from cloverpit.cli.table import print_table
from cloverpit.core.pit.agent import Agent
from cloverpit.core.pit.director import Decision
from cloverpit.core.pit.rules import PitRules
from cloverpit.games.pit.bots import SHOPPERS
from cloverpit.games.pit.sim.policies import every_decision
from cloverpit.games.pit.sim.runs import Director, Setup
from cloverpit.games.pit.sim.simulation import simulate
from cloverpit.games.pit.sim.tally import Tally

SEED = "report"  # kept for published figures: nothing is tuned, trained or chosen on it
BOTS = tuple(SHOPPERS)

# Each heat's runs, as a share of the study's, and how many go on by each measure.
_HEATS = ((0.006, 48), (0.03, 8), (0.225, 1))
_MEASURES = (attrgetter("reward_per_spin.mean"), attrgetter("reward_per_run.mean"))


def study(rules: PitRules, trained: Agent, runs: int, jobs: int) -> None:
    _skill_and_fairness(rules, trained, runs, jobs)
    directors: dict[str, Director] = {"trained": trained, "neutral": "neutral", "random": "random"}
    for decision in _best_constants(rules, runs, jobs):
        directors[f"always {_describe(decision)}"] = decision
    setups = [Setup(BOTS, director) for director in directors.values()]
    rows = [["Policy, against the three bots in turn", "Reward a spin", "Reward a run"]]
    for name, tally in zip(directors, simulate(rules, setups, SEED, runs, jobs), strict=True):
        rows.append([name, tally.reward_per_spin.text(), tally.reward_per_run.text(".1f")])
    print_table(rows)


def _skill_and_fairness(rules: PitRules, trained: Agent, runs: int, jobs: int) -> None:
    directors: dict[str, Director] = {"neutral": "neutral", "trained": trained}
    for name, director in directors.items():
        setups = [Setup((bot,), director) for bot in BOTS]
        tallies = dict(zip(BOTS, simulate(rules, setups, SEED, runs, jobs), strict=True))
        header = [f"Policy {name}", "Rounds cleared", "Most", "Spins", "Most", "Out of money"]
        print_table([header, *([bot, *_row(tally)] for bot, tally in tallies.items())])
        gap = tallies["planner"].mean_spins.minus(tallies["random"].mean_spins)
        lead = tallies["planner"].mean_rounds.minus(tallies["greedy"].mean_rounds)
        print(f"planner less random, in spins: {gap.text('.1f')}")
        print(f"planner less greedy, in rounds: {lead.text('.2f')}\n", flush=True)


def _row(tally: Tally) -> list[str]:
    return [
        tally.mean_rounds.text(".2f"),
        str(max(tally.rounds)),
        tally.mean_spins.text(".1f"),
        str(max(tally.lengths)),
        f"{tally.endings['out_of_money'] / tally.runs:.1%}",
    ]


def _best_constants(rules: PitRules, runs: int, jobs: int) -> list[Decision]:
    """The best for a spin and the best for a run, by heats that start with every decision."""
    field = every_decision()
    for heat, (share, places) in enumerate(_HEATS):
        setups = [Setup(BOTS, decision) for decision in field]
        tallies = simulate(rules, setups, f"heat {heat}", max(1, round(runs * share)), jobs)
        through = []
        for measure in _MEASURES:
            ranked = sorted(zip(map(measure, tallies), field, strict=True), reverse=True)
            through += [decision for _, decision in ranked[:places]]
        field = list(dict.fromkeys(through))
    return field


def _describe(decision: Decision) -> str:
    """In the order of `Decision`."""
    *parts, protection = decision
    names = [getattr(part, "name", "").lower() for part in parts]
    return "/".join([*names, "on" if protection else "off"])
