"""Runs that are set up by hand: chosen strips and charms, and reels that stop where a test says."""

from cloverpit.core.descent import bosses
from cloverpit.core.descent.actions import Collect, EnterDoor, PayDebt, PlayCharm, UseTool
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.reels import Face, Place
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import new_run
from cloverpit.core.descent.state import Door, Held, Phase
from cloverpit.core.descent.strip_reels import at_rest
from cloverpit.core.store import Offer
from cloverpit.mods.config import built_in_rules
from cloverpit.text.messages import render

BUILT_IN = built_in_rules("descent")

_SYMBOLS = {"C": "cherry", "L": "clover", "H": "horseshoe", "7": "seven", "W": "wild", "X": "skull"}
_MARKS = {"g": "gilded", "c": "cracked", "e": "charged", ".": ""}
_LETTERS = {name: letter for letter, name in (_SYMBOLS | _MARKS).items()} | {"": ""}

# Windows, row by row, with what they pay on a bare machine.
LOSS = "CLH7C/H7CLH/L7H7L"
CHERRY_ROW = "CCC7H/L7HLL/H7LHC"  # three cherries on the top row: 10
SEVEN_COLUMN = "7CLHC/7HCCH/7LHLL"  # 30
CLOVER_V = "LC7HC/HLC7H/7CLHC"  # three clovers on the V: 15 x 1.2 = 18
HORSESHOE_FOUR = "C7LC7/HHHHL/7LC7C"  # on the middle row: 50
TWO_COLUMNS = "7CLHC/7HCLC/7LH7C"  # sevens and cherries: 40
BITE = "XLH7C/H7XLH/L7H7X"  # no pay

LOOSE = {"machine": "loose"}  # a setup: reels with no strips, and nothing else changed
PLAIN = {"machine": "plain"}  # and with no tools, lift, landings or bosses either


def _priced(common, uncommon, rare):
    shares = {"common": (55, common), "uncommon": (35, uncommon), "rare": (10, rare)}
    return {name: {"weight": weight, "price": price} for name, (weight, price) in shares.items()}


# The figures that the tests reckon with, whatever the game is tuned to.
_FIGURES = {
    "symbols": {
        "cherry": {"name": "Cherry", "weight": 24, "pays": [10, 25, 60]},
        "clover": {"name": "Clover", "weight": 20, "pays": [15, 35, 90]},
        "horseshoe": {"name": "Horseshoe", "weight": 16, "pays": [20, 50, 130]},
        "seven": {"name": "Seven", "weight": 12, "pays": [30, 80, 200]},
        "wild": {"name": "Wild", "weight": 2, "pays": [40, 100, 300]},
        "skull": {"name": "Skull", "weight": 6, "pays": [80, 200, 500]},
    },
    "hazard": {"bites_at": 3, "bite": 0.06},
    "strips": {"faces": 12, "fewest": 8, "most": 18, "wilds": 1},
    "marks": {
        "gilded": {"name": "Gilded", "add": 15},
        "cracked": {"name": "Cracked", "factor": 1.7},
        "charged": {"name": "Charged", "add": 5, "charges": 1},
    },
    "run": {
        **{"starting_money": 180, "spins": 12, "most_spins": 30, "slots": 6},
        **{"early_reward": 0.08, "carried_spins": 0.25, "interest": 0.25, "interest_cap": 0.5},
        **{"house_rule_every": 2, "endless_growth": 4, "retrigger_cap": 6},
    },
    "tricks": {
        **{"charges": 8, "most_charges": 30, "per_spin": 4},
        **{"nudge_cost": 1, "roll_cost": 1, "hold_cost": 2},
    },
    "floors": [
        {"name": f"Floor {at + 1}", "debt": 300 * 2**at, "prices": 2**at} for at in range(8)
    ],
    "assessment": None,
    "lift": {"carries": 0.25},
    "landing": {"toll": 1},
    "side_go": {"chance": 0.3, "reward": 0.2},
    "store": {
        **{"charm_offers": 2, "restock_spins": 4, "reroll": 25, "resale": 0.25, "markup": 2},
        "rarities": _priced(140, 240, 360),
    },
    "pocket": {"size": 3, "offers": 1, "markup": 2, "rarities": _priced(70, 120, 200)},
    "machines": {
        "loose": {"name": "Loose", "without": ["strips"]},
        "plain": {"name": "Plain", "without": ["strips", "tools", "lift", "landings", "bosses"]},
    },
}


