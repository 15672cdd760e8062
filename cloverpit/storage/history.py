"""Finished runs. Records and statistics are worked out from these, so they cannot disagree."""

import re
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, TypeAdapter

from cloverpit.storage.document import Document
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.formats import Format

HISTORY = Format("cloverpit-history", 1)
PAGE_RUNS = 50  # only the last page is rewritten, so the cost of a save never grows

Outcome: TypeAlias = Literal["cashed_out", "won", "game_over", "abandoned"]
Amount = Annotated[int, Field(ge=0)]


class RunSummary(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str  # its replay is replays/<id>.json
    machine: str
    mode: str
    ended: Annotated[str, AfterValidator(lambda text: datetime.fromisoformat(text).isoformat())]
    seed: str
    outcome: Outcome
    score: Amount
    rounds_cleared: Amount
    spins: Amount
    best_pay: Amount
    modded: bool
    details: dict[str, JsonValue] = {}  # each game's own
    # Only Classic counts these.
    jackpots: Amount = 0
    items_bought: Amount = 0
    total_paid: Amount = 0
    total_spent: Amount = 0
    used_commands: bool = False

    @property
    def sets_records(self) -> bool:
        return not (self.modded or self.used_commands)

    def figures(self) -> dict[str, int]:
        """Its whole numbers by name, the game's own among them. `runs` counts a finished run."""
        own = {"runs": int(self.outcome != "abandoned"), self.outcome: 1}
        values = {**self.details, **vars(self)}.items()
        return {name: value for name, value in values if type(value) is int} | own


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


class _Page(NamedTuple):
    document: Document[list[RunSummary]]
    runs: list[RunSummary]


class History:
    """The finished runs of one machine in one mode, oldest first. A run is counted once."""

    def __init__(self, folder: DataFolder, cabinet: str) -> None:
        self.records = Records()
        self.statistics = Statistics()
        self._folder = folder
        self._prefix = f"history/{cabinet}-"
        self._runs: dict[str, RunSummary] = {}
        self._unsaved: list[_Page] = []
        pattern = re.compile(re.escape(self._prefix) + r"(\d{4,9})(\.v\d+)?\.json")
        found = (pattern.fullmatch(name) for name in folder.names(f"{self._prefix}*.json"))
        for number in sorted({int(match[1]) for match in found if match}) or [1]:
            self._turn_to(number)

    def __len__(self) -> int:
        return len(self._runs)

    def __contains__(self, run_id: str) -> bool:
        return run_id in self._runs

    def newest(self, count: int | None = None) -> list[RunSummary]:
        return list(islice(reversed(self._runs.values()), count))

    def add(self, run: RunSummary) -> None:
        if run.id in self:
            return
        if len(self._page.runs) >= PAGE_RUNS or not self._page.document.is_writable:
            self._turn_to(self._number + 1)
        self._page.runs.append(run)
        self._count([run])
        if not any(page is self._page for page in self._unsaved):
            self._unsaved.append(self._page)

    def save(self) -> bool:
        """Whether every run is on disk now. A page that fails is tried again next time."""
        self._unsaved = [
            page
            for page in self._unsaved
            if not page.document.write(HISTORY.pack(runs=_summaries().dump_json(page.runs)))
        ]
        return not self._unsaved

    def _turn_to(self, number: int) -> None:
        name = f"{self._prefix}{number:04}.json"
        document = Document(self._folder, name, "Part of your run history", HISTORY, _parse_page)
        self._number, self._page = number, _Page(document, document.read() or [])
        self._count(self._page.runs)

    def _count(self, runs: Iterable[RunSummary]) -> None:
        for run in runs:
            if run.id not in self:
                self._runs[run.id] = run
                self.records = self.records.after(run)
                self.statistics = self.statistics.after(run)


@cache
def _summaries() -> TypeAdapter[list[RunSummary]]:
    return TypeAdapter(list[RunSummary])


def _parse_page(fields: dict[str, Any]) -> list[RunSummary]:
    return _summaries().validate_python(fields.get("runs"))
