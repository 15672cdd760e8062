"""When a bot uses what is in its pocket, or plays a charm, between spins."""

import random
from dataclasses import replace

from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import Action, DropTool, PlayCharm, UseTool
from cloverpit.core.descent.changes.edits import Edit
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.reels import Place
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.bots.prospects import Prospects

_WORTH_AN_EDIT = 0.005
_TRIES = 8


def at_random(
    seen: DescentMachine, option: UseTool | PlayCharm, dice: random.Random
) -> Action | None:
    strips = seen.state.strips or ()
    for _ in range(_TRIES):
        places = []
        for pick in pocket.picks_of(seen, option):
            reel = dice.randrange(COLUMNS)
            places.append(
                Place(reel, dice.randrange(ROWS if pick == "cell" else len(strips[reel])))
            )
        if not seen.check(action := replace(option, places=tuple(places))):
            return action
    return None


def edit(seen: DescentMachine, prospects: Prospects, dice: random.Random | None) -> Action | None:
    """Makes any edit that gains. With `dice`, it picks the faces carelessly."""
    for option in pocket.usable(seen):
        changes = pocket.changes_of(seen, option)
        if not (changes and isinstance(changes[0], Edit)):
            continue
        gain, places = prospects.editor(seen).best(changes[0])
        if gain > _WORTH_AN_EDIT:
            chosen = replace(option, places=places if changes[0].picks else ())
            return (dice and at_random(seen, option, dice)) or chosen
        if isinstance(option, UseTool) and seen.pocket_is_full():
            return DropTool(option.slot)
    return None


def for_the_floor(seen: DescentMachine, shortfall: float, threat: float) -> Action | None:
    """`shortfall` is the debt that the spins left may not bring. Charms cost nothing to play."""
    state = seen.state
    for option in pocket.usable(seen):
        changes, is_charm = pocket.changes_of(seen, option), isinstance(option, PlayCharm)
        is_needed = shortfall > 0 or (
            (is_charm or bool(seen.pocket_is_full())) and state.money < seen.debt
        )
        match changes[0].kind if changes else "item":
            case "ward":
                is_due = bool(state.hexes) or (threat > 0 and bool(state.intent) and is_needed)
            case "spins" | "debt" | "money":
                is_due = not state.spins_left and (is_charm or state.money < seen.debt)
            case "charges":
                is_due = is_needed and state.charges <= 1 and state.spins_left > 0
            case "modifier" if not is_charm:
                is_due = False  # it is kept for a good spin
            case "modifier" | "item":
                is_due = is_needed and state.spins_left > 0
            case _:
                is_due = False
        if is_due:
            return option
    return None
