"""Results as tables for people, and as figures for scripts."""

from typing import NamedTuple

from cloverpit.sim.estimates import Estimate, estimate
from cloverpit.sim.totals import Totals


class Report(NamedTuple):
    figures: dict[str, object]
    tables: list[list[list[str]]]


def standard_report(totals: Totals) -> Report:
    runs, wins = totals.runs, totals.verdicts[True]
    means = {
        "mean_score": ("Score", totals.mean_score, ",.3f"),
        "mean_spins": ("Spins in a run", totals.mean_spins, ".3f"),
    }
    if any(totals.rounds):
        means["mean_rounds"] = ("Rounds cleared", totals.mean_rounds, ".3f")
    if totals.verdicts[None] < runs:
        means["win_rate"] = ("Runs won", estimate(runs, wins, wins), ".2%")
    figures: dict[str, object] = {"runs": runs, "spins": totals.spins}
    summary = [["Runs", f"{runs:,}"], ["Spins", f"{totals.spins:,}"]]
    for key, (label, value, form) in means.items():
        figures |= with_interval(key, value)
        summary.append([label, value.text(form)])
    figures |= {"best_score": totals.best_score, "unfinished": totals.unfinished}
    summary.append(["Best score", f"{totals.best_score:,}"])
    if totals.unfinished:
        summary.append(["Runs stopped for their length", f"{totals.unfinished:,}"])
    return Report(figures, [summary])


def stage_report(totals: Totals) -> Report:
    """A stage's stars are counted as its rounds cleared."""
    shares = {
        "win_rate": ("Cleared", totals.share_clearing(1)),
        "two_star_rate": ("Two stars or more", totals.share_clearing(2)),
        "three_star_rate": ("Three stars", totals.share_clearing(3)),
    }
    figures = standard_report(totals).figures
    for key in ("mean_rounds", "mean_rounds_ci95"):
        figures.pop(key, None)
    summary = [
        ["Tries", f"{totals.runs:,}"],
        ["Score", totals.mean_score.text(",.3f")],
        ["Spins in a try", totals.mean_spins.text()],
    ]
    for key, (label, share) in shares.items():
        figures |= with_interval(key, share)
        summary.append([label, share.text(".2%")])
    return Report(figures | with_interval("mean_stars", totals.mean_rounds), [summary])


def with_interval(key: str, value: Estimate) -> dict[str, object]:
    mean, margin = value
    return {key: mean, f"{key}_ci95": None if margin is None else [mean - margin, mean + margin]}
