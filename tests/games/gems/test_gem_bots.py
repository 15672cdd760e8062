from dataclasses import replace

import pytest

from cloverpit.core.gems.actions import Pull, Roll, Shift
from cloverpit.core.gems.board import Arrow
from cloverpit.games.gems.bots import GemsBot, make_bot
from cloverpit.games.gems.bots.habits import HABITS
from tests.games.gems.support import FULL_RULES, machine, mid_turn

# Only the top row can match: three of its shifts put a ruby over the two below it.
NEARLY = "errer/r..../r..../...../....."


def played(name, seed):
    game, bot, actions = machine(seed), make_bot(name, seed), []
    while not game.state.is_over:
        actions.append(bot.choose(game))
        game.apply(actions[-1])
    return game.state, actions


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_the_simple_bots_use_all_ten_rolls(name):
    state, actions = played(name, "ten")
    rolls = sum(isinstance(action, Roll) for action in actions)
    assert rolls == 10 * (state.spins_played - state.feats.big_wins) > 0


def test_greedy_takes_the_best_chance():
    game = mid_turn(NEARLY, arrows=(Arrow.ROW_5, Arrow.ROW_1))
    assert make_bot("greedy", "").choose(game) == Roll(Arrow.ROW_1)


@pytest.mark.parametrize(
    ("lit", "money", "choice"),
    [(1, 100, Roll(Arrow.ROW_1)), (2, 100, Pull()), (2, 0, Roll(Arrow.ROW_1))],
)
def test_the_planner_pulls_early_rather_than_darken_a_pair(lit, money, choice):
    game = mid_turn(NEARLY, arrows=(Arrow.ROW_1,), lamps=(lit, 0, 0, 0, 0), money=money)
    assert make_bot("planner", "").choose(game) == choice


@pytest.mark.parametrize("name", ["random", "greedy", "planner"])
def test_no_bot_reads_the_seed(name):
    game, twin = machine("one", FULL_RULES, exact_shifts=2), machine(rules=FULL_RULES)
    bot, same_bot = make_bot(name, "bot"), make_bot(name, "bot")
    for _ in range(40):
        twin.state = replace(game.state, seed="another")
        action = bot.choose(game)
        assert same_bot.choose(twin) == action
        game.apply(action)


@pytest.mark.parametrize(("lamps", "spends"), [((0, 2, 2, 2, 0), True), ((0,) * 5, False)])
def test_the_planner_keeps_its_last_exact_shift_for_a_fourth_colour(lamps, spends):
    game = mid_turn(NEARLY, rules=FULL_RULES, lamps=lamps, exact_shifts=1)
    assert isinstance(make_bot("planner", "").choose(game), Shift) == spends


def test_every_habit_plays_legal_moves_and_differs_from_the_planner():
    def opening(bot):
        game, actions = machine("habits", FULL_RULES, money=1000, exact_shifts=3), []
        while len(actions) < 60:
            actions.append(bot.choose(game))
            game.apply(actions[-1])
        return actions

    planned = opening(make_bot("planner", ""))
    for habits in HABITS.values():
        for name, habit in habits.items():
            assert opening(GemsBot(habit)) != planned, name


def test_the_planner_scores_twice_what_random_does():
    random, planner = (
        sum(played(name, f"game {number}")[0].score for number in range(25))
        for name in ("random", "planner")
    )
    assert planner >= 2 * random
