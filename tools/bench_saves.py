"""What a save takes of a frame: python -m tools.bench_saves [--dir FOLDER].

Each case is timed beside a baseline in the same run: the usual safe save of the same bytes, which
writes a temporary file, waits for the disk, and renames it.
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.pit.actions import Continue, Pull
from cloverpit.core.pit.state import Phase
from cloverpit.mods.config import config_from_file, load_config
from cloverpit.session import Session
from cloverpit.storage.atomic import write_atomically

FRAME = 1 / 60
LONG_RUN = 10_000  # actions
_ENDLESS = "economy: {spins: 1000000, starting_money: 1e30, goal: 1e40}"


class Case:
    def __init__(self, name: str, folder: Path) -> None:
        self.name = name
        self.folder = folder
        self.saves: list[float] = []
        self.baselines: list[float] = []

    def measure(self, step: Callable[[], object]) -> None:
        self.saves.append(_milliseconds(step))
        content = next((self.folder / "runs").glob("*.json")).read_bytes()
        usual = partial(write_atomically, self.folder / "baseline", content, durable=True)
        self.baselines.append(_milliseconds(usual))

    def report(self) -> None:
        median, usual = statistics.median(self.saves), statistics.median(self.baselines)
        p99 = statistics.quantiles(self.saves, n=100, method="inclusive")[98]
        figures = (median, p99, max(self.saves), usual, median / usual)
        print(f"{self.name:34}{len(self.saves):7}" + "".join(f"{each:10.2f}" for each in figures))


def _milliseconds(step: Callable[[], object]) -> float:
    time.sleep(FRAME)  # a player makes no more than one move a frame
    started = time.perf_counter()
    step()
    return (time.perf_counter() - started) * 1000


def _move(session: Session) -> None:
    machine = session.save_slot("pit").machine
    if machine is None or not session.save_slot("pit").can_continue:
        session.save_slot("pit").start()
    elif machine.state.phase is not Phase.WIN:
        session.save_slot("pit").act(Pull())
    elif not isinstance(session.save_slot("pit").act(Continue()), list):
        session.save_slot("pit").start()


def _play(session: Session, name: str, folder: Path, endings: int) -> None:
    moves, last_moves = Case(f"{name}: a move", folder), Case(f"{name}: a run's end", folder)
    while len(last_moves.saves) < endings:
        moves.measure(partial(_move, session))
        if not session.save_slot("pit").can_continue:
            last_moves.saves.append(moves.saves.pop())
            last_moves.baselines.append(moves.baselines.pop())
    moves.report()
    last_moves.report()


def _long_run(folder: Path) -> None:
    folder.mkdir()
    (folder / "endless.yaml").write_text(_ENDLESS)
    session = Session(config_from_file("pit", folder / "endless.yaml"), folder)
    for _ in range(LONG_RUN):
        _move(session)
    case = Case(f"after {LONG_RUN:,} actions of a run", folder)
    for _ in range(300):
        case.measure(partial(_move, session))
    session.close()
    case.report()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_saves", description=__doc__)
    parser.add_argument("--dir", type=Path, help="a folder on the disk to measure")
    parser.add_argument("--endings", type=int, default=20, help="runs to finish in each case")
    options = parser.parse_args()
    titles = ("median ms", "p99 ms", "worst ms", "baseline", "ratio")
    print(f"{'':34}{'saves':>7}" + "".join(f"{title:>10}" for title in titles))
    with tempfile.TemporaryDirectory(dir=options.dir) as scratch:
        with closing(Session(load_config(), folder := Path(scratch) / "new")) as session:
            _play(session, "new folder", folder, max(2, options.endings))
        _long_run(Path(scratch) / "long")


if __name__ == "__main__":
    main()
