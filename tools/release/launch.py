"""The entry point of the archives' programs."""

import re
import sys


def serve_multiprocessing() -> None:
    """`simulate --jobs` starts this same program as its workers, as if it were Python."""
    if "--multiprocessing-fork" in sys.argv:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    tracker = r"from multiprocessing\.resource_tracker import main;main\((\d+)\)"
    if sys.argv[-2:-1] == ["-c"] and (request := re.fullmatch(tracker, sys.argv[-1])):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(request[1]))
        sys.exit()


if __name__ == "__main__":
    serve_multiprocessing()

    from cloverpit.cli import main

    sys.exit(main())
