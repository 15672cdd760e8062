"""Strips, and each tool against its card."""

import math
from collections import Counter

import pytest

from cloverpit.core.descent.actions import Buy, Collect, DropTool, PlayCharm, Pull, UseTool
from cloverpit.core.descent.changes.edits import Edit
from cloverpit.core.descent.changes.hexes import Hex
from cloverpit.core.descent.events import GameOver
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.state import Phase
from cloverpit.core.machine import RefusedError
from cloverpit.games.descent.bots import editor
from cloverpit.games.descent.bots.prospects import Prospects
from cloverpit.mods.config import built_in_rules
from tests.games.descent.support import (
    CHERRY_ROW,
    LOOSE,
    LOSS,
    RULES,
    land,
    meet,
    of_kind,
    offer,
    pay_of,
    play,
    refusal,
    shown,
    spelt,
    start,
    stop,
    stop_at,
    use,
)

FIRST, OTHERS = "CLH7CLH7XC", "7777LLLLH"


def test_a_deal_gives_each_symbol_its_share_of_sixty_faces_and_no_stack():
    for seed in range(20):
        strips = spelt(start(seed=str(seed)))
        assert [*map(len, strips)] == [12] * 5
        shares = {"C": 18, "L": 15, "H": 12, "7": 9, "W": 1.5, "X": 4.5}
        assert Counter("".join(strips)) == pytest.approx(shares, abs=0.5)
        assert not any(3 * letter in 2 * strip for strip in strips for letter in shares)


def test_a_spin_shows_three_neighbours_of_each_strip_and_every_stop_comes_alike():
    machine, tops = start(strips=["CLH7WXCgLg"]), Counter()
    for at in range(800):
        machine.state.drums = machine.reels().spin("stops", "reels", at)
        columns = [shown(machine)[reel::6] for reel in range(5)]
        assert all(column in "CLH7WXCL" * 2 for column in columns)
        tops.update(columns)
    assert list(tops.values()) == pytest.approx([500] * 8, abs=70)


# Where it is used, and the first two strips afterwards.
EDITS = {
    "snips": ([(0, 0), (0, 8)], "LH7CLH7C", OTHERS),
    "tracing_paper": ([(0, 8), (1, 0)], FIRST, "X777LLLLH"),
    "tweezers": ([(0, 0), (1, 8)], "HLH7CLH7XC", "7777LLLLC"),
    "pliers": ([(0, 8), (1, 3)], "CLH7CLH7C", "7777XLLLLH"),
    "file": ([(0, 0), (0, 2)], "LL77CLH7XC", OTHERS),
    "splicer": ([(0, 2)], "CLHHH7CLH7XC", OTHERS),
    "gilding_brush": ([(0, 0), (1, 0)], "CgLH7CLH7XC", "7g777LLLLH"),
    "soldering_iron": ([(0, 1)], "CLeH7CLH7XC", OTHERS),
    "seven_stamp": ([(0, 8), (0, 9)], "CLH7CLH777", OTHERS),
    "ink_roller": ([(0, 9)], "CLH7CLH7CC", OTHERS),
    "clamp": ([(0, 4)], "LH7CCCLH7X", OTHERS),
    "acid_bottle": ([(0, 1)], "CH7CH7XC", OTHERS),
    "hammer": ([(0, 3)], "CLH7cCLH7XC", OTHERS),
    "crucible": ([(0, 0)], "LLH7LLH7XL", OTHERS),
    "comb": ([(0, 0)], "CCCLLHH77X", OTHERS),
    "wild_rivet": ([(0, 0)], "CWLH7CLH7XC", OTHERS),
    "wild_stamp": ([(0, 8), (1, 8)], "CLH7CLH7WC", "7777LLLLW"),
    "pantograph": ([(1, 0), (0, 0)], OTHERS, OTHERS),
}


@pytest.mark.parametrize("tool", EDITS)
def test_an_edit_changes_the_strips_as_its_card_says_and_is_used_up(tool):
    places, *expected = EDITS[tool]
    machine = start(strips=[FIRST, OTHERS])
    use(machine, tool, *places)
    assert spelt(machine) == [*expected, *[OTHERS] * 3]
    assert (machine.state.pocket, machine.state.feats["edits"]) == ([], 1)


def after(tool, machine, *places):
    use(machine, tool, *places)
    return machine


def magnet():
    machine = after("magnet", stop_at(start(strips=[FIRST]), 0, 0, 0, 0, 0), (1, 8))
    return shown(machine), spelt(machine)[1]


def firecracker():
    machine = after("firecracker", start())
    return [pay_of(machine, CHERRY_ROW) for _ in range(2)]


OTHER_TOOLS = {
    "chalk": (lambda: shown(after("chalk", stop(start(), LOSS), (4, 2))), "CLH7C/H7CLH/L7H7W"),
    "magnet": (magnet, ("C7CCC/LXLLL/HCHHH", FIRST)),
    "oil_can": (lambda: after("oil_can", start()).state.charges, 14),
    "winding_key": (lambda: after("winding_key", start()).state.spins_left, 16),
    "eraser": (lambda: after("eraser", start()).debt, 225),
    "salt_shaker": (lambda: after("salt_shaker", meet(start(), "welder")).coming_move, None),
    "firecracker": (firecracker, [40, 10]),
}