def rules_with(**sections):
    """The built-in rules with round figures, and keys of some sections replaced."""
    fields = BUILT_IN.model_dump(mode="json")
    for name, section in (*_FIGURES.items(), *sections.items()):
        is_merged = isinstance(section, dict) and fields[name]
        fields[name] = fields[name] | section if is_merged else section
    return DescentRules.model_validate(fields)


RULES = rules_with()


def charm(*effects, **keys):
    return {"name": "Trial", "family": "trial", "rarity": "common", "effects": effects, **keys}


def tool(*changes):
    return {"name": "Trial", "rarity": "common", "does": changes}


def times(factor, **keys):
    return charm({"kind": "multiply", "factor": factor, **keys})


def strip(letters):
    """From the top. A small letter marks the face before it, so "CgL" starts on a gilded cherry."""
    faces = []
    for letter in letters:
        if letter in _MARKS:
            faces[-1] = faces[-1]._replace(mark=_MARKS[letter])
        else:
            faces.append(Face(_SYMBOLS[letter]))
    return tuple(faces)


def spelt(machine):
    """Its strips, in the letters that `strip` reads."""
    strips = machine.state.strips
    return ["".join(_LETTERS[symbol] + _LETTERS[mark] for symbol, mark in one) for one in strips]


def start(*charms, rules=RULES, seed="test", setup=None, strips=None, **fields):
    """A charm is an id, or an id and a level. `fields` overwrite those of the state.

    `strips` spells the strips from the left, and its last is repeated to make five.
    """
    machine = DescentMachine(rules, new_run(rules, seed, setup))
    state = machine.state
    if strips:
        state.strips = tuple(map(strip, [*strips, *strips[-1:] * 4][:5]))
        state.drums = at_rest(state.strips, (0,) * 5)
    for held in charms:
        is_new = isinstance(held, str)
        state.shelf.append(Held(held, rules.charms[held].level) if is_new else Held(*held))
    for name, value in fields.items():
        setattr(state, name, value)
    return machine


def stop(machine, window, marks="", above="XXXXX", below="XXXXX"):
    """As if the lever was pulled and the reels showed this. The strips are left as they are."""
    drums, faces = machine.state.drums, {}
    symbols = window.replace("/", "") + below
    for at, mark in enumerate(marks.replace("/", "").ljust(20, ".")):
        faces[Place(at % 5, at // 5)] = Face(_SYMBOLS[symbols[at]], _MARKS[mark])
    for reel, letter in enumerate(above):
        faces[Place(reel, drums.size(reel) - 1)] = Face(_SYMBOLS[letter])
    return _stopped(machine, drums.painted(faces))


def stop_at(machine, *stops):
    """The same, with these faces of the strips in the top row."""
    return _stopped(machine, at_rest(machine.state.strips, stops))


def _stopped(machine, drums):
    state = machine.state
    state.drums, state.phase = drums, Phase.TRICKS
    state.spins_left -= 1
    return machine


def shown(machine):
    """The window, spelt as `stop` reads it."""
    return letters(machine.state.drums.grid)


def play(machine, window, marks=""):
    return stop(machine, window, marks).apply(Collect())


def pay_of(machine, window, marks=""):
    before = machine.state.spins_played
    play(machine, window, marks)
    assert machine.state.spins_played == before + 1
    return machine.state.last_pay.total


def use(machine, ware, *places):
    """Puts a tool in the pocket and uses it. A place is a reel, and a face or a row."""
    machine.state.pocket.insert(0, ware)
    return machine.apply(UseTool(0, tuple(Place(*place) for place in places)))


def play_charm(machine, slot, *places):
    return machine.apply(PlayCharm(slot, tuple(Place(*place) for place in places)))


def meet(machine, boss):
    """The boss takes this floor, and shows its first move."""
    bosses.begin(machine, boss)
    return machine


def land(machine, *doors, money=0):
    """Pays the debt, and leaves `money` in hand. A door is a kind, or a `Door`."""
    state = machine.state
    state.money = machine.debt
    machine.apply(PayDebt())
    state.money = money
    if doors:
        state.doors = [Door(door) if isinstance(door, str) else door for door in doors]
    return machine


def enter_event(machine, event, money=0):
    land(machine, Door("event", event), money=money).apply(EnterDoor(0))
    return machine


def offer(machine, *wares):
    machine.state.offers = [Offer(ware) for ware in wares]
    return machine


def refusal(machine, action):
    """The reason, in words. Checking an action changes nothing."""
    before = machine.state.copy()
    refused = machine.check(action)
    assert machine.state == before
    return render(refused.reason) if refused else None


def letters(grid):
    return "/".join("".join(map(_LETTERS.get, row)) for row in grid)


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]
