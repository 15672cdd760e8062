"""The games of the arcade, as the layers with no window know them. Each game registers itself."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path  # noqa: TID251 (a game names its files here, and opens none)
from typing import Any, NamedTuple

from cloverpit.core.machine import Bot, Ruleset, Setup, SomeRules
from cloverpit.core.messages import Message
from cloverpit.core.stages.ruleset import StageBot, stage_ruleset

CLASSIC = "classic"
BONUS_ROUND = "errand"  # the mode of a short go that another game offers, as files name it
STAGE = "stage"  # the mode of a try at one of a cabinet's stages
DAILY_SEED = "daily-"  # and then the date
ARCADE = "arcade"  # the file of rules for tickets and prizes


class StageLabels(NamedTuple):
    """For the records of a game whose runs clear rounds, floors or the like."""

    most: Message
    each_run: Message
    cleared: Message
    column: Message


class Dependencies(NamedTuple):
    """What can help a run from outside its own rules. If one is modded, so is the run."""

    games: Collection[str] = ()
    achievements: Mapping[tuple[str, str, str], str] = {}  # by the place in the rules that names it


class RunStart(NamedTuple):
    setup: Setup
    extras: Mapping[str, Any] = {}  # for `RunExtras.restore`
    notice: Message | None = None


def _as_chosen(setup: Setup, _: Path | None) -> RunStart:
    return RunStart(setup)


@dataclass(frozen=True, kw_only=True, eq=False)
class GameInfo:
    """Its functions import what they need, so that a game costs nothing until it is wanted."""

    id: str
    machine: str  # the cabinet that it is played on
    mode: str = CLASSIC
    name: Message
    blurb: Message
    load_ruleset: Callable[[], Ruleset[Any, Any, Any]]
    make_bot: Callable[[str, str], Bot]  # from its name, and a seed for its own choices

    leads: bool = False  # the hall puts it first
    has_stages: bool = False  # its rules have `stages`, and its ruleset has hooks for them
    stage_labels: StageLabels | None = None
    rules_file: Path | None = None  # its built-in rules, unless they are config/ID.yaml
    dependencies: Callable[[SomeRules], Dependencies] | None = None
    run_settings: tuple[str, ...] = ()  # the settings that go into each new run's setup
    # From the setup and the folder of a mod's policy: what a new run starts with.
    prepare_run: Callable[[Setup, Path | None], RunStart] = _as_chosen
    # For the game that reads a mod's policy.json: its content, and whether that is modded.
    read_policy: Callable[[Path], tuple[bytes, bool]] | None = None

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

    @cached_property
    def stages(self) -> "GameInfo":
        """Its stages, as a game whose saves and history are apart from the endless one's."""
        return replace(
            self,
            mode=STAGE,
            load_ruleset=partial(stage_ruleset, self.load_ruleset),
            make_bot=partial(StageBot, self.make_bot),
        )


GAMES: dict[str, GameInfo] = {}


def register(game: GameInfo) -> None:
    if game.id in (*GAMES, ARCADE) or find_game(game.machine, game.mode):
        raise ValueError(f"there is already a game {game.id}, or one in its cabinet and mode")
    GAMES[game.id] = game


def default_game() -> GameInfo:
    """The one that commands mean when they name none."""
    return next(iter(GAMES.values()))


def hall_order() -> list[GameInfo]:
    return sorted(GAMES.values(), key=lambda game: not game.leads)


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
    if mode == STAGE and (game := find_game(machine)) and game.has_stages:
        return game.stages
    games = (game for game in GAMES.values() if (game.machine, game.mode) == (machine, mode))
    return next(games, None)
