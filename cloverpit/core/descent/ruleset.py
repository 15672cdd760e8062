"""Descent, as the arcade knows it."""

from cloverpit.core.descent.actions import Action
from cloverpit.core.descent.consistency import check_state
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import career_figures, outline
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.core.descent.state import DescentState
from cloverpit.core.descent.text import card_text
from cloverpit.core.machine import Correction, Ruleset
from cloverpit.core.money import money_text


def _describe(rules: DescentRules) -> list[str]:
    return [
        f"Debts: {', '.join(money_text(floor.debt) for floor in rules.floors)}",
        f"{len(rules.house_rules)} house rules, {len(rules.stakes)} stakes, "
        f"{len(rules.machines)} machines, {len(rules.deeds)} deeds, {len(rules.charms)} charms:",
        *(f"  {charm.name}: {card_text(rules, its_id)}" for its_id, charm in rules.charms.items()),
    ]


_LASTING_COSTS = Correction[DescentMachine](
    releases=("1.0.0",),
    reason="a charm's cost, such as Blood Contract's, now lasts for the floor after it is sold",
    applies=lambda run: not {*run.state.lasting} <= {*run.loadout.charms},
)

RULESET = Ruleset(
    rules=DescentRules,
    state=DescentState,
    action=Action,
    new_run=new_run,
    machine=DescentMachine,
    check_state=check_state,
    outline=outline,
    career_figures=career_figures,
    corrections=[_LASTING_COSTS],
    describe=_describe,
)
