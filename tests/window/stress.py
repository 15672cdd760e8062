"""Rough handling. The tests run a little of it; for the full dose:

python -m tests.window.stress --kills 50 --minutes 20
"""

import argparse
import tempfile

from tests.window.driver import Display
from tests.window.kills import kill_and_resume
from tests.window.random_input import random_input

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=0)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    screen = Display()
    try:
        if args.kills:
            spins = kill_and_resume(screen, tempfile.mkdtemp(), args.kills, args.seed)
            print(f"{args.kills} kills: all {spins} spins were the uninterrupted run's")
        if args.minutes:
            print(dict(random_input(screen, tempfile.mkdtemp(), args.minutes * 60, args.seed)))
    finally:
        screen.close()
