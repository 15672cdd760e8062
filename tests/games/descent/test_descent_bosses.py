"""Each boss's move and its answer, and the Collector's finale. The floor's debt is 300."""

import pytest

from cloverpit.core.descent import floors
from cloverpit.core.descent.actions import Bribe, Collect, Descend, Hold, Nudge, PayDebt, Roll
from cloverpit.core.descent.events import Escaped, MoveAnswered, MoveMade
from tests.games.descent.support import (
    BITE,
    CHERRY_ROW,
    HORSESHOE_FOUR,
    LOOSE,
    LOSS,
    RULES,
    SEVEN_COLUMN,
    TWO_COLUMNS,
    land,
    meet,
    of_kind,
    pay_of,
    play,
    refusal,
    rules_with,
    spelt,
    start,
    stop,
    times,
    use,
)

ALL_CHERRIES = "CCCCC/CCCCC/CCCCC"
STRIPS = ["777CLHCLHCLH", "CLHCLHCLHCLH"]
TRIAL = rules_with(charms={"twice": times(2), "thrice": times(3)})
DOWN = Nudge(4, 1)


def facing(boss, **fields):
    """Sevens, columns and the second charm have paid most."""
    paid = {
        "symbol_income": {"seven": 900},
        "line_income": {"column": 900},
        "income": {"thrice": 9},
    }
    keys = {"rules": TRIAL, "strips": STRIPS, "money": 200, **paid, **fields}
    return meet(start("twice", "thrice", **keys), boss)


def suffer(boss, window=LOSS):
    machine = facing(boss)
    for _ in range(RULES.bosses[boss].every - 1):
        assert not of_kind(play(machine, window), MoveMade)
    machine.state.money, machine.state.spins_left = 200, 10
    assert of_kind(play(machine, window), MoveMade)
    return machine


def change(boss, at=0):
    """As the rules list it, with shares as fractions."""
    return RULES.bosses[boss].moves[0].does[at].model_dump(mode="json")


def ended(machine, window, *tricks):
    drums = stop(machine, window).state.drums
    for trick in tricks:
        machine.apply(trick)
    machine.state.drums = drums
    return machine.apply(Collect())


# What its move comes to, and a spin that stops it.
BOSSES = {
    "welder": (lambda run: run.jammed == {0} and run.state.charges == 6, (LOSS, DOWN, DOWN, DOWN)),
    "gravedigger": (
        lambda run: spelt(run)[0].count("X") == 2 == 3 - spelt(run)[0].count("7"),
        (BITE,),
    ),
    "kidnapper": (lambda run: pay_of(run, CHERRY_ROW) == 20, (TWO_COLUMNS,)),
    "bailiff": (lambda run: run.state.money == 260 * (1 + change("bailiff")["share"]), (LOSS,)),
    "censor": (lambda run: pay_of(run, SEVEN_COLUMN) == 0, (ALL_CHERRIES,)),
    "assessor": (
        lambda run: pay_of(run, SEVEN_COLUMN) == 6 * int(30 * change("assessor")["factor"] + 0.5),
        (LOSS, Roll(0), Roll(0)),
    ),
    "clockmaker": (
        lambda run: run.state.spins_left == 9 + change("clockmaker")["amount"],
        (ALL_CHERRIES,),
    ),
    "leech": (
        lambda run: (run.state.charges, run.debt) == (5, 300 + 300 * change("leech", 1)["share"]),
        (LOSS, Hold((0,))),
    ),
    "card_sharp": (lambda run: "777" not in 2 * spelt(run)[0] and run.debt > 300, (TWO_COLUMNS,)),
    "rat_king": (lambda run: spelt(run)[0] == "7CLHCLHCLH", (ALL_CHERRIES,)),
    "lamplighter": (lambda run: pay_of(run, CHERRY_ROW) == 21, (HORSESHOE_FOUR,)),
    "usurer": (lambda run: run.debt == 300 + 300 * change("usurer")["share"], (CHERRY_ROW,)),
}
FINALE = [phase.boss for phase in RULES.finale.phases]


