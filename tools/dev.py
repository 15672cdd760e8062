"""Set up and run the project from a fresh clone, with nothing but Python.

python3 tools/dev.py play [FLAGS]      the game, or any other cloverpit command
python3 tools/dev.py test [FLAGS]      the tests; the flags are pytest's
python3 tools/dev.py lint              ruff, mypy and the import contracts
python3 tools/dev.py assets [FLAGS]    rebuild the models, textures and sounds that are out of date
python3 tools/dev.py pictures          remake the README's pictures
python3 tools/dev.py release [FLAGS]   the wheel and the archives; the flags are bdist_apps'
python3 tools/dev.py install [EXTRA..] only fill .venv, such as with: dev release
"""

from __future__ import annotations

import hashlib
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


class Environment:
    """A virtual environment that remembers what it holds, so that pip runs only on a change."""

    def __init__(self, name: str) -> None:
        self.folder = ROOT / name
        self.python = self.folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
        self._stamps = self.folder / "installed.json"

    def provide(self, *extras: str) -> Environment:
        wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
        stamps = self._read_stamps()
        parts = ("game", *extras)
        if not self.python.exists() or any(stamps.get(part) != wanted for part in parts):
            self._install(extras)
            self._stamps.write_text(json.dumps(stamps | dict.fromkeys(parts, wanted)))
        return self

    def run(self, *arguments: str) -> int:
        return subprocess.call([str(self.python), *arguments], cwd=ROOT)

    def _read_stamps(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._stamps.read_text())) if self.python.exists() else {}
        except (OSError, ValueError):
            return {}

    def _install(self, extras: Sequence[str]) -> None:
        print(f"Installing into {self.folder}. This is needed only once.", file=sys.stderr)
        if not self._has_pip():
            self.python.unlink(missing_ok=True)  # it may link to a Python that is gone
            if subprocess.call([sys.executable, "-m", "venv", str(self.folder)]):
                sys.exit(f"Cannot create {self.folder}. On Debian or Ubuntu, install python3-venv.")
        project = f".[{','.join(extras)}]" if extras else "."
        command = [str(self.python), "-m", "pip", "install", "--quiet", "--editable", project]
        if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
            sys.exit("The installation failed, for the reason above. Run this again to retry.")
        self.run("-m", "compileall", "-q", "cloverpit")  # pip leaves out an editable project

    def _has_pip(self) -> bool:
        asking = [str(self.python), "-m", "pip", "--version"]
        return self.python.exists() and not subprocess.run(asking, capture_output=True).returncode


def play(flags: Sequence[str]) -> int:
    """Stays in the caller's folder, so that relative paths mean what they typed."""
    command = [str(Environment(".venv").provide().python), "-P", "-m", "cloverpit", *flags]
    # The install's own .pth file is misread on Windows if the clone's path has an accent.
    os.environ["PYTHONPATH"] = str(ROOT)
    if os.name == "posix":
        os.execv(command[0], command)
    return subprocess.call(command)


# More would starve the window tests, as the software renderer takes every core that it finds.
_TWO_AT_ONCE = ("--numprocesses", "2", "--dist", "loadfile")


def test(flags: Sequence[str]) -> int:
    extra = "dev" if os.environ.get("CI") else "test"  # where a skip fails, training must run too
    return Environment(".venv").provide(extra).run("-m", "pytest", *_TWO_AT_ONCE, *flags)


def lint(_: Sequence[str]) -> int:
    environment = Environment(".venv").provide("dev", "release")  # mypy reads tools/release too
    contracts = "from importlinter.cli import lint_imports_command as main; main()"
    return max(
        environment.run("-m", "ruff", "check", "."),
        environment.run("-m", "ruff", "format", "--check", "."),
        environment.run("-m", "mypy"),
        environment.run("-c", contracts),
    )


def assets(flags: Sequence[str]) -> int:
    if sys.version_info[:2] != (3, 11):
        sys.exit("Blender's module is built for Python 3.11 alone: python3.11 tools/dev.py assets")
    environment = Environment(".venv-assets").provide("assets")  # Blender pins an older NumPy
    return environment.run("-m", "tools.assets", *flags)


def pictures(_: Sequence[str]) -> int:
    return Environment(".venv").provide("test").run("-m", "tools.pictures")


def release(flags: Sequence[str]) -> int:
    environment = Environment(".venv").provide("release")
    wheel = ("-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", "dist", ".")
    return environment.run(*wheel) or environment.run("setup.py", "--quiet", "bdist_apps", *flags)


def install(extras: Sequence[str]) -> int:
    Environment(".venv").provide(*extras)
    return 0


COMMANDS: dict[str, Callable[[Sequence[str]], int]] = {
    command.__name__: command for command in (play, test, lint, assets, pictures, release, install)
}


def main(arguments: Sequence[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        return _with_newer_python(arguments)
    name = arguments[0] if arguments else "--help"
    takes_flags = name not in ("lint", "pictures")
    if name not in COMMANDS or (arguments[1:] and not takes_flags):
        asked_for_help = bool({name, *arguments} & {"-h", "--help"})
        print(__doc__, file=sys.stdout if asked_for_help else sys.stderr)
        return 0 if asked_for_help else 2
    try:
        return COMMANDS[name](arguments[1:])
    except KeyboardInterrupt:
        return 130


def _with_newer_python(arguments: Sequence[str]) -> int:
    """The system's python3 is often older than another that is installed beside it."""
    for minor in range(OLDEST_PYTHON[1], 20):
        if newer := shutil.which(f"python3.{minor}"):
            return subprocess.call([newer, __file__, *arguments])
    sys.exit(f"Clover Pit needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
