"""Where an edit helps most. A strip is valued by trying each of its faces on imagined spins."""

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

import numpy as np

from cloverpit.core import rng
from cloverpit.core.descent.batch import Batch, BatchCounts, Floats, Windows
from cloverpit.core.descent.build import Build
from cloverpit.core.descent.changes.base import Target
from cloverpit.core.descent.changes.edits import Edit, broken_limit
from cloverpit.core.descent.counts import STRIP_COUNTS
from cloverpit.core.descent.reels import UNMARKED, WINDOW, Face, Place, outcome
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.strip_reels import StripReels
from cloverpit.core.descent.strips import Strip, Strips, strip_counts
from cloverpit.core.fixed import ONE
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.bots.moments import usual_moment
from cloverpit.games.descent.bots.trials import Trials

_CONTEXTS = 96  # spins of the other reels
_SHORTLIST = 6
_PLACES = 9  # so that equal gains tie, whichever way a system's `pow` rounds its last digit
_DAMPING = 0.6  # a power on each pay: a steady one is worth more than a rare, huge one


class EditPlan(NamedTuple):
    gain: float  # as a share of the mean pay
    places: tuple[Place, ...]


class Editor:
    """For one build and one set of strips."""

    def __init__(self, trials: Trials, run: DescentRun, build: Build) -> None:
        state = run.state
        assert state.strips
        self._run, self._build, self._strips = run, build, state.strips
        levels = [held.level for held in state.shelf]
        moment = usual_moment(build.spins, build.charges, keeps_charges=False)
        counts = build.with_own_counts(moment, levels, state.strips)
        reels = build.reels(counts, state.strips)
        assert isinstance(reels, StripReels)
        self._reels, self._counts = reels, BatchCounts(*counts)
        symbols, marks = trials.batch(build, counts, state.strips, ()).windows
        marks = np.zeros_like(symbols) if marks is None else marks
        self._contexts = Windows(symbols[:_CONTEXTS], marks[:_CONTEXTS])
        self._plain = Batch(build, self._contexts)
        self._mean = self._usual(self._plain, self._counts)
        self._slopes = dict(self._count_slopes())
        self._faces: dict[Face, tuple[list[float], list[float]]] = {}
        self._try({face for strip in state.strips for face in strip})
        self._values: dict[tuple[int, Strip], float] = {}
        self._plans: dict[int, EditPlan] = {}

    def best(self, edit: Edit) -> EditPlan:
        if id(edit) not in self._plans:
            self._plans[id(edit)] = self._search(edit)
        return self._plans[id(edit)]

    def gain(self, after: Strips) -> float:
        changed = (at for at in range(COLUMNS) if after[at] is not self._strips[at])
        return round(sum(self._gain_on(at, after[at]) for at in changed), _PLACES)

    def _gain_on(self, reel: int, strip: Strip) -> float:
        gain = self._value(reel, strip) - self._value(reel, self._strips[reel])
        return round(gain / _DAMPING, _PLACES)

    def _search(self, edit: Edit) -> EditPlan:
        picks, strips = edit.picks, self._strips
        if not picks:
            return self._best_of(edit, [edit.aim(self._run).places])
        if "reel" in picks:
            reels = [Place(reel, 0) for reel in range(COLUMNS)]
            return self._best_of(edit, permutations(reels, len(picks)))
        places = [Place(reel, at) for reel in range(COLUMNS) for at in range(len(strips[reel]))]
        if not hasattr(edit, "faces"):
            return self._best_of(edit, self._pairs(places))
        rules = self._run.rules
        places.sort(key=lambda place: -self.gain(edit.edited(rules, strips, (place,))))
        plan, good = EditPlan(0, ()), (place for place in places if self._allows(edit, (place,)))
        shortlist = [place for place, _ in zip(good, range(2 * _SHORTLIST), strict=False)]
        for _ in picks:
            more = [(*plan.places, place) for place in shortlist if place not in plan.places]
            if not (plan := self._best_of(edit, more)).places:
                break
        return plan

    def _allows(self, edit: Edit, places: tuple[Place, ...]) -> bool:
        return not edit.refusal(self._run, Target(places))

    def _best_of(self, edit: Edit, options: Iterable[tuple[Place, ...]]) -> EditPlan:
        rules, strips = self._run.rules, self._strips
        plans = [EditPlan(self.gain(edit.edited(rules, strips, one)), one) for one in options]
        allowed = (plan for plan in sorted(plans, reverse=True) if self._allows(edit, plan.places))
        return next(allowed, EditPlan(0, ()))

    def _pairs(self, places: list[Place]) -> Iterator[tuple[Place, ...]]:
        """Where a good face would gain most, with the copies of it that would be missed least."""
        strips = self._strips

        def put(place: Place, face: Face) -> float:
            strip = strips[place.reel]
            return self._gain_on(place.reel, (*strip[: place.at], face, *strip[place.at + 1 :]))

        kinds = {strips[reel][at] for reel, at in places}
        worth = {face: round(sum(self._faces[face][0]), _PLACES) for face in kinds}
        good = sorted(kinds, key=lambda face: (-worth[face], face))[:3]
        moves = sorted((put(place, face), place, face) for place in places for face in good)
        for _, target, face in moves[-_SHORTLIST:]:
            old = strips[target.reel][target.at]
            sources = [one for one in places if strips[one.reel][one.at] == face and one != target]
            for source in sorted(sources, key=lambda one: -put(one, old))[:3]:
                above = target._replace(at=(target.at - 1) % len(strips[target.reel]))
                yield from ((source, to) for to in (target, above) if to != source)

    def _value(self, reel: int, strip: Strip) -> float:
        if (value := self._values.get((reel, strip))) is None:
            is_refused = broken_limit(self._run, self._strips[reel], strip)
            value = self._values[reel, strip] = -1 if is_refused else self._mean_of(reel, strip)
        return value

    def _mean_of(self, reel: int, strip: Strip) -> float:
        """Each face adds what it does alone, and a column adds what three of it do."""
        self._try({face for face in strip if face not in self._faces})
        rules, faces, bonuses = self._run.rules, self._faces, self._reels.weights
        ring, wild = strip + strip[: ROWS - 1], rules.wild
        alone = [faces[face][0][reel] for face in ring]
        total = weights = 0.0
        for stop in range(len(strip)):
            a, b, c = ring[stop : stop + ROWS]
            value = alone[stop] + alone[stop + 1] + alone[stop + 2]
            if len(symbols := {a[0], b[0], c[0]}) == 1 or (len(symbols) == 2 and wild in symbols):
                plain = [face for face in (a, b, c) if face[0] != wild] or [a]
                value += sum([faces[face][1][reel] for face in plain]) / len(plain)
            weight = bonuses.get(b[0], ONE) / ONE
            total, weights = total + weight * value, weights + weight
        if self._slopes and rules.strips:
            counts = strip_counts((strip,), rules.strips.faces)
            total += weights * sum(
                slope * counts.get(key, 0) for key, slope in self._slopes.items()
            )
        return total / weights

    def _try(self, new: set[Face]) -> None:
        """Puts each face in one cell, and in a whole column, of each reel."""
        if not new:
            return
        rules, reels, faces = self._run.rules, self._reels, sorted(new)
        names, mark_names = list(rules.sorted_symbols), [UNMARKED, *sorted(rules.marks)]
        codes = []
        for symbol, mark in faces:
            lands = outcome(reels.converting, symbol, rng.WORD // 2, symbol)
            borne = mark or outcome(reels.marking, lands, rng.WORD // 2, UNMARKED)
            codes.append((names.index(lands), mark_names.index(borne)))
        symbols, marks = (
            np.where(_TRIED, np.array(code)[:, None, None, None, None], np.asarray(layer)).reshape(
                -1, WINDOW
            )
            for code, layer in zip(zip(*codes, strict=True), self._contexts, strict=True)
        )
        batch = Batch(self._build, Windows(symbols, marks if marks.any() else None))
        means = self._damped(batch, self._counts).reshape(len(faces), 2, COLUMNS, -1).mean(axis=3)
        for face, (cell, column) in zip(faces, means / self._mean - 1, strict=True):
            self._faces[face] = cell.tolist(), (column - ROWS * cell).tolist()

    def _damped(self, batch: Batch, counts: BatchCounts) -> Floats:
        hazard, bite = self._run.rules.hazard, float(self._run.bite)
        pays = batch.pays(self._build, counts) ** _DAMPING
        bitten = batch.cells(hazard.symbol) >= hazard.bites_at
        damped: Floats = pays - bitten * min(bite**_DAMPING, float(pays.mean()))
        return damped

    def _usual(self, batch: Batch, counts: BatchCounts) -> float:
        return max(1.0, float(self._damped(batch, counts).mean()))

    def _count_slopes(self) -> Iterator[tuple[str, float]]:
        """What one more of each thing that charms count on the strips would add."""
        run, levels = self._counts
        measures = (
            one for bound in self._build.paying for one in (bound.effect.per, bound.effect.when)
        )
        for key in sorted({one.key for one in measures if one and one.count in STRIP_COUNTS}):
            more = BatchCounts({**run, key: run.get(key, 0) + 1}, levels)
            yield key, self._usual(self._plain, more) / self._mean - 1


def _tried_cells() -> "np.ndarray[tuple[int, ...], np.dtype[np.bool_]]":
    """In the shape (2, COLUMNS, contexts, WINDOW)."""
    rows, columns = np.divmod(np.arange(WINDOW), COLUMNS)
    on_reel = (columns == np.arange(COLUMNS)[:, None])[:, None]
    in_row = rows == np.arange(_CONTEXTS)[:, None] % ROWS
    return np.stack(np.broadcast_arrays(on_reel & in_row, on_reel))


_TRIED = _tried_cells()
