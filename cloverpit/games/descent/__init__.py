"""Descent, the roguelite on the Clover Pit cabinet. Its rules are in `cloverpit.core.descent`."""

from typing import TYPE_CHECKING, Any

from cloverpit.cabinet.spec import GameSpec, Scenarios
from cloverpit.core.catalogue import Dependencies, StageLabels
from cloverpit.core.machine import Bot, Ruleset, Setup
from cloverpit.core.messages import msg

if TYPE_CHECKING:
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.games.descent.controller import DescentController
    from cloverpit.sim.plan import StandardPlan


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

    return Scenarios(scenarios.SCENARIOS, scenarios.benchmark, scenarios.benchmark_busiest)


def _plan(bot: str, setup: Setup) -> "StandardPlan":
    from cloverpit.games.descent.simulation import DescentPlan

    return DescentPlan((bot,), setup)


def _dependencies(rules: "DescentRules") -> Dependencies:
    """Bonus rounds pay a run, and achievements open its charms."""
    achievements = {("charms", key, "feat"): it.feat for key, it in rules.charms.items() if it.feat}
    return Dependencies(rules.side_go.games, achievements)


SPEC = GameSpec(
    id="descent",
    machine="pit",
    mode="descent",
    name=msg("Descent"),
    blurb=msg("Eight floors, eight debts. Open the machine, and rebuild its reels."),
    leads=True,
    make_plan=_plan,
    stage_labels=StageLabels(
        msg("Most floors"), msg("floors in each run"), msg("Floors cleared"), msg("floors")
    ),
    dependencies=_dependencies,
    load_ruleset=_ruleset,
    make_bot=_bot,
    load_controller=_controller,
    load_scenarios=_scenarios,
)
