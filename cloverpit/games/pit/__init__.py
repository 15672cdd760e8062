"""Classic, on the Clover Pit cabinet. Its rules are in `cloverpit.core.pit`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cloverpit.cabinet.spec import GameSpec, Scenarios
from cloverpit.core.catalogue import RunStart, StageLabels
from cloverpit.core.machine import Bot, Ruleset, Setup
from cloverpit.core.messages import msg

if TYPE_CHECKING:
    from cloverpit.core.pit.rules import PitRules
    from cloverpit.games.pit.controller import PitController
    from cloverpit.terminal.hooks import CheckHook, Scorer, SimulateHook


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
    from cloverpit.games.pit import part_demos, scenarios

    return Scenarios(
        scenarios.SCENARIOS, scenarios.benchmark, parts=part_demos.PARTS, soak=scenarios.play_spins
    )


def _prepare_run(setup: Setup, policy_folder: Path | None) -> RunStart:
    if setup.get("adaptation") != "agent":
        return RunStart(setup)
    from cloverpit.games.pit.policy import start_with_policy  # it imports NumPy

    return start_with_policy(setup, policy_folder)


def _read_policy(path: Path) -> tuple[bytes, bool]:
    from cloverpit.games.pit.policy import compare_policy

    return compare_policy(path)


def _simulate_hook() -> "SimulateHook":
    from cloverpit.games.pit.commands.simulate_hook import HOOK

    return HOOK


def _check_hook() -> "CheckHook":
    from cloverpit.games.pit.commands.check import HOOK

    return HOOK


def _scorer(rules: "PitRules", items: Sequence[str]) -> "Scorer":
    from cloverpit.games.pit.commands.score import make_scorer

    return make_scorer(rules, items)


SPEC = GameSpec(
    id="pit",
    machine="pit",
    name=msg("Clover Pit"),
    blurb=msg("Reach the goal, then cash out or go deeper."),
    stage_labels=StageLabels(
        msg("Most rounds"), msg("rounds in each run"), msg("Rounds cleared"), msg("rounds")
    ),
    run_settings=("adaptation",),
    prepare_run=_prepare_run,
    read_policy=_read_policy,
    load_ruleset=_ruleset,
    make_bot=_bot,
    load_controller=_controller,
    load_scenarios=_scenarios,
    load_simulate_hook=_simulate_hook,
    load_check_hook=_check_hook,
    make_scorer=_scorer,
)
