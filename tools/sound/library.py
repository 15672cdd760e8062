"""Every file's recipe: the shared ones, and those in each game's own folder."""

from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

from tools.sound import bosses, bricks, descent, fruit, gems, jukebox
from tools.sound.catalogue import CATALOGUE, Effect, Loop
from tools.sound.dsp import Signal
from tools.sound.encoding import VORBIS_COMPRESSION, write

AUDIO = Path(__file__).resolve().parents[2] / "audio"
Recipes = dict[str, Effect | Loop]  # by path under audio/


def _folder(name: str, module: ModuleType) -> Recipes:
    effects: Mapping[str, Effect | Loop] = getattr(module, "EFFECTS", {})
    music: Mapping[str, Loop] = getattr(module, "MUSIC", {})
    return {f"effects/{name}/{sound}.wav": recipe for sound, recipe in effects.items()} | {
        f"music/{name}/{tune}.ogg": recipe for tune, recipe in music.items()
    }


FOLDERS = {
    "descent": _folder("descent", descent),
    "bosses": _folder("bosses", bosses),
    "fruit": _folder("fruit", fruit),
    "gems": _folder("gems", gems),
    "bricks": _folder("bricks", bricks),
    "jukebox": _folder("jukebox", jukebox),
}


def name_of(file: str) -> str:
    """The name that the game plays it by: `coin_1`, or `bricks/stop`."""
    return file.partition("/")[2].rpartition(".")[0]


def select(names: list[str]) -> Recipes:
    """The recipes for some folders and single sounds, or all of them for no names."""
    if not names:
        return CATALOGUE | select(list(FOLDERS))
    chosen: Recipes = {}
    for name in names:
        among = FOLDERS.get(name.partition("/")[0], CATALOGUE)
        found = {
            file: recipe for file, recipe in among.items() if name in (name_of(file), *FOLDERS)
        }
        if not found:
            choices = [*FOLDERS, *map(name_of, among)]
            raise LookupError(f"no sound is called {name}; choose from {', '.join(choices)}")
        chosen |= found
    return chosen


def make(recipe: Effect | Loop, path: Path) -> Signal:
    sound = recipe.render()
    write(path, sound, getattr(recipe, "compression", VORBIS_COMPRESSION))
    return sound


def write_shared() -> None:
    for file, recipe in CATALOGUE.items():
        make(recipe, AUDIO / file)


def write_folder(name: str, module: ModuleType) -> None:
    for file, recipe in _folder(name, module).items():
        make(recipe, AUDIO / file)
