"""Classic's reports: on whole runs, on each item, and on bare spins."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.core.pit import grid_odds, odds
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.terms import Terms
from cloverpit.core.store import Item
from cloverpit.games.pit.sim.plan import MAX_SPINS, UNFINISHED, PitPlan
from cloverpit.games.pit.sim.totals import PitTotals
from cloverpit.sim.estimates import Estimate, estimate, mean_of_counts
from cloverpit.sim.reports import Report, with_interval

_MAX_ROUND_ROWS = 15


def of_runs(totals: PitTotals) -> Report:
    runs = totals.runs
    means = {
        "mean_score": ("Rounds cleared", totals.mean_rounds),
        "mean_spins": ("Spins in a run", totals.mean_spins),
        "mean_reward": ("Director's reward for a spin", totals.reward_per_spin),
        "mean_run_reward": ("Director's reward for a run", totals.reward_per_run),
    }
    figures: dict[str, object] = {"runs": runs, "spins": totals.spins}
    for key, (_, value) in means.items():
        figures |= with_interval(key, value)
    figures["rounds_cleared"] = dict(sorted(totals.rounds.items()))
    figures["endings"] = dict(sorted(totals.endings.items()))

    summary = [["Runs", f"{runs:,}"], ["Spins", f"{totals.spins:,}"]]
    summary += ([label, value.text()] for label, value in means.values())
    summary.append(["Most rounds cleared", f"{max(totals.rounds):,}"])
    rounds = [["Rounds cleared", "Runs"]]
    for count in range(1, min(max(1, *totals.rounds), _MAX_ROUND_ROWS) + 1):
        rounds.append([f"{count} or more", totals.share_clearing(count).text(".2%")])
    endings = [["Ending", "Runs"]]
    for ending, count in sorted(totals.endings.items()):
        stopped = f"Stopped after {MAX_SPINS:,} spins"
        name = stopped if ending == UNFINISHED else ending.replace("_", " ").capitalize()
        endings.append([name, estimate(runs, count, count).text(".2%")])
    return Report(figures, [summary, rounds, endings])


class ItemWorth(NamedTuple):
    item_id: str
    item: Item
    rounds: Estimate
    gain: Estimate


def item_worths(
    rules: PitRules, plans: Sequence[PitPlan], results: Sequence[PitTotals]
) -> list[ItemWorth]:
    """For the plans of `item_plans`."""
    without = results[0].mean_rounds
    return [
        ItemWorth(item, rules.store.items[item], rounds, rounds.minus(without))
        for plan, totals in zip(plans, results, strict=True)
        if (item := plan.first_item) and (rounds := totals.mean_rounds)
    ]


def of_items(rules: PitRules, plans: Sequence[PitPlan], results: Sequence[PitTotals]) -> Report:
    worths, without = item_worths(rules, plans, results), results[0].mean_rounds
    runs = min(totals.runs for totals in results)
    figures = {
        "runs": runs,
        "spins": sum(totals.spins for totals in results),
        **with_interval("mean_score", without),
        "items": {
            worth.item_id: with_interval("mean_score", worth.rounds)
            | with_interval("gain", worth.gain)
            for worth in worths
        },
    }
    table = [
        ["Bought first", "Price", "Rounds cleared", "Gain"],
        ["Nothing", "", without.text(), ""],
        *(
            [item.name, f"{item.price:,}", rounds.text(), gain.text("+.3f")]
            for _, item, rounds, gain in worths
        ),
    ]
    return Report(figures, [[["Runs for each item", f"{runs:,}"]], table])


def of_bare_spins(terms: Terms, pays: Counter[int]) -> Report:
    spins, hits = pays.total(), pays.total() - pays[0]
    mean, hit_rate = mean_of_counts(pays), estimate(spins, hits, hits)
    exact_mean, exact_hit_rate = odds.mean_of(terms), grid_odds.hit_rate(terms)
    figures = {
        "spins": spins,
        **with_interval("mean_pay", mean),
        **with_interval("hit_rate", hit_rate),
        "exact_mean_pay": exact_mean,
        "exact_hit_rate": exact_hit_rate,
    }
    table = [
        ["", f"{spins:,} spins", "Exact"],
        ["Mean pay", mean.text(".4f"), f"{exact_mean:.4f}"],
        ["Any pay", hit_rate.text(".3%"), f"{exact_hit_rate:.3%}"],
    ]
    return Report(figures, [table])
