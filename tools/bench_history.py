"""Whether a long history slows the game: python -m tools.bench_history [--dir FOLDER].

A folder with 10,000 runs of Descent is timed against one with 50, turn and turn about.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from cloverpit.core.catalogue import GAMES
from cloverpit.games.descent.career import career, unlocked_by_last_run
from cloverpit.mods.config import Config, load_config
from cloverpit.session import Session

FEW, MANY = 50, 10_000


def _play_to_the_end(session: Session, seed: str) -> float:
    """The seconds of the last action, its tickets, and the unlocks that its screen lists."""
    save_slot = session.save_slot("descent")
    machine, bot = save_slot.start(seed), GAMES["descent"].make_bot("greedy", seed)
    while True:
        action = bot.choose(machine)
        time.sleep(0.002)  # the backups' thread has a frame's time in the game
        started = time.perf_counter()
        save_slot.act(action)
        if not save_slot.can_continue:
            session.rewards.collect()
            unlocked_by_last_run(session)
            return time.perf_counter() - started


def _lengthen(config: Config, folder: Path, runs: int) -> None:
    """It repeats the runs that were played, under new ids."""
    with closing(Session(config, folder)) as session:
        history = session.histories["descent"]
        played = history.newest()
        for number in range(len(history), runs):
            run = played[number % len(played)]
            copy = run.model_copy(update={"id": f"{run.id}-{number}"})
            history.add(copy)
            (folder / f"replays/{copy.id}.json").hardlink_to(folder / f"replays/{run.id}.json")
        session.rewards.collect()


def _start_and_end(config: Config, folder: Path, seed: str) -> tuple[float, float]:
    started = time.perf_counter()
    with closing(Session(config, folder)) as session:
        for game in GAMES:
            session.save_slot(game)
        session.rewards.collect()
        career(session)
        start = time.perf_counter() - started
        return start, _play_to_the_end(session, seed)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench_history", description=__doc__)
    parser.add_argument("--dir", type=Path, help="a folder on the disk to measure")
    parser.add_argument("--turns", type=int, default=30)
    options, config = parser.parse_args(), load_config()
    with tempfile.TemporaryDirectory(dir=options.dir) as scratch:
        few, many = Path(scratch, "few"), Path(scratch, "many")
        with closing(Session(config, few)) as session:
            for number in range(FEW):
                _play_to_the_end(session, str(number))
        _lengthen(config, shutil.copytree(few, many), MANY)
        turns = [
            [_start_and_end(config, folder, f"turn {turn}") for folder in (few, many)]
            for turn in range(options.turns)
        ]
    print(f"{'median ms':24}{FEW:>10,}{MANY:>10,}{'ratio':>10}")
    for at, name in enumerate(("opening the folder", "the end of a run")):
        short, long = (statistics.median(turn[size][at] for turn in turns) for size in (0, 1))
        print(f"{name:24}{1000 * short:10.2f}{1000 * long:10.2f}{long / short:10.2f}")


if __name__ == "__main__":
    main()
