"""Classic, as the catalogue knows it."""

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.machine import Outline, Ruleset, Setup
from cloverpit.core.pit.actions import Action
from cloverpit.core.pit.consistency import check_state
from cloverpit.core.pit.extras import PitExtras
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import PitState, new_run


def _new_run(rules: PitRules, seed: str, setup: Setup) -> PitState:
    return new_run(rules, seed, Adaptation(str(setup.get("adaptation", Adaptation.RULES))))


RULESET = Ruleset(
    rules=PitRules,
    state=PitState,
    action=Action,
    new_run=_new_run,
    machine=PitMachine,
    check_state=check_state,
    extras=PitExtras,
    outline=lambda machine: Outline(rounds_cleared=machine.state.rounds_cleared),
)
