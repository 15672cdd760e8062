"""Charts of a simulation. Only this module needs the `plots` extra."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import exp2

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter

from cloverpit.core.pit.rules import PitRules
from cloverpit.games.pit.sim.plan import PitPlan
from cloverpit.games.pit.sim.reports import item_worths
from cloverpit.games.pit.sim.totals import BINS_PER_DOUBLING, PitTotals
from cloverpit.text.numbers import money_text

_GREEN, _GREY = "#2a7f54", "#9a9a9a"
_MIN_SHARE_LEFT = 0.02  # of the runs; with fewer still going, the quantiles are too noisy
_MAX_DOUBLINGS = 10


def of_runs(totals: PitTotals, caption: str) -> dict[str, Figure]:
    caption = f"{totals.runs:,} runs, {caption}"
    return {
        "bankroll": _bankroll(totals, caption),
        "pays": _pays(totals, caption),
        "rounds": _rounds(totals, caption),
    }


def of_items(
    rules: PitRules, plans: Sequence[PitPlan], results: Sequence[PitTotals], caption: str
) -> Figure:
    caption = f"bought before the first spin and alone; {results[0].runs:,} runs each, {caption}"
    figure, axes = _chart("Worth of each item", caption)
    worths = sorted(item_worths(rules, plans, results), key=lambda worth: worth.gain.mean)
    places = range(len(worths))
    margins = [worth.gain.margin or 0 for worth in worths]
    axes.barh(places, [worth.gain.mean for worth in worths], xerr=margins, color=_GREEN)
    names = [f"{worth.item.name} ({money_text(worth.item.price)})" for worth in worths]
    axes.set_yticks(places, names, parse_math=False)
    axes.axvline(0, color="black", linewidth=0.8)
    axes.grid(axis="y", visible=False)
    axes.set_xlabel("Extra rounds cleared, with 95% interval")
    return figure


def _bankroll(totals: PitTotals, caption: str) -> Figure:
    by_spin: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for (spin, place), runs in totals.bankrolls.items():
        by_spin[spin][place] = runs
    spins = sorted(
        spin for spin in by_spin if by_spin[spin].total() >= totals.runs * _MIN_SHARE_LEFT
    )
    # Drawn in doublings, because a mod's money can be too large for a logarithmic axis.
    doublings = np.array([_quantiles(by_spin[spin]) for spin in spins]).reshape(-1, 5).T
    lowest, low, median, high, highest = doublings / BINS_PER_DOUBLING

    figure, axes = _chart("Bankroll of the runs still going", caption)
    axes.fill_between(spins, lowest, highest, color=_GREEN, alpha=0.15, lw=0, label="middle 90%")
    axes.fill_between(spins, low, high, color=_GREEN, alpha=0.3, lw=0, label="middle 50%")
    axes.plot(spins, median, color=_GREEN, label="median")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda at, _: money_text(2 ** max(0, round(at)))))
    axes.set(xlabel="Spin", ylabel="Money")
    axes.margins(y=0.1)
    axes.legend(loc="upper left", frameon=False, ncols=3)
    alive = axes.twinx()
    alive.plot(spins, [by_spin[spin].total() / totals.runs for spin in spins], "--", color=_GREY)
    alive.set(ylabel="Runs still going (dashed)", ylim=(0, 1.15))
    alive.yaxis.set_major_formatter(PercentFormatter(1))
    alive.spines["top"].set_visible(False)
    return figure


def _quantiles(counts: Counter[int]) -> list[int]:
    places = sorted(counts)
    shares = np.cumsum([counts[place] for place in places]) / counts.total()
    return [places[at] for at in shares.searchsorted([0.05, 0.25, 0.5, 0.75, 0.95])]


def _pays(totals: PitTotals, caption: str) -> Figure:
    doublings: Counter[int] = Counter()
    for place, spins in totals.pays.items():
        if place is not None:
            doublings[max(-2, min(place // BINS_PER_DOUBLING, _MAX_DOUBLINGS))] += spins
    powers = range(-2, max(doublings, default=0) + 1)
    labels = ["0", "under\n0.5", *(f"{exp2(at):g} to\n{exp2(at + 1):g}" for at in powers[1:])]
    if powers[-1] == _MAX_DOUBLINGS:
        labels[-1] = "more"
    counts = [totals.pays[None], *(doublings[power] for power in powers)]
    shares = np.array(counts[: len(labels)]) / max(1, totals.spins)

    figure, axes = _chart("What a spin pays", caption)
    bars = axes.bar(labels, shares, color=[_GREY] * 3 + [_GREEN] * (len(labels) - 3))
    axes.bar_label(bars, [f"{share:.1%}" if share >= 0.001 else "<0.1%" for share in shares])
    _show_shares(axes)
    axes.set(xlabel="Pay, in spin costs of its round", ylabel="Share of spins")
    return figure


def _rounds(totals: PitTotals, caption: str) -> Figure:
    figure, axes = _chart("Rounds cleared", f"{caption}; mean {totals.mean_rounds.text('.2f')}")
    axes.bar(
        list(totals.rounds), [runs / totals.runs for runs in totals.rounds.values()], color=_GREEN
    )
    axes.xaxis.set_major_locator(MaxNLocator(nbins=14, integer=True, min_n_ticks=1))
    _show_shares(axes)
    axes.set(xlabel="Rounds cleared", ylabel="Share of runs")
    return figure


def _show_shares(axes: Axes) -> None:
    axes.yaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="x", visible=False)


def _chart(title: str, caption: str) -> tuple[Figure, Axes]:
    """A bare Figure needs no display, unlike pyplot."""
    figure = Figure(figsize=(8, 4.5), dpi=110, layout="constrained")
    figure.suptitle(title, fontweight="bold")
    axes = figure.subplots()
    axes.set_title(caption, fontsize=9, color="#555555")
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    axes.set_axisbelow(True)
    return figure, axes
