"""Adds the Visual C++ runtime, which a clean Windows lacks, to the Windows build."""

import shutil
from pathlib import Path

from tools.release import conda

_PACKAGE = "vc14_runtime"
# Panda3D brings older copies of the first two. Microsoft supports no mix of versions.
_LIBRARIES = ("msvcp140.dll", "vcruntime140.dll", "vcruntime140_1.dll")


def add_cpp_runtime(top: Path, scratch: Path) -> None:
    runtime = conda.install(scratch, f"{_PACKAGE}>=14.44", platform="win-64")
    for path in list(top.iterdir()):
        if path.name.lower() in _LIBRARIES:
            path.unlink()
    for name in _LIBRARIES:
        shutil.copyfile(runtime / name, top / name)
    shutil.copytree(conda.licence_folder(runtime, _PACKAGE), top / "licences/visual-cpp-runtime")
