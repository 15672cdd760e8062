"""All that the arcade knows of a game. Importing this loads no Panda3D."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from cloverpit.core.catalogue import GAMES, GameInfo

if TYPE_CHECKING:
    from cloverpit.cabinet.controller import CabinetController
    from cloverpit.core.machine import Setup
    from cloverpit.sim.plan import StandardPlan
    from cloverpit.terminal.hooks import CheckHook, Scorer, SimulateHook


class Scenarios(NamedTuple):
    """Scripts for the gallery and the benchmark. Each is given the running `app.game.Game`."""

    gallery: Mapping[str, Callable[[Any], None]]
    benchmark: Callable[[Any], Iterator[None]]  # yields once for each frame
    busiest: Callable[[Any], Iterator[None]] | None = None
    # Only the default game's are used.
    parts: Mapping[str, Callable[[Any, Any, Any], Any]] = {}  # for `devtools.part_viewer`
    soak: Callable[[Any, int], None] | None = None  # plays that many spins through the window


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec(GameInfo):
    load_controller: Callable[[], "type[CabinetController[Any, Any]]"]
    load_scenarios: Callable[[], Scenarios]
    # For the command line. Every game has `simulate` and `check`; a hook only adds to them.
    load_simulate_hook: Callable[[], "SimulateHook"] | None = None
    # From the bot and the setup, for a game that counts more than every game does.
    make_plan: Callable[[str, "Setup"], "StandardPlan"] | None = None
    load_check_hook: Callable[[], "CheckHook"] | None = None
    make_scorer: Callable[[Any, Sequence[str]], "Scorer"] | None = None  # from rules and item ids


def specs() -> list[GameSpec]:
    return [game for game in GAMES.values() if isinstance(game, GameSpec)]


def spec_of(game_id: str) -> GameSpec:
    game = GAMES[game_id]
    if not isinstance(game, GameSpec):
        raise TypeError(f"{game.title} has no cabinet: register it as a GameSpec")
    return game
