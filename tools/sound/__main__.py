"""Builds the sounds and prints the level of each."""

import argparse
import math
from collections.abc import Sequence
from pathlib import Path

from tools.sound.dsp import RATE, peak
from tools.sound.levels import mean_loudness, top_loudness
from tools.sound.library import AUDIO, make, name_of, select


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.sound", description="Synthesise the game's effects and music."
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="games or sounds (default: all)")
    parser.add_argument("--out", type=Path, default=AUDIO, help="folder to fill (default: audio/)")
    options = parser.parse_args(arguments)
    try:
        recipes = select(options.names)
    except LookupError as error:
        parser.error(str(error))

    print(f"{'':24}{'seconds':>8}{'peak dBFS':>11}{'top LUFS':>10}{'mean LUFS':>11}")
    for file, recipe in recipes.items():
        path = options.out / file
        try:
            sound = make(recipe, path)
        except OSError as error:
            parser.exit(1, f"cannot write {path}: {error.strerror}\n")
        print(
            f"{name_of(file):24}{sound.shape[-1] / RATE:8.2f}"
            f"{20 * math.log10(peak(sound)):11.1f}"
            f"{top_loudness(sound):10.1f}{mean_loudness(sound):11.1f}"
        )


if __name__ == "__main__":
    main()
