"""The board, powers, twists, toll and Repeat. Figures are worked out from config/bricks.yaml."""

from copy import deepcopy

import pytest
from pydantic import TypeAdapter

from cloverpit.core.bricks.actions import Arm, Choose, Collect, Nudge, SetRepeat, Stop
from cloverpit.core.bricks.board import Poster, next_board
from cloverpit.core.bricks.events import GameOver, Lent, TollPaid
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.nudging import best_nudges
from cloverpit.core.bricks.rules import FIGURES
from cloverpit.core.bricks.spin import Spin, timing
from cloverpit.core.bricks.state import BricksState, check_state
from cloverpit.games.bricks.bots import make_bot
from cloverpit.games.bricks.view.wording import next_step
from cloverpit.text.messages import render
from tests.games.bricks.support import RULES, changed, fresh, stopped

BOARD = [Poster("ninja", 10, 3), Poster("wizard", 4, 1), Poster("cowboy", 2, 2)]
NINJA, MIX = ["ninja"] * 3, ("ninja", "robot", "knight")
LEVEL = 150


def ready(power=None, rules=RULES, **state):
    machine = fresh(rules, board=list(BOARD), **state)
    if power:
        machine.state.powers.append(power)
        machine.apply(Arm(power))
    return machine


def collect(machine, *figures, modifier=None):
    return stopped(*figures, modifier=modifier, machine=machine).apply(Collect())


@pytest.mark.parametrize(
    ("modifier", "power", "figures", "coins", "bounty"),
    [
        (None, None, "ninja ninja ninja", 7, 40),
        (None, None, "robot robot robot", 9, 0),
        ("fast", None, "ninja ninja ninja", 11, 60),
        ("golden", None, "ninja robot ninja", 7, 30),
        ("three_rows", None, "wizard wizard wizard", 11 + 12, 16),
        (None, "pirate", "ninja ninja ninja", 7, 80),
        (None, "knight", "ninja ninja ninja", 14, 80),
        ("fast", "robot", "ninja ninja ninja", 18, 100),
    ],
)
def test_a_bounty_is_score_and_never_coins(modifier, power, figures, coins, bounty):
    machine = stopped(*figures.split(), modifier=modifier, machine=ready(power))
    before = machine.state.money
    machine.apply(Collect())
    assert (machine.state.money - before, machine.state.score) == (coins, coins + bounty)


@pytest.mark.parametrize(("power", "money", "won"), [(None, 19, (5, 30)), ("ninja", 20, (7, 40))])
def test_a_nudge_takes_its_share_of_the_bounty_unless_it_is_free(power, money, won):
    machine = stopped("astronaut", "ninja", "ninja", machine=ready(power))
    assert best_nudges(machine).nudges == (Nudge(0, "right"),)
    assert f"wins {won[0]} + bounty {won[1]} " in next_step(machine, best_nudges(machine)).detail
    machine.apply(Nudge(0, "right"))
    assert (machine.state.money, (machine.pay, machine.bounty)) == (money, won)


def test_a_caught_or_escaped_hero_leaves_the_board_and_the_rest_ripen():
    machine = ready()
    collect(machine, *NINJA)
    assert machine.state.board[2] == Poster("cowboy", 3, 1)
    assert not {"ninja", "wizard"} & {*machine.state.wanted}
    assert machine.state.tally.bounties == 1


def test_the_lasso_keeps_a_poster_up():
    machine = ready("cowboy")
    collect(machine, *NINJA)
    assert (machine.state.board[0], machine.state.score) == (Poster("ninja", 11, 2), 7 + 60)


@pytest.mark.parametrize("heroes", [FIGURES, FIGURES[:3]])
def test_every_hero_comes_up_and_never_on_two_posters(heroes):
    wanted, board, seen = changed(RULES, wanted={"heroes": heroes}).wanted, [], set()
    for spin in range(100):
        board = next_board(wanted, "seed", spin, board)
        assert len({poster.hero for poster in board}) == 3
        seen |= {poster.hero for poster in board}
    assert seen == {*heroes}


def test_a_whole_hero_lends_one_power_which_one_spin_uses_up():
    machine = ready()
    assert "Build that hero" in render(machine.check(Arm("ninja")).reason)
    assert Lent("ninja") in collect(machine, *NINJA)
    collect(machine, *NINJA)
    collect(machine, "robot", "robot", "ninja", modifier="golden")
    assert machine.state.powers == ["ninja"]
    machine.apply(Arm("ninja"))
    assert "before the pull" in render(stopped(*NINJA, machine=machine).check(Arm(None)).reason)
    machine.apply(Collect())
    assert (machine.state.powers, machine.state.power) == ([], None)


def test_a_power_and_a_modifier_multiply_their_speeds():
    assert stopped(modifier="fast", machine=ready("karate")).spin.speeds == [24_000] * 3


def test_the_joust_allows_no_nudge():
    assert stopped(*MIX, machine=ready("knight")).check(Nudge(0, "left"))


