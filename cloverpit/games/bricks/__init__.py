"""Brick Heroes. Its rules are in `cloverpit.core.bricks`."""

from typing import TYPE_CHECKING, Any

from cloverpit.cabinet.spec import GameSpec, Scenarios
from cloverpit.core.machine import Bot, Ruleset
from cloverpit.core.messages import msg

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController


def _ruleset() -> Ruleset[Any, Any, Any]:
    from cloverpit.core.bricks.ruleset import RULESET

    return RULESET


def _bot(name: str, seed: str) -> Bot:
    from cloverpit.games.bricks.bots import make_bot

    return make_bot(name, seed)


def _controller() -> "type[BricksController]":
    from cloverpit.games.bricks.controller import BricksController

    return BricksController


def _scenarios() -> Scenarios:
    from cloverpit.games.bricks import scenarios

    return Scenarios(scenarios.SCENARIOS, scenarios.benchmark)


SPEC = GameSpec(
    id="bricks",
    machine="bricks",
    name=msg("Brick Heroes"),
    blurb=msg("Time three stops to build a hero."),
    load_ruleset=_ruleset,
    make_bot=_bot,
    has_stages=True,
    load_controller=_controller,
    load_scenarios=_scenarios,
)
