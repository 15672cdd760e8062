import random
from contextlib import closing
from copy import deepcopy
from itertools import pairwise

import pytest

from cloverpit.app.game import Game
from cloverpit.app.options import Options
from cloverpit.core.fruit.actions import Collect, Pull, TimeOut
from cloverpit.core.fruit.nudges import pairing_nudges
from cloverpit.core.fruit.state import Phase
from cloverpit.devtools.scripting import pass_time, settle, start_scripted_run, tick_until
from cloverpit.games.fruit.scenarios import approach
from cloverpit.games.fruit.view.cabinet import pictures_for
from cloverpit.graphics.textures import Pictures
from cloverpit.input.intents import Intent, PointerPressed, PointerReleased
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.storage.trace import Trace
from tests.app.support import press, tap, texts
from tests.games.fruit.slot_support import (
    LOSS,
    PAIR,
    stops_for,
)

TO_THE_TRAIL = [Pull(), *stops_for((3, 3, 3))]


@pytest.fixture(scope="module")
def arcade(base, config):
    options = Options(quality="low", game="fruit")
    with closing(Game(base, Session(config, None), Trace(None), options)) as game:
        yield game


@pytest.fixture
def fair(arcade):
    start_scripted_run(arcade, "fruit", LOSS)
    return arcade


def start_spin(game, frame=1 / 30):
    game.devices.send(Intent.PULL)
    tick_until(game, lambda: game.controller.machine.state.phase is Phase.STOPPING, frame)
    return game.controller.view.cabinet.board


def stop_on_threes(game):
    for reel in start_spin(game).numbers:
        tick_until(game, lambda reel=reel: reel.number == 3)
        game.devices.send(Intent.PULL)
        game.tick(1 / 30)


def test_a_reel_stops_on_the_number_last_drawn_at_15_and_at_144_frames_a_second(fair):
    chance, stopped_on = random.Random(1), set()
    for frame in (1 / 15, 1 / 144) * 4:
        start_scripted_run(fair, "fruit", "skill")
        lever = fair.interface.hotspots()["lever"]
        board, seen = start_spin(fair, frame), []
        for reel in board.numbers:
            # Half of the presses come in the last frame of a number, where lag would show.
            for _ in range(chance.randrange(round(0.7 / frame))):
                fair.tick(frame)
            clock = fair.controller.view.cabinet.number_clock
            while len(seen) % 2 == 0 and clock.tick % 190 + 1000 * frame < 190:
                fair.tick(frame)
            seen.append(reel.number)
            for given in chance.choice(
                [[Intent.PULL], [PointerPressed(*lever), PointerReleased()]]
            ):
                fair.devices.send(given)
            fair.tick(frame)
            assert fair.controller.machine.state.numbers == seen
        pass_time(fair, 0.5)
        assert [reel.number for reel in board.numbers] == seen
        stopped_on.update(seen)
    assert stopped_on == {0, 1, 2, 3}


def test_the_bulbs_swap_the_pictures_never_repeat_and_reels_left_alone_stop_on_zero(fair):
    cabinet = fair.controller.view.cabinet
    assert cabinet.signals.lit == "ready"
    board = start_spin(fair)
    frames = 0
    while fair.controller.machine.state.phase is Phase.STOPPING or fair.controller.busy:
        assert cabinet.signals.lit == "busy"
        assert all(
            one != next_ for reel in board.pictures for one, next_ in pairwise(reel.facing())
        )
        frames += fair.controller.machine.state.phase is Phase.STOPPING
        fair.tick(1 / 30)
        if fair.controller.phase is Phase.MINIGAME:
            break
    state = fair.controller.machine.state
    assert frames == pytest.approx(5 * 30, abs=2)
    assert [reel.number for reel in board.numbers] == state.numbers == [0, 0, 0]
    assert board.line == state.line


def test_no_bet_changes_and_no_spin_starts_until_the_pictures_have_stopped(fair):
    fair.controller.machine.state.nudges = 0
    stop_on_threes(fair)
    after_the_spin = deepcopy(fair.controller.machine.state)
    assert after_the_spin.phase is Phase.BETTING
    for given in (Intent.RIGHT, Intent.STORE):
        fair.devices.send(given)
        fair.tick(0.01)
        assert "Wait until the numbers have stopped." in texts(fair)
    for _ in range(10):
        fair.devices.send(Intent.PULL)
        pass_time(fair, 0.1)
    settle(fair)
    assert fair.controller.machine.state == fair.controller.shown.state == after_the_spin
    assert fair.controller.view.cabinet.board.line == after_the_spin.line
    assert fair.controller.view.cabinet.signals.lit == "ready"


def test_a_pause_stops_the_clock_and_hides_the_running_numbers(fair):
    board, clock = start_spin(fair), fair.controller.view.cabinet.number_clock
    press(fair, Intent.PULL, Intent.PAUSE)
    tick = clock.tick
    pass_time(fair, 6)
    assert clock.tick == tick
    assert [reel.node.get_color_scale().x for reel in board.numbers] == [1, 0, 0]