@pytest.mark.parametrize("tool", sorted(RULES.tools.keys() - EDITS.keys()))
def test_a_tool_that_is_no_edit_does_what_its_card_says(tool):
    read, expected = OTHER_TOOLS[tool]
    assert read() == expected


@pytest.mark.parametrize(
    ("keys", "tool", "places", "reason"),
    [
        ({"strips": [OTHERS]}, "snips", [(0, 0), (0, 1)], "A strip needs at least 8 faces."),
        (
            {"strips": ["CLH" * 5 + "77", FIRST]},
            "splicer",
            [(0, 0)],
            "A strip holds 18 faces at most.",
        ),
        ({"strips": ["WLH7CLH7", FIRST]}, "wild_rivet", [(0, 3)], "A strip takes 1 Wild at most."),
        ({}, "tweezers", [], "Pick what to use it on."),
        ({}, "tweezers", [(0, 0), (0, 0)], "Pick different ones."),
        ({}, "hammer", [(0, 12)], "There is no such face."),
        ({}, "hammer", [(5, 0)], "There is no such reel."),
        ({"strips": [OTHERS]}, "tweezers", [(0, 0), (1, 1)], "That would change nothing."),
        ({"strips": ["77777777"]}, "file", [], "No face on your strips suits it."),
        (
            {"setup": LOOSE},
            "hammer",
            [(0, 0)],
            "This machine's reels are loose, and have no strips.",
        ),
        ({}, "chalk", [(0, 0)], "It works only on stopped reels, before the pay is collected."),
        ({}, "salt_shaker", [], "No boss threatens you."),
        ({"spins_left": 29}, "winding_key", [], "A floor allows 30 spins at most."),
    ],
)
def test_a_tool_that_cannot_be_used_says_why_and_changes_nothing(keys, tool, places, reason):
    machine = start(pocket=[tool], **keys)
    action, before = UseTool(0, tuple(map(Place._make, places))), machine.state.copy()
    assert refusal(machine, action) == reason
    with pytest.raises(RefusedError):
        machine.apply(action)
    assert machine.state == before


def test_strips_cannot_be_edited_under_a_stopped_spin():
    machine = stop(start(pocket=["hammer"]), LOSS)
    assert refusal(machine, UseTool(0, (Place(0, 0),))) == "Collect the pay first."


def test_a_full_pocket_refuses_a_tool_until_one_is_dropped():
    machine = offer(start(pocket=["snips", "file", "chalk"]), "tweezers")
    assert refusal(machine, Buy(0)) == "Your pocket is full. Use a tool first, or drop one."
    machine.apply(DropTool(1))
    machine.apply(Buy(0))
    assert machine.state.pocket == ["snips", "chalk", "tweezers"]


def test_with_no_charge_a_spin_still_waits_for_a_tool_that_could_change_it():
    machine = start(charges=0, pocket=["chalk"])
    machine.apply(Pull())
    assert machine.state.phase is Phase.TRICKS
    machine.apply(Collect())


def test_a_tool_that_could_save_the_floor_keeps_the_run_alive():
    machine = start(money=250, spins_left=1, pocket=["eraser"])
    assert not of_kind(play(machine, LOSS), GameOver)
    machine.apply(UseTool(0))
    assert (machine.debt, machine.state.phase) == (225, Phase.DUE)


def test_a_charms_uses_are_spent_until_the_next_floor_whose_landing_included():
    machine, action = (
        start("grafting_knife", strips=[FIRST]),
        PlayCharm(0, (Place(0, 0), Place(1, 1))),
    )
    machine.apply(action)
    assert refusal(land(machine), action) == "It is used up until the next floor."


def test_a_bot_plans_no_wild_that_only_a_charm_held_hostage_would_allow():
    prospects, strips = Prospects("wilds"), ["WCLHCLH7"]
    free = start("joker", strips=strips)
    (stamp,) = free.rules.charms["joker"].play.does
    assert prospects.editor(free).best(stamp).places
    bound = start("joker", strips=strips, hexes=(Hex("kidnapper", "hostage", "joker"),))
    assert prospects.editor(bound).best(stamp).places == ()


def test_a_bots_edits_do_not_hang_on_the_last_digit_of_a_power(monkeypatch):
    def plans():
        runs = [start(seed=str(seed), rules=built_in_rules("descent")) for seed in range(6)]
        edits = [tool.does[0] for tool in runs[0].rules.tools.values()]
        edits = [edit for edit in edits if isinstance(edit, Edit) and edit.picks]
        return [Prospects("ties").editor(run).best(edit).places for run in runs for edit in edits]

    before = plans()
    monkeypatch.setattr(editor, "_DAMPING", math.nextafter(editor._DAMPING, 1))
    assert plans() == before
