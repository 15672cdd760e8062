"""Starts an unpacked archive on the system that it was built for. It needs only Python.

python tools/release/smoke.py PROGRAM [--allow-no-opengl] [--no-console]

It runs two commands, then opens a cabinet and waits until the game is ready for input. It presses
nothing: the packaging tests do that, on Linux and under Wine.
"""

import argparse
import json
import math
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_PATIENCE = 180  # seconds
_MEAN_PAY = 35.989549  # by enumeration of every grid
_NO_OPENGL = b"No usable OpenGL"


def check_commands(program: Path) -> None:
    def ask(*words: str) -> dict[str, float]:
        return dict(json.loads(subprocess.check_output([program, *words], timeout=_PATIENCE)))

    if not math.isclose(mean := ask("odds", "--json")["mean_pay"], _MEAN_PAY, rel_tol=1e-6):
        sys.exit(f"odds gave a mean pay of {mean}, not {_MEAN_PAY}")
    if (runs := ask("simulate", "--runs", "40", "--jobs", "2", "--json")["runs"]) != 40:
        sys.exit(f"simulate played {runs} runs, not 40")
    print("odds and simulate are right.")


def check_window(program: Path, folder: Path, *, allow_no_opengl: bool, console: bool) -> None:
    trace = folder / "trace.jsonl"
    flags = ["--machine", "pit", "--data-dir", str(folder / "data"), "--trace", str(trace)]
    deadline = time.monotonic() + _PATIENCE
    if sys.platform == "win32" and not console:
        game = subprocess.Popen([program, *flags], creationflags=subprocess.DETACHED_PROCESS)
    else:
        game = subprocess.Popen([program, *flags], stderr=subprocess.PIPE)
    while game.poll() is None and not _is_ready(trace) and time.monotonic() < deadline:
        time.sleep(0.2)
    status = game.poll()
    game.kill()
    errors = game.communicate()[1] or b""
    if status is None and _is_ready(trace):
        print("The window opened, and the game is ready for input.")
    elif allow_no_opengl and status == 1 and _NO_OPENGL in errors:
        print("Panda3D loaded, but this machine has no usable OpenGL, so NO WINDOW WAS TRIED.")
    else:
        ending = "was never ready" if status is None else f"stopped with status {status}"
        sys.exit(f"The game {ending}.\n{errors.decode(errors='replace')}")


def _is_ready(trace: Path) -> bool:
    return trace.exists() and b'"event": "ready"' in trace.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description="Starts an unpacked archive.")
    parser.add_argument("program", type=Path, help="cloverpit, cloverpit.exe or the app's program")
    parser.add_argument(
        "--allow-no-opengl", action="store_true", help="pass if the game says that it found none"
    )
    parser.add_argument(
        "--no-console",
        action="store_true",
        help="only open the window, and on Windows give it no streams, as a double click does",
    )
    args = parser.parse_args()
    if not args.program.is_file():
        parser.error(f"there is no file {args.program}")
    program = args.program.resolve()
    console = not args.no_console
    if console:
        check_commands(program)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        check_window(program, Path(folder), allow_no_opengl=args.allow_no_opengl, console=console)


if __name__ == "__main__":
    main()
