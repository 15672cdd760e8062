"""What one game's finished runs add up to. It is stored, so that no start has to read them all."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from cloverpit.core.catalogue import DAILY_SEED, GameInfo
from cloverpit.core.id_set import IdSet
from cloverpit.core.lifetime import Lifetime
from cloverpit.storage.bests import Bests
from cloverpit.storage.document import Codec
from cloverpit.storage.formats import TOTALS
from cloverpit.storage.summary import Amount, RunSummary


class Statistics(NamedTuple):
    runs: int = 0
    spins: int = 0
    rounds_cleared: int = 0
    jackpots: int = 0
    cash_outs: int = 0
    items_bought: int = 0
    total_paid: int = 0
    total_spent: int = 0

    def after(self, run: RunSummary) -> "Statistics":
        return Statistics(
            self.runs + 1,
            self.spins + run.spins,
            self.rounds_cleared + run.rounds_cleared,
            self.jackpots + run.jackpots,
            self.cash_outs + (run.outcome == "cashed_out"),
            self.items_bought + run.items_bought,
            self.total_paid + run.total_paid,
            self.total_spent + run.total_spent,
        )


@dataclass(slots=True)
class Totals:
    pages: Amount = 0  # of the history, so that a missing one is noticed
    page_runs: dict[int, Amount] = field(default_factory=dict)  # so that a short one is noticed
    counted: IdSet = field(default_factory=IdSet)
    statistics: Statistics = field(default_factory=Statistics)
    bests: Bests = field(default_factory=Bests)
    former_bests: Bests = field(default_factory=Bests)  # under the rules of release 1.0.0
    lifetimes: dict[str, Lifetime] = field(default_factory=dict)  # by mod; "" is none
    dailies: IdSet = field(default_factory=IdSet)

    def count(self, game: GameInfo, run: RunSummary) -> bool:
        """Whether it is new. Each run is counted once, by its id."""
        if not self.counted.add(run.id):
            return False
        self.statistics = self.statistics.after(run)
        self.bests_under(run.has_former_rules).count(run)
        if run.is_fair:
            figures = {**run.figures(), **game.ruleset.career_figures(run.details)}
            self.lifetimes.setdefault(run.mod, Lifetime()).add(figures)
        if run.seed.startswith(DAILY_SEED):
            self.dailies.add(run.seed)
        return True

    def bests_under(self, former_rules: bool) -> Bests:
        return self.former_bests if former_rules else self.bests

    def lifetime(self, mod: str = "") -> Lifetime:
        return self.lifetimes.get(mod) or Lifetime()

    def has_played_daily(self, seed: str) -> bool:
        """Under any rules, as a small mod would make a good rehearsal."""
        return seed in self.dailies


@cache
def _adapter() -> TypeAdapter[Totals]:
    return TypeAdapter(Totals)


CODEC = Codec[Totals](
    TOTALS,
    parse=lambda fields: _adapter().validate_python(fields.get("totals")),
    pack=lambda totals: TOTALS.pack(totals=_adapter().dump_json(totals)),
    covers=lambda one, other: len(one.counted) >= len(other.counted),
)
