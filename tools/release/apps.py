"""Panda3D's `build_apps`, set up for this game."""

import shutil
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from direct.dist.commands import build_apps

from tools.release import conda
from tools.release.contents import add_contents
from tools.release.macos import finish_app
from tools.release.windows import add_cpp_runtime

ROOT = Path(__file__).resolve().parents[2]
_LAUNCH = "tools/release/launch.py"
_WINDOWED, _CONSOLE = "Clover Pit", "cloverpit"
_NUMPY = "numpy==2.2.6"  # the last with a manylinux2014 wheel

# Imported by name at run time, where the freezer cannot see it.
_HIDDEN = [
    *("numpy._core._exceptions", "numpy._core._dtype_ctypes", "numpy._core._methods"),
    *("numpy._core._internal", "numpy._core.printoptions"),
    *("pydantic.fields", "pydantic.functional_validators", "pydantic.functional_serializers"),
    *("pydantic.main", "pydantic.type_adapter", "pydantic.types", "pydantic.root_model"),
    *("pydantic.dataclasses", "pydantic.deprecated.decorator"),
    *("platformdirs.unix", "platformdirs.windows", "platformdirs.macos"),
    *("babel.dates", "babel.numbers", "babel.plural"),  # its locale files are pickles of these
]
# Reachable, but never used. Some would bring libraries under the GPL with them.
_UNUSED = [
    *("readline", "dbm", "curses", "sqlite3", "ssl", "_ssl", "tkinter", "_tkinter"),
    "sdl2dll",  # it looks for its libraries in a folder that a frozen program does not have
    "_hashlib",  # it needs the system's OpenSSL, and Python has the same hashes without it
    *(
        "distutils",
        "doctest",
        "_uuid",
        "pydoc_data",
        "test",
        "unittest",
        "numpy.f2py",
        "numpy.distutils",
    ),
]

OPTIONS: dict[str, Any] = {
    "gui_apps": {_WINDOWED: _LAUNCH},
    "console_apps": {_CONSOLE: _LAUNCH},
    "platforms": ["manylinux2014_x86_64", "win_amd64", "macosx_11_0_arm64"],
    "plugins": ["pandagl", "p3openal_audio", "p3headlessgl"],
    "icons": {"*": ["textures/icon.png"]},
    "exclude_modules": {"*": _UNUSED},
    "prefer_discrete_gpu": True,
    # The defaults would ask an index other than pip's own.
    "use_optimized_wheels": False,
    "pypi_extra_indexes": [],
}


class BuildApps(build_apps):
    def finalize_options(self) -> None:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
        requirements = Path(self.build_base) / "requirements.txt"
        requirements.parent.mkdir(parents=True, exist_ok=True)
        requirements.write_text("\n".join([*project["dependencies"], _NUMPY]), encoding="utf-8")
        self.requirements_path = str(requirements)
        super().finalize_options()
        if any("linux" not in name for name in self.platforms) and not conda.has_micromamba():
            sys.exit(conda.MISSING)

    def download_wheels(self, platform: str) -> list[str]:
        return self._wheels  # fetched already, while pip could still be imported

    def build_runtimes(self, platform: str, use_wheels: bool) -> None:
        for stale in Path(self.build_base).glob(f"__whl_cache__/{platform}*"):
            shutil.rmtree(stale)  # every wheel in it would be used, old versions too
        self._wheels: list[str] = super().download_wheels(platform)
        self.include_modules = {"*": [*_game_modules(), *_HIDDEN]}
        with self._programs_for(platform), _without_site_packages():
            super().build_runtimes(platform, use_wheels)
        top = Path(self.build_base) / platform
        scratch = Path(self.build_base) / f"__conda__/{platform}"
        wheels = [Path(wheel) for wheel in self._wheels]
        if platform.startswith("macosx"):
            app = top / f"{_WINDOWED}.app"
            add_contents(ROOT, top, app / "Contents/Resources", wheels)
            finish_app(app, scratch)
        else:
            add_contents(ROOT, top, top, wheels)
        if platform.startswith("win"):
            add_cpp_runtime(top, scratch)

    @contextmanager
    def _programs_for(self, platform: str) -> Iterator[None]:
        """Only Windows needs two programs: there, a windowed one cannot print."""
        both = self.gui_apps, self.console_apps
        if platform.startswith("macosx"):
            self.console_apps = {}
        elif not platform.startswith("win"):
            self.gui_apps = {}
        try:
            yield
        finally:
            self.gui_apps, self.console_apps = both


def _game_modules() -> list[str]:
    """All of them, so that none which is imported late can be missed."""
    files = (path.relative_to(ROOT) for path in sorted((ROOT / "cloverpit").rglob("*.py")))
    return [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in files]


@contextmanager
def _without_site_packages() -> Iterator[None]:
    """Otherwise the freezer takes in whatever the developer has installed, such as PyTorch."""
    whole = sys.path[:]
    sys.path[:] = [path for path in whole if not path.endswith(("site-packages", "dist-packages"))]
    try:
        yield
    finally:
        sys.path[:] = whole
