"""Finds every file's recipe: the shared ones, and each game's own in tools.sound.<id>."""

from importlib import import_module
from importlib.util import find_spec

import cloverpit.games  # noqa: F401 (it registers them)
from cloverpit.core.catalogue import GAMES
from tools.sound.catalogue import CATALOGUE, Effect, Loop

Recipes = dict[str, Effect | Loop]  # by path under audio/


def games_with_sound() -> list[str]:
    """The jukebox keeps its records as a game does its music."""
    return [game for game in (*GAMES, "jukebox") if find_spec(f"tools.sound.{game}")]


def recipes_of(game: str) -> Recipes:
    """From the `EFFECTS` and the `MUSIC` of the game's module. It may leave either out."""
    module = import_module(f"tools.sound.{game}")
    effects, music = getattr(module, "EFFECTS", {}), getattr(module, "MUSIC", {})
    return {f"effects/{game}/{name}.wav": recipe for name, recipe in effects.items()} | {
        f"music/{game}/{name}.ogg": recipe for name, recipe in music.items()
    }


def name_of(file: str) -> str:
    """What the game plays it by: `coin_1`, or `bricks/stop`."""
    return file.partition("/")[2].rpartition(".")[0]


def select(names: list[str]) -> Recipes:
    """The recipes for some games and single sounds, or all of them for no names."""
    games = games_with_sound()
    if not names:
        return CATALOGUE | select(games) if games else CATALOGUE
    chosen: Recipes = {}
    for name in names:
        game = name.partition("/")[0]
        among = recipes_of(game) if game in games else CATALOGUE
        found = {file: its for file, its in among.items() if name in (name_of(file), *games)}
        if not found:
            choices = [*games, *map(name_of, among)]
            raise LookupError(f"no sound is called {name}; choose from {', '.join(choices)}")
        chosen |= found
    return chosen