def test_a_gamepad_bets_arms_and_plays_to_a_reward(arcade):
    game = arcade
    start_scripted_run(game, "fruit", PAIR)

    def push(*buttons):
        for button in buttons:
            tap(game, button)
            settle(game)
        return game.screens.screen.name

    push("dpad_left", "dpad_left")
    assert "The smallest bet is 1." in texts(game)
    push("dpad_right", "dpad_right", "dpad_left", "face_x", "face_x", "face_x")
    state = game.controller.machine.state
    assert (state.bet, state.armed) == (2, 2)
    stop_on_threes(game)
    settle(game)
    push("dpad_up")
    assert {state.line[reel] for reel in state.held} == {max(state.line, key=state.line.count)}
    press(game, Intent.PAY)  # the right trigger
    settle(game)
    assert game.screens.screen.name == "announcing"
    game.controller.view.minigame.autoplay()
    game.controller.view.minigame.fast_forward(19.5)
    points = state.minigame.score
    tick_until(game, lambda: game.controller.between_turns)
    assert state.score >= 2 * 2 * (points - 30) > 0
    assert game.controller.shown.state == state
    assert push("face_y") == "odds"
    assert "1 in 12" in texts(game)  # 27 cherries among 60


def test_the_keys_on_the_stage_give_the_odds_and_work_by_mouse(fair):
    def click(name):
        fair.devices.send(PointerPressed(*fair.interface.hotspots()[name]))
        fair.devices.send(PointerReleased())
        fair.tick(0.01)
        settle(fair)

    start_scripted_run(fair, "fruit", PAIR, TO_THE_TRAIL)
    state, choices = fair.controller.machine.state, fair.controller.view.cabinet.choices
    pair = [reel for reel, symbol in enumerate(state.line) if state.line.count(symbol) == 2]
    click(f"reel_{pair[1]}_key")
    assert state.held == pair
    assert choices.keys["go_on"].written == ("GO ON FOR ×2", "100% ON 3·3·3")
    click("go_on_key")
    running = [reel.is_running for reel in fair.controller.view.cabinet.board.pictures]
    assert running == [reel not in pair for reel in range(3)]
    fair.controller.act(TimeOut())
    settle(fair)
    assert fair.controller.view.cabinet.board.line == state.line
    assert state.square >= 2
    click("collect_key")
    assert fair.screens.screen.name == "announcing"


def test_the_arrows_choose_a_nudge_and_its_picture_comes_down(fair):
    controller, action = approach(fair, lambda run: len(pairing_nudges(run.line, run.above)) > 1)
    controller.act(action)
    settle(fair)
    state = controller.machine.state
    wanted, reel = list(state.line), pairing_nudges(state.line, state.above)[1]
    wanted[reel] = state.above[reel]
    press(fair, Intent.RIGHT, Intent.DOWN)
    settle(fair)
    assert controller.view.cabinet.board.line == state.line == wanted


def test_the_last_spin_of_a_bonus_round_collects_the_token(fair):
    start_scripted_run(fair, "fruit", PAIR, TO_THE_TRAIL)
    fair.controller.last_spin = 1
    assert not fair.controller.between_turns
    fair.tick(0.01)
    assert fair.controller.machine.state.minigame


def test_quitting_mid_spin_or_mid_result_neither_refunds_nor_pays_twice(fair, config, tmp_path):
    game, sessions = fair, []

    def reopen():
        if sessions:
            sessions.pop().close()
        sessions.append(Session(config, tmp_path))
        save_slot = sessions[0].save_slot("fruit")
        machine = save_slot.machine or save_slot.start(PAIR)
        game.controller.attach(save_slot, Trace(None))
        settle(game)
        return machine.state

    state = reopen()
    first, *others = stops_for((3, 3, 3))
    for action in (Pull(), first):
        game.controller.act(action)
    state = reopen()
    assert (state.money, state.numbers) == (9, [3])
    assert game.controller.view.cabinet.number_clock.tick >= first.tick
    for action in others:
        game.controller.act(action)
    state = reopen()
    assert (state.square, game.controller.view.cabinet.choices.is_asking) == (1, True)
    game.controller.act(Collect())
    state = reopen()
    assert (state.money, game.screens.screen.name) == (9, "announcing")
    game.controller.view.minigame.autoplay()
    game.controller.view.minigame.fast_forward(20)
    tick_until(game, lambda: state.minigame is None)
    paid = deepcopy(state)
    assert paid.money > game.controller.shown.state.money == 9
    state = reopen()
    assert state == game.controller.shown.state == paid
    assert game.screens.screen.name == "playing"
    sessions.pop().close()


def test_leaving_mid_minigame_leaves_nothing_on_stage_and_the_attract_mode_opens_none(fair):
    start_scripted_run(fair, "fruit", PAIR, [*TO_THE_TRAIL, Collect()])
    controller = fair.controller
    assert controller.view.minigame.is_open
    fair.screens.show_menu()
    controller.open, pairs = True, 0
    while pairs < 90:
        controller.attract(1 / 15)
        controller.update(1 / 15, 1, "")
        assert not controller.view.minigame.is_open
        pairs += controller.machine.state.minigame is not None
    fair.screens.enter("fruit")
    assert fair.screens.screen.name == "announcing"


def test_modded_symbols_with_no_picture_are_told_apart(mod):
    added = "".join(
        f"\n  {name}: {{name: {name}, bags: [1, 1, 1, 1], pays: 7}}" for name in ("plum", "pear")
    )
    rules = load_config(mod(f"symbols:{added}", "fruit.yaml")).game("fruit").rules
    pictures = pictures_for(rules, Pictures({}))
    assert len({bytes(picture.get_ram_image()) for picture in pictures.values()}) == 8


def test_up_holds_a_pair_while_the_pointer_rests_on_the_cabinet(fair):
    start_scripted_run(fair, "fruit", PAIR, TO_THE_TRAIL)
    fair.interface.point(*fair.interface.hotspots()["reel_0_key"])
    press(fair, Intent.UP)
    assert len(fair.controller.machine.state.held) == 2
