"""Gem Roll. Its rules are in `cloverpit.core.gems`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from cloverpit.cabinet.spec import GameSpec, Scenarios
from cloverpit.core.machine import Bot, Ruleset
from cloverpit.core.messages import msg

if TYPE_CHECKING:
    from cloverpit.core.gems.rules import GemsRules
    from cloverpit.games.gems.controller import GemsController
    from cloverpit.terminal.hooks import Scorer


def _ruleset() -> Ruleset[Any, Any, Any]:
    from cloverpit.core.gems.ruleset import RULESET

    return RULESET


def _bot(name: str, seed: str) -> Bot:
    from cloverpit.games.gems.bots import make_bot

    return make_bot(name, seed)


def _controller() -> "type[GemsController]":
    from cloverpit.games.gems.controller import GemsController

    return GemsController


def _scenarios() -> Scenarios:
    from cloverpit.games.gems import scenarios

    return Scenarios(scenarios.SCENARIOS, scenarios.benchmark, scenarios.benchmark_busiest)


def _scorer(rules: "GemsRules", items: Sequence[str]) -> "Scorer":
    from cloverpit.games.gems.scorer import make_scorer

    return make_scorer(rules, items)


SPEC = GameSpec(
    id="gems",
    machine="gems",
    name=msg("Gem Roll"),
    blurb=msg("Roll rows and columns into huge matches."),
    load_ruleset=_ruleset,
    make_bot=_bot,
    has_stages=True,
    load_controller=_controller,
    load_scenarios=_scenarios,
    make_scorer=_scorer,
)
