"""The entry point of the archives' programs."""

import os
import re
import sys
from contextlib import suppress


def insist_on_utf8() -> None:
    """Python turns to UTF-8 where no locale is set, but a frozen program does not.

    Panda3D could then open nothing in a folder with an accent, so start again with one.
    """
    if sys.getfilesystemencoding() != "utf-8" and os.environ.get("LC_ALL") != "C.UTF-8":
        os.environ["LC_ALL"] = "C.UTF-8"
        os.execv(sys.executable, sys.argv)


def return_to_the_callers_folder() -> None:
    """On macOS, Panda3D starts the program inside the app, where relative paths would then lead."""
    if sys.platform == "darwin":
        with suppress(KeyError, OSError):  # Finder names no folder
            os.chdir(os.environ["PWD"])


def locate_babels_data() -> None:
    """Babel looks beside its own modules, which a frozen program does not have as files."""
    from babel import core, localedata

    from cloverpit.paths import asset_root

    folder = asset_root() / "babel"
    core.__file__, localedata._dirname = str(folder / "core.py"), str(folder / "locale-data")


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
    insist_on_utf8()
    return_to_the_callers_folder()
    locate_babels_data()
    serve_multiprocessing()

    from cloverpit.cli import main

    sys.exit(main())
