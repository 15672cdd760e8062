"""Builds the sounds and prints the level of each."""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path

from tools.sound.catalogue import CATALOGUE
from tools.sound.dsp import RATE, peak
from tools.sound.encoding import write
from tools.sound.levels import mean_loudness, top_loudness

AUDIO = Path(__file__).resolve().parents[2] / "audio"


def main(arguments: Sequence[str] | None = None) -> None:
    files = {Path(file).stem: file for file in CATALOGUE}
    parser = argparse.ArgumentParser(
        prog="python -m tools.sound", description="Synthesise the game's effects and music."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="sounds to build (default: all)")
    parser.add_argument("--out", type=Path, default=AUDIO, help="folder to fill (default: audio/)")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.names if name not in files]:
        parser.error(f"no sound is called {', '.join(unknown)}; choose from {', '.join(files)}")

    print(f"{'':14}{'seconds':>8}{'peak dBFS':>11}{'top LUFS':>10}{'mean LUFS':>11}")
    for name in options.names or files:
        sound, path = CATALOGUE[files[name]].render(), options.out / files[name]
        try:
            write(path, sound)
        except OSError as error:
            parser.exit(1, f"cannot write {path}: {error.strerror}\n")
        print(
            f"{name:14}{sound.shape[-1] / RATE:8.2f}{20 * math.log10(peak(sound)):11.1f}"
            f"{top_loudness(sound):10.1f}{mean_loudness(sound):11.1f}"
        )


if __name__ == "__main__":
    main()
