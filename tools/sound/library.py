"""Every file's recipe: the shared ones, and those in each game's own folder."""

from collections.abc import Mapping

from tools.sound import bricks, descent, fruit, gems, jukebox
from tools.sound.catalogue import CATALOGUE, Effect, Loop

Recipes = dict[str, Effect | Loop]  # by path under audio/


def _folder(name: str, effects: Mapping[str, Effect | Loop], music: Mapping[str, Loop]) -> Recipes:
    return {f"effects/{name}/{sound}.wav": recipe for sound, recipe in effects.items()} | {
        f"music/{name}/{tune}.ogg": recipe for tune, recipe in music.items()
    }


FOLDERS = {
    "descent": _folder("descent", descent.EFFECTS, descent.MUSIC),
    "fruit": _folder("fruit", fruit.EFFECTS, fruit.MUSIC),
    "gems": _folder("gems", gems.EFFECTS, {}),
    "bricks": _folder("bricks", bricks.EFFECTS, bricks.MUSIC),
    "jukebox": _folder("jukebox", {}, jukebox.MUSIC),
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
