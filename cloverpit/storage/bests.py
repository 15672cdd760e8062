"""One game's records and top ten, under one edition of its rules."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from cloverpit.storage.summary import RunSummary

PLACES = 10


class Records(NamedTuple):
    best_score: int = 0
    most_rounds: int = 0
    best_pay: int = 0

    def after(self, run: RunSummary) -> "Records":
        if not run.sets_records:
            return self
        return Records(*map(max, self, (run.score, run.rounds_cleared, run.best_pay)))


@dataclass(slots=True)
class Bests:
    records: Records = field(default_factory=Records)
    by_setting: dict[str, Records] = field(default_factory=dict)
    top_ten: list[RunSummary] = field(default_factory=list)  # the best first

    def count(self, run: RunSummary) -> None:
        if not run.sets_records:
            return
        self.records = self.records.after(run)
        if run.setting:
            self.by_setting[run.setting] = self.by_setting.get(run.setting, Records()).after(run)
        if run.score:
            entry = run.model_copy(update={"details": {}})  # the totals are saved often
            self.top_ten = sorted([*self.top_ten, entry], key=_rank)[:PLACES]

    def place_of(self, run_id: str | None) -> int | None:
        """From 1."""
        return next((at for at, run in enumerate(self.top_ten, 1) if run.id == run_id), None)


def _rank(run: RunSummary) -> tuple[int, float]:
    """A tie goes to whoever got there first."""
    return -run.score, datetime.fromisoformat(run.ended).timestamp()
