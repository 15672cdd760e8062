"""A short form of the checks in tools/balance/bricks.py."""

import statistics
from fractions import Fraction
from functools import cache
from itertools import product
from math import floor

import pytest

from cloverpit.core.bricks.actions import Collect
from cloverpit.core.bricks.description import describe
from cloverpit.core.bricks.nudging import best_nudges
from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.spin import timing
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.bots import make_bot
from cloverpit.games.bricks.bots.habits import OneModifierBot
from cloverpit.games.bricks.bots.planner import PlannerBot
from cloverpit.games.bricks.bots.worth import Prices
from cloverpit.text.messages import render
from tests.games.bricks.support import PLAIN, RULES, changed, fresh, play_spin, stopped
from tools.balance.bricks import BLIND_MS, CHOICES, Runs

STOPS = list(product(range(8), repeat=3))


def searched(name):
    """The best coins back from any stop, by trying every nudge in turn. It shares no code."""

    @cache
    def value(stop):
        total = Fraction(0)
        for column in (-1, 0, 1) if name == "three_rows" else (0,):
            parts = [strip[(at + column) % 8] for strip, at in zip(PLAIN.reels, stop, strict=True)]
            for figure in set(parts):
                if parts.count(figure) >= (2 if name == "golden" else 3):
                    total += Fraction(PLAIN.figures[figure].value, 10_000)
        return total * (Fraction(3, 2) if name == "fast" else 1)

    @cache
    def best(stop, bet, used=0):
        collected = floor(bet * value(stop) * Fraction(4 - used, 4) + Fraction(1, 2))
        moves = product(range(3), (-1, 1)) if used < 3 else ()
        moved = ((*stop[:at], (stop[at] + step) % 8, *stop[at + 1 :]) for at, step in moves)
        return max([collected, *(best(after, bet, used + 1) - 1 for after in moved)])

    return best


@pytest.mark.parametrize("name", CHOICES)
def test_a_blind_player_with_the_best_nudges_gets_back_less_than_they_stake(name):
    best, modifier = searched(name), PLAIN.modifier(name)
    for bet in range(1, PLAIN.bets.top_bet + 1):
        back = Fraction(sum(best(stop, bet) for stop in STOPS), 512)
        assert back < bet + modifier.cost
        assert Outcomes(PLAIN, modifier).blind(bet).back == back


def test_the_chances_of_a_blind_win():
    assert Outcomes(PLAIN, PLAIN.modifier(None)).blind(1).at_once == Fraction(8, 512)
    assert Outcomes(PLAIN, PLAIN.modifier("golden")).blind(1).at_once == 1 - Fraction(7 * 6, 64)


def test_check_warns_of_a_pay_table_that_prints_money():
    assert not any("never end" in line for line in map(render, describe(PLAIN)))
    lines = map(render, describe(changed(PLAIN, bets={"top_bet": 8})))
    warnings = [line for line in lines if "never end" in line]
    assert [line.split()[0] for line in warnings] == ["Golden"]


@pytest.mark.parametrize("name", [None, "golden", "three_rows"])
def test_following_the_suggested_nudges_gets_the_most(name):
    best = searched(name)
    for stop in STOPS[::7]:
        machine = stopped("ninja", "ninja", "ninja", modifier=name, machine=fresh(score=400))
        machine.state.positions, before = list(stop), machine.state.money
        while plan := best_nudges(machine):
            machine.apply(plan.nudges[0])
        machine.apply(Collect())
        assert machine.state.money - before == best(stop, 4)


def test_no_nudge_is_suggested_that_cannot_be_paid_for():
    assert best_nudges(stopped("wizard", "astronaut", "astronaut")).pay == 12
    assert best_nudges(stopped("wizard", "astronaut", "astronaut", machine=fresh(money=4))) is None


def test_a_player_who_is_off_by_40_ms_gains_at_the_starting_speed():
    machine, bot, errors = fresh(), make_bot("greedy", "hand"), []
    gained = 0
    for _ in range(200):
        machine.state.score, machine.state.money = 0, 24
        while machine.state.phase is not Phase.NUDGING:
            machine.apply(bot.choose(machine))
        errors += [timing(PLAIN, machine.spin, reel).late_ms for reel in range(3)]
        play_spin(machine, bot)
        gained += machine.state.money - 24
    assert statistics.pstdev(errors) == pytest.approx(40, abs=4)
    assert gained > 200 * 10


@pytest.mark.parametrize("name", CHOICES)
def test_blind_play_loses_coins_under_the_shipped_rules_too(name):
    outcomes = Outcomes(RULES, RULES.modifier(name))
    assert all(outcomes.blind(bet).share_back < 1 for bet in range(1, 5))


def for_coins(bot):
    """Its worths are then, all but exactly, a million times the coins held after the spin."""
    bot.prices = Prices(coin=1e6, scarce_coin=0)
    return bot


BOTTOMLESS = changed(PLAIN, bets={"most_coins": None})


def test_each_modifier_is_the_planners_choice_at_some_speed():
    bot, best = for_coins(PlannerBot("hand")), set()
    for level in range(len(PLAIN.speed.by_level)):
        worths = bot.worths(fresh(BOTTOMLESS, money=100, score=24 * level))
        best.add(max(worths, key=worths.get).modifier)
    assert best == set(CHOICES[1:])


@pytest.mark.parametrize(("name", "level"), [("three_rows", 7), ("crazy", 11), ("golden", 17)])
def test_the_planners_sums_agree_with_play(name, level):
    machine, bot, purses = fresh(BOTTOMLESS), for_coins(OneModifierBot("hand", name)), []
    for _ in range(300):
        machine.state.money, machine.state.score = 100, 24 * level
        (expected,) = bot.worths(machine).values()
        play_spin(machine, bot)
        purses.append(machine.state.money)
    assert abs(statistics.fmean(purses) - expected / 1e6) < 3 * statistics.pstdev(purses) / 300**0.5


def test_blind_stops_from_a_full_purse_score_under_a_fifth_of_a_skilled_game():
    runs = Runs(RULES, 3, "a test")
    blind = runs.play(lambda seed: OneModifierBot(seed, "golden", BLIND_MS), full=True)
    assert 0 < blind.score < runs.play(PlannerBot).score / 5


@pytest.mark.parametrize(("held", "after"), [(24, 36), (36, 48), (44, 48), (48, 48), (100, 96)])
def test_a_win_scores_in_full_but_only_fills_the_purse(held, after):
    machine = stopped("astronaut", "astronaut", "astronaut", machine=fresh(money=held))
    machine.apply(Collect())
    assert (machine.state.money, machine.state.score) == (after, 16)


def test_a_run_ends_soon_after_the_reels_outrun_the_player():
    machine, bot, last_full = fresh(), make_bot("greedy", "hand"), None
    while not machine.state.is_over:
        play_spin(machine, bot)
        last_full = machine.state.spins_played if machine.state.money == 48 else last_full
    assert machine.state.spins_played - last_full < 40


def test_every_bots_run_ends_and_skill_scores_more():
    scores = []
    for name in ("random", "greedy", "planner"):
        machine, bot = fresh(RULES), make_bot(name, "hand")
        while not machine.state.is_over:
            play_spin(machine, bot)
            assert machine.state.spins_played < 2000
        scores.append(machine.state.score)
    assert scores == sorted(set(scores))
