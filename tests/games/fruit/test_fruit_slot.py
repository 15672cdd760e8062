import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cloverpit.core.fruit.actions import (
    Arm,
    Collect,
    Hold,
    Nudge,
    Pull,
    SetBet,
    Stand,
    StopReel,
    TimeOut,
)
from cloverpit.core.fruit.consistency import check_state
from cloverpit.core.fruit.events import Dealt, GameOver, MultiplierLost, Rewarded
from cloverpit.core.fruit.minigames import Clock, EndMinigame
from cloverpit.core.fruit.state import Ending, Phase
from cloverpit.games.fruit.bots import make_bot
from tests.games.fruit.slot_support import (
    FAIR,
    RULES,
    STATE,
    TRIPLE_PAYS,
    assert_refused,
    is_loss,
    is_plain_pair,
    leave_minigame,
    machine_for,
    only,
    seed_dealing,
    spin,
)


def test_a_game_starts_with_ten_credits_and_one_double():
    state = machine_for().state
    assert (state.money, state.score, state.stock, state.bet) == (10, 0, [2], 1)


@pytest.mark.parametrize(("bet", "words"), [(0, "smallest"), (-3, "smallest"), (11, "10 you hold")])
def test_a_bet_lies_between_one_and_the_credits_held(bet, words):
    assert_refused(machine_for(), SetBet(bet), words)


@pytest.mark.parametrize("action", [SetBet(2), Arm(2), Pull()])
def test_nothing_is_changed_or_staked_during_a_spin_or_a_minigame(action):
    machine = machine_for()
    machine.apply(Pull())
    assert_refused(machine, action, "numbers have stopped")
    machine = machine_for(seed_dealing(is_plain_pair))
    spin(machine)
    assert_refused(machine, action, "minigame")


def test_a_fourth_stop_and_a_minigame_that_is_not_on_are_refused():
    machine = machine_for(seed_dealing(is_loss))
    spin(machine)
    for action in (StopReel(4000), TimeOut()):
        assert_refused(machine, action, "No number pin")
    assert_refused(machine, EndMinigame(0), "No minigame")


@pytest.mark.parametrize(
    ("tick", "number"), [(0, 0), (189, 0), (190, 1), (569, 2), (570, 3), (759, 3), (760, 0)]
)
def test_a_reel_stops_on_the_number_of_its_tick(tick, number):
    machine = machine_for()
    machine.apply(Pull())
    machine.apply(StopReel(tick))
    assert machine.state.numbers == [number]


def test_time_neither_runs_back_nor_past_five_seconds_and_then_reels_stop_on_zero():
    machine = machine_for()
    machine.apply(Pull())
    machine.apply(StopReel(600))
    for tick in (599, 5000):
        assert_refused(machine, StopReel(tick), "time limit")
    assert only(Dealt, machine.apply(TimeOut())).numbers == (3, 0, 0)
    assert machine.state.drawn == [2, 0, 0, 1]


@pytest.mark.parametrize(("symbol", "times"), TRIPLE_PAYS.items())
def test_three_alike_pay_their_multiple_and_open_a_minigame(symbol, times):
    machine = machine_for(seed_dealing(lambda line: line == [symbol] * 3), bet=7)
    spin(machine)
    assert (machine.state.money, machine.state.phase) == (3 + 7 * times, Phase.MINIGAME)
    assert machine.state.best_pay == 7 * times


def test_three_clovers_pay_each_mystery_from_one_to_nine():
    seed = seed_dealing(lambda line: line == ["clover"] * 3)
    pays = {only(Dealt, spin(machine_for(seed, bet=2, spins_played=n))).pay for n in range(100)}
    assert pays == {2 * times for times in range(1, 10)}


@pytest.mark.parametrize(("clovers", "phase"), [(1, Phase.BETTING), (2, Phase.MINIGAME)])
def test_one_or_two_clovers_return_the_bet(clovers, phase):
    seed = seed_dealing(lambda line: line.count("clover") == clovers == 4 - len(set(line)))
    machine = machine_for(seed, bet=6)
    spin(machine)
    assert (machine.state.money, machine.state.phase) == (10, phase)
    assert machine.state.best_pay == 0


