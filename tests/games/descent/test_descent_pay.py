"""What a window pays, and in what order."""

from itertools import product

import pytest

from cloverpit.core.descent.sums import MAX_PAY
from cloverpit.core.descent.text import step_text
from cloverpit.core.paylines import PayTable
from cloverpit.games.descent.screens.sums import sum_lines
from cloverpit.text.messages import render
from cloverpit.text.numbers import money_text
from tests.games.descent import support
from tests.games.descent.support import RULES, charm, pay_of, play, rules_with, start, stop, times


@pytest.mark.parametrize(
    ("window", "pay"),
    [
        (support.LOSS, 0),
        (support.BITE, 0),
        (support.CHERRY_ROW, 10),
        (support.SEVEN_COLUMN, 30),
        (support.CLOVER_V, 18),
        (support.HORSESHOE_FOUR, 50),
        (support.TWO_COLUMNS, 40),
        ("CCCCC/CCCCC/CCCCC", 3 * 60 + 2 * 72 + 5 * 10),
    ],
)
def test_a_bare_machine_pays_its_table(window, pay):
    assert pay_of(start(), window) == pay


@pytest.mark.parametrize(
    ("row", "run"),
    [
        ("CWC7H", ("cherry", 0, 3)),
        ("CCW77", ("seven", 2, 3)),  # the better paid of two runs as long
        ("CCWW7", ("cherry", 0, 4)),  # the longer, though sevens pay more
        ("XWWWX", ("wild", 1, 3)),
        ("WWWWW", ("wild", 0, 5)),
        ("XWXXX", None),
    ],
)
def test_a_wild_stands_for_any_symbol_that_pays(row, run):
    pay = stop(start(), f"{row}/LHLHL/HLHLH").standing()
    top = [(win.symbol, win.cells[0][1], len(win.cells)) for win in pay.groups if win.line == "top"]
    assert top == ([run] if run else [])


def test_without_wilds_it_pays_as_classic_does():
    lines = {line: RULES.lines[line] for line in RULES.run.lines if line in RULES.lines}
    machine = start(spins_left=10**6)
    classic, scorer = PayTable(RULES.symbols, lines, (0, 0, 0)), machine.scorer()
    for cells in list(product("C7", repeat=15))[::37]:
        drums = stop(machine, "".join(cells)).state.drums
        assert list(scorer.pay(drums).groups) == classic.groups(drums.grid)


def test_a_sum_goes_by_additions_percentages_and_multipliers_whatever_the_shelf_order():
    rules = rules_with(
        charms={
            "times": charm({"kind": "multiply", "factor": 1.5}, name="Times"),
            "half": charm({"kind": "percent", "amount": 0.5}, name="Half"),
            "tenth": charm({"kind": "percent", "amount": 0.1}, name="Tenth"),
            "plus": charm({"kind": "add", "amount": 3}, name="Plus"),
            "twice": charm({"kind": "repeat", "each": {"symbol": "seven"}}, name="Twice"),
        }
    )
    machine = start("times", "half", "tenth", "plus", "twice", rules=rules)
    play(machine, support.TWO_COLUMNS, marks="....g")
    pay = machine.state.last_pay
    assert [(*map(render, step_text(rules, pay, step)), step.total) for step in pay.steps] == [
        ("Column: 3 Seven", "+30", 30),
        ("Twice", "Again", 60),
        ("Column: 3 Cherry", "+10", 70),
        ("Gilded", "+15", 85),
        ("Plus", "+3", 88),
        ("Half", "+50%", 132),
        ("Tenth", "+10%", 141),  # 88 x 1.6 = 140.8
        ("Times", "×1.5", 211),  # 211.2; rounding 141 x 1.5 would give 212
    ]
    assert pay.total == 211
    assert [(line.makes, line.of) for line in sum_lines(pay)] == [
        *((30, None), (60, 30), (10, None), (25, None)),
        *((88, None), (132, 88), (141, 88), (211, None)),
    ]


def test_charms_that_multiply_alike_earn_alike_and_no_more_than_the_pay_above_the_table():
    machine = start("one", "two", rules=rules_with(charms={"one": times(2), "two": times(2)}))
    assert pay_of(machine, support.TWO_COLUMNS) == 160
    assert machine.state.income == {"one": 60, "two": 60}


def test_a_marks_pay_goes_to_the_charms_that_could_have_put_it_by_their_chances():
    def gilder(chance, **only):
        return charm({"kind": "mark", "mark": "gilded", "chance": chance, **only})

    charms = {"often": gilder(0.4), "seldom": gilder(0.1), "sevens": gilder(0.5, symbol="seven")}
    machine = start(*charms, rules=rules_with(charms=charms))
    play(machine, support.TWO_COLUMNS, marks="....g")  # on a cherry, for 15
    assert machine.state.mark_income == {"often": 12, "seldom": 3}


def test_nothing_is_added_to_a_spin_that_wins_nothing():
    rules = rules_with(charms={"plus": charm({"kind": "add", "amount": 3})})
    assert pay_of(start("plus", rules=rules), support.LOSS) == 0


def test_repeats_stop_at_the_cap():
    again = charm({"kind": "repeat", "each": {}, "again": 10})
    rules = rules_with(charms={"one": again, "two": again}, run={"retrigger_cap": 4})
    assert pay_of(start("one", "two", rules=rules), support.CHERRY_ROW) == 50


def test_echoes_that_face_each_other_stop_at_the_cap():
    double = {"kind": "multiply", "factor": 2}
    rules = rules_with(
        charms={side: charm({"kind": "echo", "side": side}, double) for side in ("left", "right")},
        run={"retrigger_cap": 3},
    )
    # Each doubles once for itself, and three times as a copy.
    assert pay_of(start("right", "left", rules=rules), support.CHERRY_ROW) == 10 * 2**8


def test_a_shorter_run_pays_when_upgrades_make_it_worth_more():
    rules = rules_with(charms={"up": charm({"kind": "pay_upgrade", "length": 3, "amount": 3})})
    assert pay_of(start("up", rules=rules), support.HORSESHOE_FOUR) == 80


def test_very_large_pays_are_exact_and_readable():
    big = charm({"kind": "multiply", "factor": 999, "per": {"count": "charges"}})
    rules = rules_with(charms={"big": big, "bigger": big})
    pay = pay_of(start("big", "bigger", rules=rules, charges=10), support.CHERRY_ROW)
    assert pay == 10 * 999**20
    assert money_text(pay) == "9.80e60"


def test_a_pay_has_a_ceiling_so_that_it_can_be_saved():
    effect = {"kind": "multiply", "factor": 1000, "per": {"count": "charges"}}
    rules = rules_with(charms={"huge": charm(*[effect] * 5)})
    assert pay_of(start("huge", rules=rules, charges=30), support.CHERRY_ROW) == MAX_PAY
