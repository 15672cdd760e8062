"""Frozen rules, rigged reels, and a scorer that shares no code with the game's."""

import copy
from fractions import Fraction
from math import floor
from pathlib import Path
from unittest.mock import patch

import yaml
from hypothesis import strategies as st

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import new_run
from cloverpit.core.store import Offer
from cloverpit.core.symbols import Reels

FROZEN_FILE = Path(__file__).with_name("frozen_pit.yaml")
WRITTEN = yaml.safe_load(FROZEN_FILE.read_text(encoding="utf-8"))
LETTERS = {"c": "cherry", "l": "clover", "h": "horseshoe", "7": "seven"}


def written_with(**changes):
    """`economy__spins=3` replaces economy.spins."""
    written = copy.deepcopy(WRITTEN)
    for path, value in changes.items():
        *parents, key = path.split("__")
        place = written
        for parent in parents:
            place = place[parent]
        place[key] = value
    return written


def rules_with(**changes):
    return PitRules.model_validate(written_with(**changes))


RULES = rules_with()


def grid(text):
    return tuple(tuple(LETTERS[letter] for letter in row) for row in text.split("/"))


PAYS_0 = grid("clclc/h7h7h/clclc")
PAYS_10 = grid("ccclc/h7h7h/lclcl")
PAYS_25 = grid("ccccl/h7h7h/lclcl")
PAYS_300 = grid("77777/hlhlh/lclcl")


def start(rules=RULES, seed="test", adaptation=Adaptation.OFF, agent=None, **state):
    machine = PitMachine(rules, new_run(rules, seed, adaptation), agent)
    for name, value in state.items():
        setattr(machine.state, name, value)
    return machine


def spin(machine, shown=PAYS_10):
    """Pull with the reels rigged to show one grid."""
    with patch.object(Reels, "draw", return_value=shown):
        return machine.apply(Pull())


def buy(machine, item):
    machine.state.offers[0] = Offer(item)
    return machine.apply(Buy(0))


def naive_groups(written, shown, upgrades=(0, 0, 0)):
    """(line, symbol, pay) for each win, straight from the rules as they are written."""

    def pay(symbol, length, multiplier):
        listed = written["symbols"][symbol]["pays"][length - 3]
        exact = listed * Fraction(str(multiplier)) * (1 + Fraction(str(upgrades[length - 3])))
        return floor(exact + Fraction(1, 2))

    wins = []
    for line_id, line in written["lines"].items():
        along = [shown[row][column] for column, row in enumerate(line["rows"])]
        runs = [
            (pay(along[first], length, line["multiplier"]), along[first])
            for first in (0, 1, 2)
            for length in (3, 4, 5)
            if along[first : first + length] == [along[first]] * length
        ]
        if runs:
            best, symbol = max(runs)
            wins.append((line_id, symbol, best))
    for column in zip(*shown, strict=True):
        if len(set(column)) == 1:
            wins.append(("column", column[0], pay(column[0], 3, 1)))
    return wins


def naive_pay(written, shown, upgrades=(0, 0, 0)):
    return sum(pay for _, _, pay in naive_groups(written, shown, upgrades))


@st.composite
def modded(draw, symbols=(2, 8), lines=(0, 20)):
    """Written rules with any symbols and lines. Pays need not rise with the length."""
    ids = [*LETTERS.values(), "bell", "bar", "plum", "star"][: draw(st.integers(*symbols))]
    symbol = st.fixed_dictionaries(
        {
            "name": st.just("Symbol"),
            "weight": st.integers(1, 40),
            "pays": st.lists(st.integers(1, 300), min_size=3, max_size=3),
        }
    )
    line = st.fixed_dictionaries(
        {
            "name": st.just("Line"),
            "rows": st.lists(st.integers(0, 2), min_size=5, max_size=5),
            "multiplier": st.sampled_from([0.5, 1, 1.25, 1.3333, 3]),
        }
    )
    items = {
        item_id: item
        for item_id, item in WRITTEN["store"]["items"].items()
        if item["effects"][0].get("symbol", "cherry") in ids
    }
    return written_with(
        symbols={symbol_id: draw(symbol) for symbol_id in ids},
        lines={f"line_{at}": draw(line) for at in range(draw(st.integers(*lines)))},
        store__items=items,
    )
