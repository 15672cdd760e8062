"""All that the arcade knows of a game. Importing this loads no Panda3D."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cloverpit.core.catalogue import GAMES, GameInfo

if TYPE_CHECKING:
    from cloverpit.cabinet.controller import CabinetController


class Scenarios(NamedTuple):
    """Scripts for the gallery and the benchmark. Each is given the running `app.game.Game`."""

    gallery: Mapping[str, Callable[[Any], None]]
    benchmark: Callable[[Any], Iterator[None]]  # yields once for each frame
    busiest: Callable[[Any], Iterator[None]] | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec(GameInfo):
    load_controller: Callable[[], "type[CabinetController[Any, Any]]"]
    load_scenarios: Callable[[], Scenarios]


def spec_of(game_id: str) -> GameSpec:
    game = GAMES[game_id]
    if not isinstance(game, GameSpec):
        raise TypeError(f"{game.title} has no cabinet: register it as a GameSpec")
    return game