@pytest.mark.parametrize("boss", sorted(RULES.bosses.keys() - {*FINALE}))
def test_a_boss_makes_the_move_that_it_showed_unless_a_spin_answers_it(boss):
    has_happened, answer = BOSSES[boss]
    window = CHERRY_ROW if boss == "bailiff" else LOSS
    assert has_happened(suffer(boss, window))
    machine = facing(boss)
    assert of_kind(ended(machine, *answer), MoveAnswered)
    later = [play(machine, window) for _ in range(RULES.bosses[boss].every - 1)]
    assert not any(of_kind(events, MoveMade) for events in later)
    assert machine.coming_move


def test_a_bribe_calls_off_one_move_and_some_bosses_take_none():
    machine = facing("welder")
    machine.apply(Bribe())
    assert (machine.state.money, machine.coming_move) == (140, None)
    assert refusal(machine, Bribe()) == "No boss threatens you."
    assert refusal(facing("welder", money=10), Bribe()) == "You need 50 more."
    assert refusal(facing("usurer"), Bribe()) == "This one takes no bribes."


def test_a_welded_reel_stays_where_it_is_until_the_debt_is_paid():
    machine = suffer("welder")
    stops = {machine.reels().spin("weld", "reels", at).stops[0] for at in range(40)}
    assert stops == {machine.state.drums.stops[0]}
    assert not land(machine).jammed


def test_a_move_whose_face_has_been_cut_away_does_not_fail():
    machine = facing("gravedigger", strips=["CLHCLHCLH777", STRIPS[1]])
    use(machine, "acid_bottle", (0, 11))
    for _ in range(3):
        play(machine, LOSS)
    assert spelt(machine)[0] == "CLHCLHCLH"


def test_bosses_hold_even_floors_are_announced_and_do_not_repeat():
    seen = set()
    for seed in range(30):
        machine, met = start(seed=str(seed)), []
        for _ in range(7):
            announced = machine.state.next_boss
            land(machine).apply(Descend())
            assert machine.state.boss == announced
            met.append(announced)
        assert (met[1::2], met[-1], len({*met[::2]})) == ([None] * 3, FINALE[0], 4)
        seen.update(met[:-1:2])
    assert seen == BOSSES.keys()


def test_a_boss_that_needs_strips_never_meets_loose_reels():
    met = {start(seed=str(seed), setup=LOOSE).state.next_boss for seed in range(150)}
    assert BOSSES.keys() - met == {"welder", "gravedigger", "card_sharp"}


def finale(**fields):
    phases = [
        {"boss": boss, "share": share, "spins": spins}
        for boss, share, spins in zip(FINALE, (0.25, 0.5, 1), (0, 2, 3), strict=True)
    ]
    rules = rules_with(finale={"spin_cap": 0.5, "phases": phases}, charms={"huge": times(1000)})
    machine = start("huge", rules=rules, floor=7, floors_cleared=7, spins_left=0, **fields)
    floors.arrive(machine, 8)
    return machine


def test_the_finale_is_three_debts_each_won_on_its_own_spins():
    machine, seen = finale(money=0), []
    for _ in range(3):
        seen.append(
            (machine.state.boss, machine.debt, machine.state.money, machine.state.spins_left)
        )
        machine.state.intent = None
        play(machine, ALL_CHERRIES)
        assert refusal(machine, PayDebt())  # one spin brings half of it at most
        play(machine, ALL_CHERRIES)
        machine.state.money += 777
        events = machine.apply(PayDebt())
    assert seen == [
        (FINALE[0], 9600, 0, 12),
        (FINALE[1], 19_200, 0, 12),
        (FINALE[2], 38_400, 0, 13),
    ]
    assert of_kind(events, Escaped)


@pytest.mark.parametrize(
    ("fields", "move"),
    [
        ({"line_income": {"column": 9}}, "Strike Out"),
        ({"symbol_income": {"seven": 9}}, "Mark Down"),
        ({"feats": {"nudges": 30}, "spins_played": 20}, "Handling Fee"),
    ],
)
def test_the_collector_opens_against_what_the_build_leans_on(fields, move):
    assert finale(**fields).coming_move.name == move


def test_only_a_high_stake_has_the_true_ending():
    assert [finale(stake=stake).has_true_ending for stake in (1, 5, 6, 8)] == [
        False,
        False,
        True,
        True,
    ]
