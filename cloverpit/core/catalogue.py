"""The games of the arcade, as the layers with no window know them. Each game registers itself."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from cloverpit.core.machine import Bot, Ruleset
from cloverpit.core.messages import Message

CLASSIC = "classic"
BONUS_ROUND = "errand"  # the mode of a short go that another game offers, as files name it
DAILY_SEED = "daily-"  # and then the date
ARCADE = "arcade"  # the file of rules for tickets and prizes


@dataclass(frozen=True, kw_only=True, eq=False)
class GameInfo:
    """Its functions import what they need, so that a game costs nothing until it is wanted."""

    id: str
    machine: str  # the cabinet that it is played on
    mode: str = CLASSIC
    name: Message
    blurb: Message
    stages: str = ""  # what a run clears, if it has such things
    load_ruleset: Callable[[], Ruleset[Any, Any, Any]]
    make_bot: Callable[[str, str], Bot]  # from its name, and a seed for its own choices

    @property
    def title(self) -> str:
        """Its name in English, for the command line."""
        return self.name.template

    @property
    def file_name(self) -> str:
        """As it appears in the names of saves, replays and history."""
        return f"{self.machine}-{self.mode}"

    @cached_property
    def ruleset(self) -> Ruleset[Any, Any, Any]:
        return self.load_ruleset()

    @cached_property
    def bonus_round(self) -> "GameInfo":
        """The same game, with saves and a history apart."""
        return replace(self, mode=BONUS_ROUND)


GAMES: dict[str, GameInfo] = {}


def register(game: GameInfo) -> None:
    if game.id in (*GAMES, ARCADE) or find_game(game.machine, game.mode):
        raise ValueError(f"there is already a game {game.id}, or one in its cabinet and mode")
    GAMES[game.id] = game


def machines() -> tuple[str, ...]:
    return tuple(dict.fromkeys(game.machine for game in GAMES.values()))


def modes() -> tuple[str, ...]:
    return tuple(dict.fromkeys(game.mode for game in GAMES.values()))


def rule_files() -> dict[str, str]:
    """The title of each file of rules: one for each game, and one for tickets and prizes."""
    return {**{game.id: game.title for game in GAMES.values()}, ARCADE: "Arcade"}


def find_game(machine: str, mode: str = CLASSIC) -> GameInfo | None:
    if mode == BONUS_ROUND and (game := find_game(machine)):
        return game.bonus_round
    games = (game for game in GAMES.values() if (game.machine, game.mode) == (machine, mode))
    return next(games, None)
