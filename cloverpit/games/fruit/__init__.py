"""Fruit Fair. Its rules are in `cloverpit.core.fruit`."""

from typing import TYPE_CHECKING, Any

from cloverpit.cabinet.spec import GameSpec, Scenarios
from cloverpit.core.machine import Bot, Ruleset
from cloverpit.core.messages import msg

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController


def _ruleset() -> Ruleset[Any, Any, Any]:
    from cloverpit.core.fruit.ruleset import RULESET

    return RULESET


def _bot(name: str, seed: str) -> Bot:
    from cloverpit.games.fruit.bots import make_bot

    return make_bot(name, seed)


def _controller() -> "type[FruitController]":
    from cloverpit.games.fruit.controller import FruitController

    return FruitController


def _scenarios() -> Scenarios:
    from cloverpit.games.fruit import scenarios

    return Scenarios(scenarios.SCENARIOS, scenarios.benchmark, scenarios.benchmark_busiest)


SPEC = GameSpec(
    id="fruit",
    machine="fruit",
    name=msg("Fruit Fair"),
    blurb=msg("Stop the pins. A pair opens a minigame."),
    load_ruleset=_ruleset,
    make_bot=_bot,
    has_stages=True,
    load_controller=_controller,
    load_scenarios=_scenarios,
)