def test_a_multiplier_is_lost_with_no_minigame_and_must_be_in_stock():
    machine = machine_for(seed_dealing(is_loss))
    assert_refused(machine, Arm(3), "no ×3")
    machine.apply(Arm(2))
    assert MultiplierLost(2) in spin(machine)
    assert (machine.state.stock, machine.state.armed) == ([], 1)


@pytest.mark.parametrize(
    ("points", "credits", "won"),
    [(99, 0, []), (100, 1, [2]), (299, 1, [2]), (300, 3, [3]), (399, 3, [3]), (400, 5, [4])],
)
def test_the_reward_goes_by_the_points_before_the_multiplier_and_is_paid_once(points, credits, won):
    machine = machine_for(seed_dealing(is_plain_pair), armed=2)
    spin(machine)
    state = machine.state
    state.minigame.score = points
    assert only(Rewarded, leave_minigame(machine)).points == points
    assert (state.score, state.money, state.stock) == (2 * points, 9 + credits, won)
    assert_refused(machine, EndMinigame(0), "No minigame")


def test_the_last_credit_still_plays_its_minigame_which_can_save_the_game():
    for points, phase in ((0, Phase.GAME_OVER), (100, Phase.BETTING)):
        machine = machine_for(seed_dealing(is_plain_pair), bet=10)
        spin(machine)
        machine.state.minigame.score = points
        leave_minigame(machine)
        assert (machine.state.phase, machine.state.bet) == (phase, 1)


def test_a_game_ends_with_no_credits_or_at_closing_time():
    machine = machine_for(seed_dealing(is_loss), bet=10)
    assert spin(machine)[-1] == GameOver(Ending.OUT_OF_CREDITS)
    assert_refused(machine, Pull(), "over")
    machine = machine_for(seed_dealing(is_loss), spins_played=149)
    assert spin(machine)[-1] == GameOver(Ending.CLOSING_TIME)


ACTIONS = st.one_of(
    st.builds(SetBet, st.integers(-1, 12)),
    st.builds(Arm, st.integers(0, 5)),
    st.builds(StopReel, st.integers(-1, 5001)),
    st.builds(Clock, st.integers(0, 61_000)),
    st.builds(Hold, st.none() | st.integers(-1, 3)),
    st.builds(Nudge, st.integers(-1, 3)),
    st.sampled_from([Pull(), TimeOut(), Stand(), Collect(), EndMinigame(20_000)]),
    st.none(),
)


@settings(max_examples=40)
@given(
    st.sampled_from([FAIR, RULES]), st.text(max_size=5), st.lists(ACTIONS, min_size=30, max_size=80)
)
def test_any_actions_keep_the_credits_right_and_the_save_loadable(rules, seed, actions):
    machine, bot, money = machine_for(seed, rules), make_bot("greedy", seed), 10
    for wanted in actions:
        action = wanted or bot.choose(machine)
        if machine.check(action):
            continue
        money -= machine.state.bet * (action == Pull())
        for event in machine.apply(action):
            money += event.pay if isinstance(event, Dealt) else getattr(event, "credits", 0)
        loaded = STATE.validate_json(STATE.dump_json(machine.state))
        check_state(rules, loaded)
        assert loaded == machine.state
        assert loaded.money == money >= 0


@pytest.mark.parametrize(
    "changes",
    [
        {"bet": 11},
        {"money": -1},
        {"armed": 4},
        {"stock": [7]},
        {"drawn": [0]},
        {"line": ["plum"] * 3},
        {"phase": Phase.MINIGAME},
        {"phase": Phase.GAME_OVER},
        {"phase": Phase.STOPPING, "numbers": [1, 2, 3]},
        {"phase": Phase.STOPPING, "numbers": [4]},
        {"tick": 5000},
    ],
    ids=str,
)
def test_a_state_that_cannot_be_is_not_loaded(changes):
    with pytest.raises(ValueError, match=r"\w"):
        check_state(RULES, machine_for(**changes).state)


def test_the_better_a_bot_plays_the_more_it_scores():
    def score(name, seed):
        machine, bot = machine_for(seed, FAIR), make_bot(name, seed)
        while not machine.state.is_over:
            machine.apply(bot.choose(machine))
        return machine.state.score

    names = ("random", "greedy", "planner")
    blind, greedy, planner = (sum(score(name, seed) for seed in "abc") for name in names)
    assert 2 * blind < greedy < planner / 2
