"""Results as tables for people, and as figures for scripts."""

from typing import NamedTuple

from cloverpit.sim.any_game import Totals
from cloverpit.sim.estimates import Estimate, estimate, mean_of_counts


class Report(NamedTuple):
    figures: dict[str, object]
    tables: list[list[list[str]]]


def of_any_game(totals: Totals) -> Report:
    runs, wins = totals.runs, totals.verdicts[True]
    means = {
        "mean_score": ("Score", mean_of_counts(totals.scores), ",.3f"),
        "mean_spins": ("Spins in a run", mean_of_counts(totals.lengths), ".3f"),
    }
    if any(totals.rounds):
        means["mean_rounds"] = ("Rounds cleared", mean_of_counts(totals.rounds), ".3f")
    if totals.verdicts[None] < runs:
        means["win_rate"] = ("Runs won", estimate(runs, wins, wins), ".2%")
    figures: dict[str, object] = {"runs": runs, "spins": totals.spins}
    summary = [["Runs", f"{runs:,}"], ["Spins", f"{totals.spins:,}"]]
    for key, (label, value, form) in means.items():
        figures |= with_interval(key, value)
        summary.append([label, value.text(form)])
    figures |= {"best_score": max(totals.scores), "unfinished": totals.unfinished}
    summary.append(["Best score", f"{max(totals.scores):,}"])
    if totals.unfinished:
        summary.append(["Runs stopped for their length", f"{totals.unfinished:,}"])
    return Report(figures, [summary])


def with_interval(key: str, value: Estimate) -> dict[str, object]:
    mean, margin = value
    return {key: mean, f"{key}_ci95": None if margin is None else [mean - margin, mean + margin]}
