"""One game's finished runs, 50 to a file, with their totals.

Only the totals and the last page are read at the start, or written at a run's end. Totals that are
lost are worked out again from the pages, and a page that is lost from the replays.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from heapq import merge
from itertools import islice

from pydantic import TypeAdapter

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.messages import msg, msg_n
from cloverpit.storage import totals
from cloverpit.storage.document import Codec, Document
from cloverpit.storage.folder import DataFolder, backup_name
from cloverpit.storage.formats import HISTORY
from cloverpit.storage.replays import replayed_runs
from cloverpit.storage.summary import RunSummary
from cloverpit.storage.totals import Statistics, Totals

PAGE_RUNS = 50


@dataclass
class _Page:
    file: Document[list[RunSummary]]
    runs: list[RunSummary]
    is_doubtful: bool


class History:
    """A run is counted once, by its id."""

    def __init__(self, folder: DataFolder, game: GameInfo) -> None:
        self.prefix = f"history/{game.file_name}-"
        self._folder = folder
        self._game = game
        self._pages: dict[int, _Page] = {}  # those that have been read
        self._totals_file = Document(
            folder,
            f"history/totals-{game.file_name}.json",
            msg("Your file of {game} records", game=game.name),
            totals.CODEC,
            after=self.prefix,
        )
        stored = self._totals_file.read()
        self.totals = Totals() if stored is None or self._totals_file.is_doubtful else stored
        self._totals_are_saved = self.totals is stored
        if self.totals is stored:
            self._open_last_pages()
        else:
            self._rebuild_totals()
        self._unchecked = list(range(1, self.totals.pages))

    def __len__(self) -> int:
        return len(self.totals.counted)

    def __contains__(self, run_id: str) -> bool:
        return run_id in self.totals.counted

    def __iter__(self) -> Iterator[RunSummary]:
        """Newest first. A page is read only when it is reached."""
        for number in range(self.totals.pages, 0, -1):
            yield from reversed(self._page(number).runs)

    @property
    def statistics(self) -> Statistics:
        return self.totals.statistics

    def newest(self, count: int | None = None) -> list[RunSummary]:
        return list(islice(self, count))

    def add(self, run: RunSummary) -> None:
        if run.id not in self:
            self._append([run])
            self._save_totals()

    def check_a_page(self) -> bool:
        """Mends one of the pages that the start did not read. False once all are checked."""
        if not self._unchecked:
            return False
        number = self._unchecked.pop()
        if number not in self._pages and not self._file(number).is_sound():
            self._page(number)
        return True

    def recover_from_replays(self) -> None:
        """Mends doubtful pages, and lists every run that only has a replay."""
        pages = [self._read(number) for number in range(1, self.totals.pages + 1)]
        doubtful = [page for page in pages if page.is_doubtful]
        sound = {run.id for page in pages if not page.is_doubtful for run in page.runs}
        found = {run.id: run for run in replayed_runs(self._folder, self._game, sound)}
        total = len(found)
        for page in doubtful:
            page.runs[:] = [_mended(run, found.pop(run.id, None)) for run in page.runs]
        unlisted = sorted(found.values(), key=_ended)
        for page in doubtful:
            room = max(0, PAGE_RUNS - len(page.runs))
            page.runs += unlisted[:room]
            page.is_doubtful, unlisted = False, unlisted[room:]
            page.file.write(page.runs)
            self._count(page.runs)
            self._totals_are_saved = False
        self._append(self._insert_by_date(pages, unlisted))
        self._save_totals()
        if total:
            mended = msg_n(
                "Your history of {game} was mended: {count} run came back from the replays.",
                "Your history of {game} was mended: {count} runs came back from the replays.",
                total,
                game=self._game.name,
            )
            self._folder.tell(mended)
        elif doubtful:
            lacking = msg(
                "Your history of {game} lacks some runs, and there are no replays of them.",
                game=self._game.name,
            )
            self._folder.tell(lacking)

    def _insert_by_date(self, pages: list[_Page], runs: list[RunSummary]) -> list[RunSummary]:
        """Puts each run before the first that ended later. Gives back those newer than all."""
        for page in pages:
            if page.runs and page.file.is_writable:
                count = bisect_left(runs, _ended(page.runs[-1]), key=_ended)
                if count:
                    page.runs[:] = merge(runs[:count], page.runs, key=_ended)
                    page.file.write(page.runs)
                    self._count(runs[:count])
                    runs = runs[count:]
        return runs

    def _open_last_pages(self) -> None:
        """A kill may have come between a page's write and the totals'."""
        counted = self.totals.pages
        while any(map(self._folder.has, self._names(self.totals.pages + 1))):
            self.totals.pages += 1
        for number in range(max(1, counted), self.totals.pages + 1):
            self._page(number)

    def _rebuild_totals(self) -> None:
        pattern = f"{self.prefix}*.json"
        names = [*self._folder.names(pattern), *self._folder.names(backup_name(pattern))]
        found = (re.search(rf"{self.prefix}(\d{{4}})(\.v\d+)?\.json$", name) for name in names)
        self.totals.pages = max((int(match[1]) for match in found if match), default=0)
        self.recover_from_replays()
        is_upgrade = any(page.file.was_upgraded for page in self._pages.values())
        if names and not is_upgrade:
            self._folder.tell(
                msg("Your records of {game} were worked out again.", game=self._game.name)
            )

    def _page(self, number: int) -> _Page:
        page = self._read(number)
        if page.is_doubtful:
            self.recover_from_replays()
        self._save_totals()
        return page

    def _read(self, number: int) -> _Page:
        if page := self._pages.get(number):
            return page
        file = self._file(number)
        runs = file.read()
        is_short = runs is None or len(runs) < self.totals.page_runs.get(number, 0)
        is_doubtful = file.is_writable and (is_short or file.is_doubtful)
        page = self._pages[number] = _Page(file, runs or [], is_doubtful)
        for side_file in file.side_files():
            if file.is_writable and (more := side_file.peek()) is not None:
                listed = {run.id for run in page.runs}
                page.runs += [run for run in more if run.id not in listed]
                file.write(page.runs)
                side_file.retire(file.name)
        if not is_doubtful:
            self._count(page.runs)
        return page

    def _append(self, runs: list[RunSummary]) -> None:
        while runs:
            page = self._read(self.totals.pages) if self.totals.pages else None
            if page is None or len(page.runs) >= PAGE_RUNS or not page.file.is_writable:
                number = self.totals.pages = self.totals.pages + 1
                page = self._pages[number] = _Page(self._file(number), [], is_doubtful=False)
            room = PAGE_RUNS - len(page.runs)
            added, runs = runs[:room], runs[room:]
            page.runs += added
            page.file.write(page.runs)
            self._count(added)
            self._totals_are_saved = False

    def _count(self, runs: Iterable[RunSummary]) -> None:
        for run in runs:
            if self.totals.count(self._game, run):
                self._totals_are_saved = False

    def _save_totals(self) -> None:
        if not self._totals_are_saved and self._totals_file.is_writable:
            sound = ((at, page) for at, page in self._pages.items() if not page.is_doubtful)
            self.totals.page_runs.update((at, len(page.runs)) for at, page in sound)
            self._totals_file.write(self.totals)
            self._totals_are_saved = True

    def _names(self, number: int) -> tuple[str, str]:
        name = f"{self.prefix}{number:04}.json"
        return name, backup_name(name)

    def _file(self, number: int) -> Document[list[RunSummary]]:
        title = msg("Part of your history of {game}", game=self._game.name)
        return Document(self._folder, self._names(number)[0], title, _CODEC)


def _ended(run: RunSummary) -> float:
    return datetime.fromisoformat(run.ended).timestamp()


def _mended(listed: RunSummary, replayed: RunSummary | None) -> RunSummary:
    if replayed and replayed.recovered:
        return replayed.model_copy(update={"ended": listed.ended, "recovered": listed.recovered})
    return replayed or listed


@cache
def _summaries() -> TypeAdapter[list[RunSummary]]:
    return TypeAdapter(list[RunSummary])


_CODEC = Codec[list[RunSummary]](
    HISTORY,
    parse=lambda fields: _summaries().validate_python(fields.get("runs")),
    pack=lambda runs: HISTORY.pack(runs=_summaries().dump_json(runs)),
    covers=lambda one, other: all(run in one for run in other),
    lost_earlier=lambda runs: [run.model_copy(update={"recovered": True}) for run in runs],
)
