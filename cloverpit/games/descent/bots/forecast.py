"""What a build's triggers come to over one floor, on average."""

import numpy as np

from cloverpit.core.descent.batch import Batch, BatchCounts, Values, times_of
from cloverpit.core.descent.build import Build
from cloverpit.core.descent.effects.triggered import SPIN_TRIGGERS, FloorAverages
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.bots.moments import AHEAD
from cloverpit.games.descent.bots.trials import PLAIN

# How often a floor sets off each trigger that is not a spin's.
_EACH_FLOOR = {
    "answer": 1,
    "floor": 1,
    "payment": 1,
    "purchase": 3,
    "sale": 1,
    "shortfall": 0.15,
    "tool": 2,
}
_UNUSED_SPINS = 3


class Forecast(FloorAverages):
    def __init__(self, build: Build, batch: Batch, counts: BatchCounts) -> None:
        slots = len(counts.levels)
        super().__init__(growth=[0.0] * slots, resets=[0.0] * slots)
        hazard, self._spins = build.rules.hazard, build.spins
        won = batch.has_won[:PLAIN]
        bitten = batch.cells(hazard.symbol)[:PLAIN] >= hazard.bites_at
        bites = np.count_nonzero(bitten) / PLAIN * self._spins
        self.owed = bites * hazard.bite * build.rate("bite") / ONE**2
        for slot, charm in enumerate(build.loadout.charms):
            if (play := build.rules.charms[charm].play) and slot not in build.muted:
                self.changes += [(change, play.uses) for change in play.does]
                self.charges -= play.charges * play.uses
        for trigger, reactions in build.reactions.items():
            happens = bitten if trigger == "bite" else ~won if trigger == "loss" else won
            counts_then = counts
            if trigger not in SPIN_TRIGGERS:
                counts_then = BatchCounts(
                    {**counts.run, "spins_left": _UNUSED_SPINS}, counts.levels
                )
            for _, effect, holder in reactions:
                times = times_of(effect, batch.reader(counts_then, holder))
                times = times[:PLAIN] if isinstance(times, np.ndarray) else times
                if trigger in ("win", "loss", "bite"):
                    times = times * happens
                mean = times.sum() / PLAIN if isinstance(times, np.ndarray) else times
                effect.estimate(self, holder, float(mean) * _EACH_FLOOR.get(trigger, self._spins))

    def levels(self, slot: int, level: int, horizon: float) -> tuple[int, Values]:
        """A charm's usual level over the spins ahead, and its level on each imagined spin."""
        if not (growth := self.growth[slot]):
            return level, level
        span = growth / self._spins * horizon
        if resets := self.resets[slot]:
            level, span = 0, min(growth / resets, span)
        each = np.maximum(0, (level + 0.5 + span * AHEAD).astype(np.intp))
        return max(0, round(level + span / 2)), each
