"""The game's speed against a release's own benchmark: python -m tools.bench_release [COMMIT].

Both run here, one after the other, on `low`. It needs a display, and takes about 20 minutes.
"""

import argparse
import json
import subprocess
import sys
import tarfile
import time
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LAST_RELEASE = "e2318ec"
GAMES = ("hall", "descent", "fruit", "gems", "bricks")
BENCH = (sys.executable, "-m", "cloverpit", "bench", "--json", "--mute", "--quality", "low")
LAUNCHES = 25


def bench(checkout: Path, *flags: str) -> dict[str, Any]:
    subprocess.run([sys.executable, "-m", "compileall", "-q", "cloverpit"], cwd=checkout)
    done = subprocess.run([*BENCH, *flags], cwd=checkout, stdout=subprocess.PIPE, check=True)
    return dict(json.loads(done.stdout))


def start_seconds(checkout: Path) -> float:
    started = time.perf_counter()
    with subprocess.Popen([*BENCH, "--only-start"], cwd=checkout, stdout=subprocess.PIPE) as game:
        if game.stdout and game.stdout.readline():
            return time.perf_counter() - started
    raise SystemExit(f"The game in {checkout} did not start.")


def median_starts(*checkouts: Path) -> list[float]:
    """They take turns, as one launch can differ from the next by a quarter."""
    turns = [[start_seconds(checkout) for checkout in checkouts] for _ in range(LAUNCHES)]
    return [median(seconds) for seconds in zip(*turns, strict=True)]


def comparisons(release: Path) -> Iterator[tuple[str, float, float]]:
    """Each is a measure's name, its figure now, and the release's that it is held against."""
    old, new = (bench(checkout, "--all") for checkout in (release, ROOT))
    yield "Frames a second: pit", new["fps"], old["fps"]
    for game in GAMES:
        yield f"Frames a second: {game}", new["parts"][game]["fps"], old["parts"][game]["fps"]
    yield "Walking, against Classic", new["walking_fps"], old["fps"]
    yield "Own work, 99th percentile (ms)", new["cpu_ms_p99"], old["cpu_ms_p99"]
    runs = {"pit": new, **new["parts"]}
    for name, run in runs.items():
        yield f"Worst frame (ms): {name}", run["frame_ms_worst"], old["frame_ms_median"]
    now, then = median_starts(ROOT, release)
    yield "Start (s)", now, then
    yield "Memory, all loaded (MB)", new["arcade_rss_mb"], old["arcade_rss_mb"]
    old, new = (bench(checkout, "--size", "1920x1080") for checkout in (release, ROOT))
    yield "Frames a second: pit at 1920x1080", new["fps"], old["fps"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=LAST_RELEASE)
    archive = ["git", "archive", parser.parse_args().commit]
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=BytesIO(subprocess.check_output(archive, cwd=ROOT))) as files:
            files.extractall(folder, filter="data")
        print(f"{'':38}{'now':>8}{'release':>9}{'ratio':>7}")
        for name, now, then in comparisons(Path(folder)):
            print(f"{name:38}{now:8.1f}{then:9.1f}{now / then:7.2f}", flush=True)


if __name__ == "__main__":
    main()
