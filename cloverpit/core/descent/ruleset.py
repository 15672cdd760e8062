"""Descent's rules, behind the interface that every game shares."""

from cloverpit.core.descent.actions import Action
from cloverpit.core.descent.consistency import check_state
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import career_figures, outline
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.core.descent.state import DescentState
from cloverpit.core.descent.text import card_text
from cloverpit.core.machine import Correction, Ruleset
from cloverpit.core.messages import Message, joined


def _describe(rules: DescentRules) -> list[Message | str]:
    """For the command line. Its templates are not written with `msg`, so they stay in English."""
    debts = [Message("{debt:money}", (("debt", floor.debt),)) for floor in rules.floors]
    return [
        Message("Debts: {debts}", (("debts", joined(debts, ", ")),)),
        f"{len(rules.house_rules)} house rules, {len(rules.stakes)} stakes, "
        f"{len(rules.machines)} machines, {len(rules.deeds)} deeds, {len(rules.charms)} charms:",
        *(
            Message("  {name}: {card}", (("name", charm.name), ("card", card_text(rules, key))))
            for key, charm in rules.charms.items()
        ),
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
