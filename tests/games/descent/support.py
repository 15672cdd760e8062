"""Runs that are set up by hand: a chosen shelf, and reels that stop where the test says."""

from cloverpit.core.descent.actions import Collect
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.reels import RING, WINDOW, StoppedReels
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.core.descent.state import Held, Phase
from cloverpit.core.store import Offer
from cloverpit.mods.config import built_in_rules

BUILT_IN = built_in_rules("descent")

_SYMBOLS = {"C": "cherry", "L": "clover", "H": "horseshoe", "7": "seven", "W": "wild", "X": "skull"}
_MARKS = {"g": "gilded", "c": "cracked", "e": "charged", ".": ""}

# Windows, row by row, with what they pay on a bare machine.
LOSS = "CLH7C/H7CLH/L7H7L"
CHERRY_ROW = "CCC7H/L7HLL/H7LHC"  # three cherries on the top row: 10
SEVEN_COLUMN = "7CLHC/7HCCH/7LHLL"  # 30
CLOVER_V = "LC7HC/HLC7H/7CLHC"  # three clovers on the V: 15 x 1.2 = 18
HORSESHOE_FOUR = "C7LC7/HHHHL/7LC7C"  # on the middle row: 50
TWO_COLUMNS = "7CLHC/7HCLC/7LH7C"  # sevens and cherries: 40
BITE = "XLH7C/H7XLH/L7H7X"  # no pay


def rules_with(**sections):
    """The built-in rules with round debts and prices, and keys of some sections replaced."""
    fields = BUILT_IN.model_dump(mode="json")
    fields["floors"] = [
        {"name": f"Floor {at + 1}", "debt": 300 * 2**at, "prices": 2**at} for at in range(8)
    ]
    for name, section in sections.items():
        fields[name] = fields[name] | section if isinstance(section, dict) else section
    return DescentRules.model_validate(fields)


RULES = rules_with()


def charm(*effects, **keys):
    return {"name": "Trial", "family": "trial", "rarity": "common", "effects": effects, **keys}


def start(*charms, rules=RULES, seed="test", setup=None, **fields):
    """A charm is an id, or an id and a level. `fields` overwrite those of the state."""
    machine = DescentMachine(rules, new_run(rules, seed, setup))
    for held in charms:
        is_new = isinstance(held, str)
        machine.state.shelf.append(Held(held, rules.charms[held].level) if is_new else Held(*held))
    for name, value in fields.items():
        setattr(machine.state, name, value)
    return machine


def drums(window, marks="", above="XXXXX", below="XXXXX"):
    symbols = (window.replace("/", "") + below).ljust(RING - len(above), "C") + above
    marked = marks.replace("/", "").ljust(RING, ".")
    assert len(window.replace("/", "")) == WINDOW
    return StoppedReels(
        tuple(_SYMBOLS[letter] for letter in symbols), tuple(_MARKS[letter] for letter in marked)
    )


def stop(machine, window, marks="", **around):
    """As if the lever was pulled and the reels stopped so."""
    state = machine.state
    state.drums, state.phase = drums(window, marks, **around), Phase.TRICKS
    state.spins_left -= 1
    return machine


def play(machine, window, marks=""):
    return stop(machine, window, marks).apply(Collect())


def pay_of(machine, window, marks=""):
    before = machine.state.spins_played
    play(machine, window, marks)
    assert machine.state.spins_played == before + 1
    return machine.state.last_pay.total


def offer(machine, *wares):
    machine.state.offers = [Offer(ware) for ware in wares]
    return machine


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]
