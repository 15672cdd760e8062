"""What one game's finished runs add up to. It is stored, so that no start has to read them all."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from pydantic import TypeAdapter

from cloverpit.core.catalogue import DAILY_SEED, GameInfo
from cloverpit.core.id_set import IdSet
from cloverpit.core.lifetime import Lifetime
from cloverpit.storage.document import Codec
from cloverpit.storage.formats import TOTALS
from cloverpit.storage.summary import Amount, RunSummary


class Records(NamedTuple):
    best_score: int = 0
    most_rounds: int = 0
    best_pay: int = 0

    def after(self, run: RunSummary) -> "Records":
        if not run.sets_records:
            return self
        return Records(*map(max, self, (run.score, run.rounds_cleared, run.best_pay)))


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
    records: Records = field(default_factory=Records)
    records_by_setting: dict[str, Records] = field(default_factory=dict)
    lifetimes: dict[str, Lifetime] = field(default_factory=dict)  # by mod; "" is none
    dailies: IdSet = field(default_factory=IdSet)

    def count(self, game: GameInfo, run: RunSummary) -> bool:
        """Whether it is new. Each run is counted once, by its id."""
        if not self.counted.add(run.id):
            return False
        self.statistics = self.statistics.after(run)
        self.records = self.records.after(run)
        if run.setting and run.sets_records:
            self.records_by_setting[run.setting] = self.records_under(run.setting).after(run)
        if run.is_fair:
            figures = {**run.figures(), **game.ruleset.career_figures(run.details)}
            self.lifetimes.setdefault(run.mod, Lifetime()).add(figures)
        if run.seed.startswith(DAILY_SEED):
            self.dailies.add(run.seed)
        return True

    def records_under(self, setting: str) -> Records:
        return self.records_by_setting.get(setting, Records()) if setting else self.records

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
