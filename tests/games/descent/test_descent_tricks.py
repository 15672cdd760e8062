from collections import Counter
from copy import deepcopy
from statistics import fmean

import pytest

from cloverpit.core.descent import previews
from cloverpit.core.descent.actions import Buy, Collect, Hold, Nudge, Pull, Roll
from cloverpit.core.descent.events import Bitten, Counted, Rolled
from cloverpit.core.descent.state import Phase
from cloverpit.core.machine import RefusedError
from cloverpit.text.messages import render
from tests.games.descent.support import (
    BITE,
    LOOSE,
    LOSS,
    of_kind,
    offer,
    play,
    shown,
    start,
    stop,
    stop_at,
)

NEAR_MISS = "CCH7L/H7LLH/L7H7C"


def test_a_nudge_brings_in_the_symbol_that_was_seen_and_carries_marks():
    machine = stop(start(), NEAR_MISS, marks="..g..", above="XXCXX")
    assert [face.symbol for face in machine.state.drums.reel(2)] == [
        *("cherry", "horseshoe", "clover", "horseshoe", "skull")
    ]
    machine.apply(Nudge(2, 1))
    assert shown(machine) == "CCC7L/H7HLH/L7L7C"
    assert machine.state.drums.mark_grid[1][2] == "gilded"
    assert machine.state.charges == 7


def test_nudges_follow_the_strip_all_the_way_round():
    machine = stop_at(start(strips=["CLH7WXCC"]), 7, 0, 0, 0, 0)
    columns = []
    for _ in range(3):
        machine.apply(Nudge(0, -1))
        columns.append(shown(machine)[::6])
    assert columns == ["CLH", "LH7", "H7W"]


def test_a_roll_leaves_the_strips_as_they_are():
    machine = stop_at(start(strips=["CLH7WXCC"]), 0, 1, 2, 3, 4)
    before = machine.state.strips
    machine.apply(Roll(0))
    assert shown(machine)[:5] != "CLH7W"
    assert machine.state.strips == before


def test_a_nudge_back_restores_the_reel():
    machine = start()
    machine.apply(Pull())
    before = machine.state.drums
    machine.apply(Nudge(4, -1))
    machine.apply(Nudge(4, 1))
    assert machine.state.drums == before


def test_a_nudge_pays_what_its_preview_showed():
    for seed in range(20):
        machine = start("white_glove", "sealed_jar", "chisel", "voodoo_doll", seed=str(seed))
        machine.apply(Pull())
        shown = previews.nudge(machine, seed % 5, 1)
        machine.apply(Nudge(seed % 5, 1))
        machine.apply(Collect())
        assert machine.state.last_pay == shown


def test_a_roll_shifts_by_one_to_four_evenly_and_pays_as_previewed():
    shifts = Counter()
    for seed in range(400):
        machine = stop(start("rolling_pin", seed=str(seed)), "7CLHC/C7HLH/7LHCL")
        promised = previews.roll(machine, 1)
        (rolled,) = of_kind(machine.apply(Roll(1)), Rolled)
        row = "C7HLH"[-rolled.shift :] + "C7HLH"[: -rolled.shift]
        assert shown(machine) == f"7CLHC/{row}/7LHCL"
        assert machine.standing() == promised[rolled.shift - 1]
        shifts[rolled.shift] += 1
    assert sorted(shifts) == [1, 2, 3, 4]
    assert all(70 <= count <= 130 for count in shifts.values())


@pytest.mark.parametrize("keys", [{"setup": LOOSE}, {"strips": ["CLH7CLH7CLHX"]}])
def test_a_hold_keeps_its_reels_and_pays_about_what_its_preview_showed(keys):
    window, pays = "77CCL/77LHC/HL7LH", []
    for seed in range(600):
        machine = stop(start(seed=str(seed), **keys), window)
        machine.apply(Hold((0, 1, 3, 4)))
        assert [row[:2] + row[3:] for row in shown(machine).split("/")] == ["77CL", "77HC", "HLLH"]
        pays.append(machine.standing().total)
    promised = fmean(previews.hold(stop(start(**keys), window), (0, 1, 3, 4)))
    assert fmean(pays) == pytest.approx(promised, rel=0.25)


def test_previews_tell_nothing_of_the_seed():
    one, other = (stop(start(seed=seed, strips=["CLH7CLH7"]), NEAR_MISS) for seed in "ab")
    assert list(previews.hold(one, (0, 1))) == list(previews.hold(other, (0, 1)))
    assert previews.roll(one, 0) == previews.roll(other, 0)


def test_with_no_charge_the_pay_counts_at_once():
    machine = start(charges=0)
    assert of_kind(machine.apply(Pull()), Counted)
    assert machine.state.phase is Phase.READY


def test_the_pay_counts_after_the_last_trick_that_a_spin_allows():
    machine = stop(start(), LOSS)
    assert [bool(of_kind(machine.apply(Roll(0)), Counted)) for _ in range(4)] == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("action", "fields", "reason"),
    [
        (Nudge(0, 1), {"charges": 0}, "A nudge takes 1 charge, and you have 0."),
        (Hold(()), {"charges": 1}, "A hold takes 2 charges, and you have 1."),
        (Nudge(5, 1), {}, "one of the five reels"),
        (Nudge(0, 2), {}, "by one step"),
        (Roll(3), {}, "no such row"),
        (Hold((0, 9)), {}, "no such reel"),
        (Hold((0, 1, 2, 3, 4)), {}, "Leave a reel free"),
        (Nudge(1, 1), {"house_rule": "jammed_reels"}, "jammed"),
        (Hold((0, 3, 4)), {"house_rule": "jammed_reels"}, "Leave a reel free"),
        (Pull(), {}, "Collect the pay first."),
        (Buy(0), {}, "Collect the pay first."),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(action, fields, reason):
    machine = stop(start(**fields), LOSS)
    before = deepcopy(machine.state)
    assert reason in render(machine.check(action).reason)
    with pytest.raises(RefusedError):
        machine.apply(action)
    assert machine.state == before


def test_three_skulls_add_to_the_debt_unless_one_is_nudged_away():
    machine = start()
    assert of_kind(play(machine, BITE), Bitten) == [Bitten(18, 318)]  # 6% of 300
    stop(machine, BITE, below="CCCCC")
    assert (machine.standing().bite, previews.nudge(machine, 0, -1).bite) == (18, 0)


def test_tricks_and_purchases_leave_the_next_spin_as_it_would_have_been():
    busy, idle = offer(start(money=1000), "crown"), start()
    for machine, actions in ((busy, [Buy(0), Pull(), Roll(0), Hold((1,))]), (idle, [Pull()])):
        for action in [*actions, Collect(), Pull()]:
            machine.apply(action)
    assert busy.state.drums == idle.state.drums
