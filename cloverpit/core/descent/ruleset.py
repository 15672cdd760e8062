"""Descent's rules, behind the interface that every game shares."""

from cloverpit.core.descent.actions import Action
from cloverpit.core.descent.consistency import check_state
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.progress import career_figures, outline
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.core.descent.state import DescentState
from cloverpit.core.descent.text import card_text
from cloverpit.core.descent.uses import is_dead
from cloverpit.core.machine import Correction, Ruleset
from cloverpit.core.messages import Message, joined


def _describe(rules: DescentRules) -> list[Message | str]:
    """For the command line. Its templates are not written with `msg`, so they stay in English."""

    def card(ware: str) -> Message:
        name = rules.ware(ware).name
        return Message("  {name}: {card}", (("name", name), ("card", card_text(rules, ware))))

    debts = [Message("{debt:money}", (("debt", floor.debt),)) for floor in rules.floors]
    return [
        Message("Debts: {debts}", (("debts", joined(debts, ", ")),)),
        f"{len(rules.bosses)} bosses, {len(rules.events)} events, {len(rules.tools)} tools:",
        *map(card, rules.tools),
        f"{len(rules.house_rules)} house rules, {len(rules.stakes)} stakes, "
        f"{len(rules.machines)} machines, {len(rules.challenges)} challenges, "
        f"{len(rules.deeds)} deeds, {len(rules.charms)} charms:",
        *map(card, rules.charms),
    ]


_LASTING_COSTS = Correction[DescentMachine](
    releases=("1.0.0",),
    reason="a charm's cost, such as Blood Contract's, now lasts for the floor after it is sold",
    applies=lambda run: not {*run.state.lasting} <= {*run.loadout.charms},
)

_MUTING = Correction[DescentMachine](
    releases=("1.0.0",),
    reason="a silenced charm, as under Blackout, now does nothing at all",
    applies=lambda run: any(slot < len(run.state.shelf) for slot in run.build.muted),
)
_CONVERSIONS = Correction[DescentMachine](
    releases=("1.0.0",),
    reason="a charm that turns symbols, such as the Planchette, now has the last word",
    applies=lambda run: len({bound.source.origin for bound in run.build.converting}) > 1,
)
_DEAD_OFFERS = Correction[DescentMachine](
    releases=("1.0.0",),
    reason="the store no longer offers a charm for a symbol that cannot land",
    applies=lambda run: (
        len(run.reels().landing_symbols) < len(run.rules.symbols)
        and any(is_dead(run, charm) for charm in run.state.pool)
    ),
)
_LAST_SPINS = Correction[DescentMachine](
    releases=("1.0.0",),
    reason="a charm that breaks, such as the Phoenix Feather, now gives all its spins",
    applies=lambda run: run.state.spins_used + run.state.spins_left > run.rules.run.most_spins,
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
    corrections=[_LASTING_COSTS, _MUTING, _CONVERSIONS, _DEAD_OFFERS, _LAST_SPINS],
    describe=_describe,
)
