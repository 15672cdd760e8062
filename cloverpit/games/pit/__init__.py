"""Classic, on the Clover Pit cabinet. Its rules are in `cloverpit.core.pit`."""

from typing import TYPE_CHECKING, Any

from cloverpit.cabinet.spec import GameSpec, Scenarios
from cloverpit.core.machine import Bot, Ruleset
from cloverpit.core.messages import msg

if TYPE_CHECKING:
    from cloverpit.games.pit.controller import PitController


def _ruleset() -> Ruleset[Any, Any, Any]:
    from cloverpit.core.pit.ruleset import RULESET

    return RULESET


def _bot(name: str, seed: str) -> Bot:
    from cloverpit.games.pit.bots import make_bot

    return make_bot(name, seed)


def _controller() -> "type[PitController]":
    from cloverpit.games.pit.controller import PitController

    return PitController


def _scenarios() -> Scenarios:
    from cloverpit.games.pit import scenarios

    return Scenarios(scenarios.SCENARIOS, scenarios.perform)


SPEC = GameSpec(
    id="pit",
    machine="pit",
    name=msg("Clover Pit"),
    blurb=msg("Reach the goal, then cash out or go deeper."),
    stages="rounds",
    load_ruleset=_ruleset,
    make_bot=_bot,
    load_controller=_controller,
    load_scenarios=_scenarios,
)
