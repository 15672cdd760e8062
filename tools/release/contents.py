"""What an archive holds beside its programs: assets, fonts, SDL, locales and licences."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZipFile

from cloverpit.graphics.fonts import Face
from cloverpit.text.languages import LANGUAGES

ASSETS = ("config", "models", "textures", "audio")

_HERE = Path(__file__).parent
_LICENCE = re.compile(r"(licen[cs]e|copying|notice)[^/]*(?<!\.py)$", re.IGNORECASE)
# Of Babel's thousand locales: the game's, what they inherit from, and some for mods' translations.
_LOCALES = (
    *("root", "en", "en_001", "en_GB", "pt", "zh", "zh_Hans", "zh_Hans_CN"),
    *LANGUAGES.keys() - {"en", "zh_CN"},
    *("cs", "it", "nl", "pl", "sv", "tr", "uk"),
)
_BABEL_DATA = ["babel/global.dat", *(f"babel/locale-data/{name}.dat" for name in _LOCALES)]
# SDL's core library in each of pysdl2-dll's wheels, and the name that PySDL2 looks for.
_SDL_LIBRARIES = {
    "sdl2dll/dll/libSDL2-2.0.so": "libSDL2-2.0.so",
    "sdl2dll/dll/SDL2.dll": "SDL2.dll",
    "sdl2dll/dll/SDL2.framework/Versions/A/SDL2": "libSDL2.dylib",
}


def add_contents(root: Path, top: Path, resources: Path, wheels: Sequence[Path]) -> None:
    """`resources` is where the game looks for its assets: `top` itself, but on macOS."""
    for name in ASSETS:
        shutil.copytree(root / name, resources / name)
    (resources / "fonts").mkdir()
    for face in Face:
        shutil.copyfile(face.path(), resources / "fonts" / face.file)
    shutil.copyfile(root / "textures/icon.png", resources / "icon.png")
    shutil.copyfile(_HERE / "README.txt", top / "README.txt")

    licences = top / "licences"
    shutil.copytree(_HERE / "licences", licences)
    shutil.copyfile(_python_licence(), licences / "Python.txt")
    for wheel in wheels:
        if wheel.name.startswith("pysdl2_dll-"):  # its licences are for the parts left out
            _copy_sdl(wheel, resources / "sdl")
        else:
            _copy_licences(wheel, licences)
        if wheel.name.startswith("babel-"):
            with ZipFile(wheel) as archive:
                archive.extractall(resources, _BABEL_DATA)


def _copy_sdl(wheel: Path, folder: Path) -> None:
    with ZipFile(wheel) as archive:
        (name,) = _SDL_LIBRARIES.keys() & archive.namelist()
        folder.mkdir()
        (folder / _SDL_LIBRARIES[name]).write_bytes(archive.read(name))


def _copy_licences(wheel: Path, licences: Path) -> None:
    package, version = wheel.name.split("-")[:2]
    with ZipFile(wheel) as archive:
        found = [name for name in archive.namelist() if _LICENCE.match(name.split("/")[-1])]
        for name in found:
            inside = name.partition("/")[2].removeprefix("licenses/").replace("/", "-")
            target = licences / f"{package}-{version}" / inside
            target.parent.mkdir(exist_ok=True)
            target.write_bytes(archive.read(name))
    if not found and not (licences / f"{package}.txt").exists():
        sys.exit(f"{wheel.name} holds no licence. Add tools/release/licences/{package}.txt.")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder) / "LICENSE.txt").is_file():
            return path
    sys.exit("This Python has no LICENSE.txt to put in the archives.")
