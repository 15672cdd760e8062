"""Descent, the roguelite on the Clover Pit cabinet. Its rules are in `cloverpit.core.descent`."""

from typing import TYPE_CHECKING, Any

from cloverpit.cabinet.spec import GameSpec, Scenarios
from cloverpit.core.machine import Bot, Ruleset
from cloverpit.core.messages import msg

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


def _ruleset() -> Ruleset[Any, Any, Any]:
    from cloverpit.core.descent.ruleset import RULESET

    return RULESET


def _bot(name: str, seed: str) -> Bot:
    from cloverpit.games.descent.bots import make_bot

    return make_bot(name, seed)


def _controller() -> "type[DescentController]":
    from cloverpit.games.descent.controller import DescentController

    return DescentController


def _scenarios() -> Scenarios:
    from cloverpit.games.descent import scenarios

    return Scenarios(scenarios.SCENARIOS, scenarios.perform, scenarios.perform_busiest)


SPEC = GameSpec(
    id="descent",
    machine="pit",
    mode="descent",
    name=msg("Descent"),
    blurb=msg("Build the machine from charms. Eight floors."),
    stages="floors",
    load_ruleset=_ruleset,
    make_bot=_bot,
    load_controller=_controller,
    load_scenarios=_scenarios,
)
