"""The booths' Bullet worlds, with no window."""

from itertools import cycle

import pytest

from cloverpit.core.fruit.minigames import BOOTHS, Minigame, MinigameState
from cloverpit.core.fruit.minigames.judges import BOTTLES
from cloverpit.core.fruit.minigames.lots import Grade
from cloverpit.games.fruit.view.minigames.booths import pusher, shy, toss
from cloverpit.games.fruit.view.minigames.booths.round import BoothRound
from cloverpit.games.fruit.view.minigames.rounds import bot_for
from cloverpit.games.fruit.view.minigames.skill import SKILLS
from cloverpit.mods.config import built_in_rules
from tools.balance.minigames import play

SHY, PUSHER, TOSS = BOOTHS
RULES = built_in_rules("fruit").minigames


def opened(game, state=None):
    actions = []
    state = state or MinigameState(game, "a test", 0, duration=20_000)
    round_ = BoothRound(RULES, state, actions.append)
    return round_, round_.field, actions


def wait_until(round_, done):
    while not done():
        assert not round_.state.is_over
        round_.advance(0.01)


@pytest.mark.parametrize("game", BOOTHS)
def test_skill_beats_random_presses_threefold(game):
    state = MinigameState(game, "a test", 0, duration=20_000)
    assert play(RULES, state, "practised") >= 3 * max(play(RULES, state, "random"), 33)


@pytest.mark.parametrize("game", BOOTHS)
def test_the_frame_rate_changes_nothing_and_the_actions_replay_without_bullet(game):
    logs = []
    for frames in ([1 / 144], [0.25, 0.003, 2.0]):
        round_, _, actions = opened(game, MinigameState(game, "a test", 0, duration=6000))
        round_.before_step = bot_for(round_, SKILLS["practised"], "hands")
        for dt in cycle(frames):
            round_.advance(dt)
            if round_.state.is_over:
                break
        logs.append(actions)
    replayed = Minigame(RULES, MinigameState(game, "a test", 0, duration=6000))
    for action in logs[0]:
        replayed.apply(action)
    assert logs[0] == logs[1]
    assert replayed.state == round_.state
    assert replayed.state.gains


@pytest.mark.parametrize(("leads", "falls"), [(True, True), (False, False)])
def test_a_far_coconut_falls_only_to_a_ball_thrown_ahead_of_it(leads, falls):
    round_, booth, _ = opened(SHY)
    lot = next(
        lot
        for lot in booth.standing
        if lot.row == 2 and lot.grade is Grade.PLAIN and abs(shy.cup_of(lot, 0)[0]) < 5
    )
    ahead = 1000 * booth.flight(shy.ROW_Y[2]) * leads
    booth.click(*booth.EYE.project(shy.cup_of(lot, ahead))[:2])
    round_.advance(1)
    assert (lot.number in round_.state.settled) == falls


@pytest.mark.parametrize("bottle", BOTTLES)
@pytest.mark.parametrize(("short", "ringed"), [(0, True), (1, False)])
def test_a_ring_goes_where_the_sight_was(bottle, short, ringed):
    round_, booth, _ = opened(TOSS)
    x, y, _ = toss.foot_of(bottle)
    wait_until(round_, lambda: booth.reach(booth.tick) >= y - short)
    booth.click(*booth.EYE.project((x, y, toss.TOP))[:2])
    round_.advance(1.7)
    assert round_.state.ringed == [bottle] * ringed


@pytest.mark.parametrize(("moment", "coins"), [(0.45, 1), (0.9, 0)])
def test_a_coin_pushes_one_off_unless_it_lands_on_the_shelf(moment, coins):
    round_, booth, _ = opened(PUSHER)
    round_.advance((moment * booth.stroke - pusher.FALL) / 1000)
    booth.act()
    round_.advance(2.5)
    assert round_.state.coins_won == coins


def test_a_reload_restores_no_coconut_and_no_ball():
    round_, booth, _ = opened(SHY)
    round_.before_step = bot_for(round_, SKILLS["practised"], "hands")
    wait_until(
        round_,
        lambda: round_.state.gains and not booth.is_loaded and booth.tick == round_.state.tick,
    )
    _, again, _ = opened(SHY, round_.state)
    assert set(again.standing) == set(booth.standing)
    assert not again.is_loaded


def test_a_reload_puts_no_fruit_back_on_the_pusher():
    round_, booth, _ = opened(PUSHER)
    round_.advance(1.5)
    seen = {coin.rider for coin in booth.coins} - {None}
    round_, again, _ = opened(PUSHER, round_.state)
    round_.advance(0.1)
    assert seen
    assert not seen & {coin.rider for coin in again.coins}