@pytest.mark.parametrize(
    ("level", "power", "twisted"),
    [
        (0, None, ([], [], [0, 1, 2])),
        (2, None, ([1], [], [0, 1, 2])),
        (7, None, ([], [1], [1, 0, 2])),
        (7, "wizard", ([], [], [0, 1, 2])),
        (16 + 2, None, ([1], [], [0, 1, 2])),
    ],
)
def test_each_level_has_its_twist_unless_it_is_dispelled(level, power, twisted):
    spin = stopped(machine=ready(power, score=level * LEVEL)).spin
    assert (spin.reversed, spin.shuttered, spin.order) == twisted


def test_a_twist_can_change_with_each_spin_but_not_during_one():
    cycle = [{"shutter": ["legs"]}, {}]
    machine = stopped(
        *MIX, machine=ready(rules=changed(RULES, twists={"each": "spin", "cycle": cycle}))
    )
    assert (machine.spin.shuttered, machine.twist.shutter) == ([2], ("legs",))
    machine.apply(Collect())
    assert machine.twist.shutter == ()


def test_a_changed_order_stops_the_legs_first():
    machine = stopped(machine=ready(score=3 * LEVEL))
    assert [machine.apply(Stop(tick))[0].reel for tick in (500, 600, 700)] == [2, 1, 0]


def test_a_reversed_reel_runs_back_along_its_strip_and_late_is_still_late():
    spin = Spin([40_000] * 3, [0] * 3, [2030], reversed=[0])  # a part every 250 ms
    assert [spin.nearest(0, tick) for tick in (0, 250, 500)] == [0, 7, 6]
    assert spin.arrival(0, 5, 100) == 750
    assert timing(RULES, spin, 0)[:3] == ("astronaut", 30, True)


def test_speed_grows_slowly_above_ten_parts_a_second():
    assert RULES.speed.at(7 * LEVEL) / 10_000 == pytest.approx(3 * 1.2**7, abs=0.01)
    assert RULES.speed.at(17 * LEVEL) / 10_000 == pytest.approx(3 * 1.2**7 * 1.04**10, abs=0.01)


@pytest.mark.parametrize(
    ("played", "power", "due"),
    [(4, None, 0), (5, None, 4), (6, None, 0), (17, None, 18), (17, "astronaut", 9)],
)
def test_a_toll_follows_every_sixth_spin(played, power, due):
    machine = ready(power, spins_played=played)
    assert (TollPaid(due) in collect(machine, *MIX)) == bool(due)
    assert machine.state.money == 20 - due


def test_the_win_counts_toward_the_toll_and_a_toll_of_the_last_coin_ends_the_run():
    saved, lost = ready(spins_played=17, money=16), ready(spins_played=17, money=15)
    collect(saved, *NINJA)
    assert (saved.state.money, saved.state.bet, saved.state.tally.tolls_paid) == (1, 1, 1)
    assert collect(lost, *NINJA)[-1] == GameOver(47)
    assert lost.state.tally.tolls_paid == 0


def test_repeat_buys_the_modifier_again_while_it_and_the_bet_can_be_paid_for():
    machine, seen = ready(money=23), []
    machine.apply(SetRepeat(True))
    machine.apply(Choose("slow"))
    for _ in range(2):
        collect(machine, *MIX)
        seen.append((machine.state.modifier, machine.state.money))
    assert seen == [("slow", 11), (None, 7)]


def test_what_is_sold_out_is_refused():
    machine = ready(rules=changed(RULES, sold_out=["fast"]))
    assert render(machine.check(Choose("fast")).reason) == "That is sold out."


def test_a_whole_run_survives_a_save_at_every_step():
    machine, bot, codec = fresh(RULES), make_bot("planner", "hand"), TypeAdapter(BricksState)
    while not machine.state.is_over:
        twin = BricksMachine(RULES, codec.validate_json(codec.dump_json(machine.state)))
        check_state(RULES, twin.state)
        before, action = deepcopy(machine.state), bot.choose(machine)
        assert machine.state == before
        assert (machine.apply(action), machine.state) == (twin.apply(action), twin.state)
    assert machine.state.tally.powers_used and machine.state.tally.tolls_paid


@pytest.mark.parametrize(
    "damage",
    [
        {"board": BOARD[:2]},
        {"board": [BOARD[0]] * 3},
        {"board": [*BOARD[:2], Poster("dragon", 1, 1)]},
        {"powers": ["dragon"]},
        {"power": "ninja"},
    ],
)
def test_a_damaged_state_is_noticed(damage):
    with pytest.raises(ValueError, match="cannot have come from the rules"):
        check_state(RULES, fresh(RULES, **damage).state)


@pytest.mark.parametrize(
    ("stops", "figure", "hit"),
    [
        ([1100], "robot", False),  # on the knight's edge, 150 ms short of the wanted robot
        ([1020], "knight", True),  # too well centred to have been meant for the robot
        ([1100, 2750], "robot", True),  # and the head is one nudge from it
        ([2000, 2900], "knight", True),  # the head is too far off for the robot to matter
    ],
)
def test_timing_is_told_against_a_wanted_hero_that_is_in_reach(stops, figure, hit):
    told = timing(RULES, Spin([40_000] * 3, [0] * 3, stops), len(stops) - 1, ["robot"])
    assert (told.figure, told.hit) == (figure, hit)
