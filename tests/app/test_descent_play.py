"""Descent at the cabinet, through the input queue."""

import itertools
from copy import deepcopy
from statistics import fmean

import pytest

from cloverpit.core.descent import actions, previews
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Held, Phase
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.descent.bots import make_bot
from cloverpit.input.intents import (
    Intent,
    KeyPressed,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    TextTyped,
)
from cloverpit.mods.config import load_config
from cloverpit.text.numbers import money_text
from cloverpit.ui.kit import Kit
from cloverpit.ui.screen import View
from tests.app.descent_controls import controls_for, next_action
from tests.app.support import press, reachable_by_arrows, tap, texts, words_of
from tests.app.window_shapes import assert_fits_any_window, lay_out

TWO_EASY_FLOORS = "floors: [{name: One, debt: 10, prices: 1}, {name: Two, debt: 20, prices: 1}]"
NO_BONUS_ROUND = "side_go: {chance: 0}"
NO_LANDINGS = "landing: remove\nassessment: remove"


@pytest.fixture
def descent(open_game):
    game = open_game(game="descent", seed="A TEST")
    game.screens.change_settings(speed=4)
    return game


@pytest.fixture
def modded(open_game, mod):
    def start(*lines, seed="A TEST"):
        config = load_config(mod("\n".join(lines), "descent.yaml"))
        game = open_game(config, game="descent", seed=seed)
        game.screens.change_settings(speed=4)
        return game

    return start


def click(game, *names, wait=True):
    for name in names:
        x, y = game.interface.hotspots()[name]
        for given in (PointerMoved(x, y), PointerPressed(x, y), PointerReleased()):
            game.devices.send(given)
        game.tick(1 / 30)
        if wait:
            tick_until(game, lambda: game.settled, 0.1)
            game.tick(0.1)
    return game.screens.screen.name


def printed(game):
    """Every text that is visible on the cabinets."""
    return written_on(game.stage.decals)


def written_on(node):
    nodes = node.find_all_matches("**/+TextNode")
    return [words_of(path.node()) for path in nodes if not path.is_hidden()]


def text_on_keys(game):
    return written_on(game.stage.decals.find("**/trick deck"))


def assert_shows_the_rules(game):
    controller, state = game.controller, game.controller.machine.state
    assert controller.shown.state == state
    assert controller.view.parts.cabinet.reels.facing() == state.drums.grid
    if game.screens.screen.name == "playing":
        assert money_text(controller.machine.debt) in printed(game)
        assert money_text(state.money) in (texts if controller.keys else printed)(game)


def test_a_mouse_plays_a_run_to_its_loss_and_goes_down_again(modded):
    game = modded(
        "run: {spins: 6}",
        "floors: [{name: One, debt: 10, prices: 1}, {name: Two, debt: 9000000, prices: 1}]",
    )
    bot, kinds = make_bot("random", "hands"), set()
    while not (machine := game.controller.machine).state.is_over:
        action = next_action(bot, machine)
        before = game.controller.moves
        for name in controls_for(action, machine, lambda: game.screens.screen.name):
            click(game, name)
        assert game.controller.moves > before, action
        assert_shows_the_rules(game)
        kinds.add(action.kind)
    assert {"pull", "pay_debt"} <= kinds
    assert game.screens.screen.name == "game_over"
    assert game.controller.view.parts.collector.looming
    assert click(game, "restart") == "playing"
    assert (game.controller.shown.state.floor, game.controller.view.parts.collector.looming) == (
        1,
        False,
    )


def test_a_nudge_brings_in_the_symbol_on_its_tab_and_pays_what_was_shown(descent):
    click(descent, "lever")
    state = descent.controller.machine.state
    above, top, middle, _, _ = (face.symbol for face in state.drums.reel(2))
    descent.devices.send(PointerMoved(*descent.interface.hotspots()["nudge_down_2"]))
    pass_time(descent, 0.2)
    (promised,) = (text.split(" › ")[1] for text in printed(descent) if " › " in text)
    money = state.money
    click(descent, "nudge_down_2", "collect")
    assert [row[2] for row in descent.controller.view.parts.cabinet.reels.facing()] == [
        above,
        top,
        middle,
    ]
    assert money_text(state.money - money) == promised


def test_no_key_shows_its_gain_unless_assists_are_on(descent):
    click(descent, "lever")
    pass_time(descent, 0.5)
    assert not any(text.startswith(("+", "AVG")) for text in text_on_keys(descent))


def test_with_assists_a_key_shows_what_its_nudge_adds_and_the_others_add_nothing(descent):
    descent.screens.change_settings(assists=True)
    click(descent, "lever")
    pass_time(descent, 0.5)
    machine, keys, gains = descent.controller.machine, descent.controller.view.parts.deck.keys, []

    def pay_after(*tricks):
        run = DescentMachine(machine.rules, deepcopy(machine.state))
        for action in (*tricks, actions.Collect()):
            run.apply(action)
        return run.state.last_pay.total

    for reel, (way, step) in itertools.product(range(5), (("down", 1), ("up", -1))):
        gains.append(gain := pay_after(actions.Nudge(reel, step)) - pay_after())
        shown = set(written_on(keys[f"nudge_{way}_{reel}"].node)) - {"NUDGE"}
        assert shown == ({f"+{gain}"} if gain > 0 else set())
    assert min(gains) <= 0 < max(gains)

    click(descent, "hold_0", "hold_1")
    pass_time(descent, 0.5)
    mean = fmean(previews.hold(machine, (0, 1), 100))
    assert f"{pay_after()} › ABOUT {int(mean + 0.5)}" in text_on_keys(descent)


def test_in_the_smallest_window_keys_are_large_and_nothing_covers_them(descent):
    click(descent, "lever")
    interface, camera = descent.interface, descent.stage.camera
    interface.use_kit(Kit(800, 600, 100, interface.kit.pictures))
    interface.show(descent.screens.screen, None)
    page, scale = interface.page, interface.kit.scale
    camera.resize(800, 600)
    camera.frame(descent.controller.shot(View.REELS), page.free.scaled(scale))
    camera.arrive()
    for name in descent.controller.keys:
        rect = descent.controller.spot(name)
        assert rect.width >= 50 and rect.height >= (22 if name.startswith("hold") else 32), name
        assert page.free.scaled(scale).holds(*rect[:2]) and page.free.scaled(scale).holds(*rect[2:])
    for reel in range(5):
        top, foot = (descent.controller.spot(f"nudge_{way}_{reel}") for way in ("down", "up"))
        window = camera.pixels(descent.controller.view.parts.cabinet.layout.window.rect)
        assert top.y1 <= window.y0 < window.y1 <= foot.y0


@pytest.mark.parametrize("lean", [-1, 0, 1])
def test_a_key_is_clicked_where_its_model_is_seen(descent, lean):
    click(descent, "lever")
    camera, parts = descent.stage.camera, descent.controller.view.parts
    camera.lean = (lean, 0)
    camera.arrive()
    for name, key in parts.deck.keys.items():
        low, high = key.cap.get_tight_bounds(key.cap)
        top = ((low.x + high.x) / 2, low.y, (low.z + high.z) / 2)
        x, y = camera.pixel(parts.cabinet.piece.solids.get_relative_point(key.cap, top))
        scale = descent.interface.kit.scale
        assert descent.interface.page.control_at(x / scale, y / scale).id == name


def test_a_key_travels_when_pressed_and_all_are_stowed_after_the_pay(descent):
    click(descent, "lever")
    key = descent.controller.view.parts.deck.keys["hold_2"]
    assert not key.cap.is_hidden() and key.cap.get_y() == 0
    click(descent, "hold_2", wait=False)
    pressed = key.cap.get_y()
    pass_time(descent, 1)
    assert pressed > key.cap.get_y() > 0.005  # a held key stays half down
    click(descent, "collect")
    pass_time(descent, 0.3)
    assert key.cap.is_hidden() and not text_on_keys(descent)


@pytest.mark.parametrize(
    ("size", "whole"), [((1280, 720), False), ((2560, 1080), False), ((720, 1280), True)]
)
def test_the_collectors_face_and_the_marquee_are_seen_whole_or_not_at_all(descent, size, whole):
    click(descent, "lever")
    lay_out(descent, Kit(*size, 100, descent.interface.kit.pictures), size)
    camera, parts = descent.stage.camera, descent.controller.view.parts
    for point in (parts.layout.mouth, *parts.layout.eyes, *parts.cabinet.layout.bulbs):
        assert (camera.pixel(point)[1] > 0) is whole, point
    window = camera.pixels(parts.cabinet.layout.window.rect)
    # The chart of the strips takes width from the shot, so this is less than at other cabinets.
    assert whole or window.width * window.height > 0.105 * size[0] * size[1]


def test_a_large_win_shows_one_group_s_pay_at_a_time(modded):
    game = modded("symbols: {cherry: {weight: 100000}}", "strips: remove")
    click(game, "lever")
    click(game, "collect", wait=False)
    most = 0
    while game.controller.busy:
        game.tick(0.02)
        tags = game.stage.decals.find_all_matches("**/tags/tag")
        most = max(most, sum(not tag.is_hidden() for tag in tags))
    assert (most, len(game.controller.shown.state.last_pay.groups)) == (1, 10)


def test_held_reels_stay_and_a_roll_keeps_its_row_in_order(descent):
    click(descent, "lever")
    facing = descent.controller.view.parts.cabinet.reels.facing
    before = facing()
    click(descent, "hold_0", "hold_3")
    press(descent, Intent.PULL)  # with reels held, it spins the others
    held = facing()
    assert [(row[0], row[3]) for row in held] == [(row[0], row[3]) for row in before]
    assert descent.controller.machine.state.tricks == ["hold"]
    click(descent, "roll_1")
    top, middle, bottom = facing()
    assert (top, bottom) == (held[0], held[2])
    assert middle in [held[1][-shift:] + held[1][:-shift] for shift in range(1, 5)]


def test_the_keyboard_reaches_every_trick_and_a_trick_with_no_charge_is_refused(modded):
    game = modded("tricks: {charges: 1, roll_cost: 1, nudge_cost: 2}")
    press(game, KeyPressed("space"))
    assert set(game.controller.keys) <= reachable_by_arrows(game)
    game.screens.screen.focus = "nudge_up_0"
    press(game, KeyPressed("enter"))
    assert game.controller.machine.state.tricks == []
    assert any("takes 2 charges, and you have 1" in text for text in texts(game))
    press(game, KeyPressed("space"))
    assert game.controller.machine.state.spins_played == 1


def test_a_gamepad_plays_a_trick_buys_a_charm_and_pays_the_debt(modded):
    game = modded(TWO_EASY_FLOORS, NO_BONUS_ROUND, "run: {starting_money: 5000}")

    def push(*buttons):
        for button in buttons:
            tap(game, button)
            settle(game)

    def go_to(wanted, button):
        for _ in range(12):
            if not game.screens.screen.focus.startswith(wanted):
                push(button)
        assert game.screens.screen.focus.startswith(wanted)

    state = game.controller.machine.state
    push("rshoulder")
    go_to("nudge", "dpad_left")
    push("face_a")
    assert state.tricks == ["nudge"]
    push("rshoulder", "face_x", "face_a", "face_b")
    assert (state.spins_played, len(state.shelf)) == (1, 1)
    push("dpad_down")
    go_to("pay", "dpad_left")
    push("face_a", "face_a")
    assert game.screens.screen.name == "landing"


def test_the_debt_and_the_sum_have_keys_of_their_own(modded):
    game = modded(TWO_EASY_FLOORS, NO_BONUS_ROUND)
    seen = []
    for key in "wwd":
        press(game, KeyPressed(key))
        seen.append(game.screens.screen.name)
    assert (seen, game.controller.shown.state.floor) == (["sum", "playing", "debt"], 1)
    press(game, KeyPressed("d"))
    assert game.controller.shown.state.floors_cleared == 1


def test_charms_fire_in_order_while_the_total_climbs(modded):
    game = modded(
        "symbols: {cherry: {weight: 100000}}",
        "charms:",
        "  twice: {name: Twice, family: x, rarity: rare, effects: [{kind: multiply, factor: 2}]}",
        "  plus: {name: Plus, family: x, rarity: rare, effects: [{kind: add, amount: 7}]}",
    )
    game.controller.machine.state.shelf += [Held("twice"), Held("plus")]
    click(game, "lever")
    game.screens.change_settings(speed=1)
    click(game, "collect", wait=False)
    wins, named = [], []
    while game.controller.busy:
        wins.append(game.controller.view.shown_run.win)
        named += [text for text in printed(game) if text in ("PLUS", "TWICE")]
        game.tick(0.05)
    assert list(dict.fromkeys(named)) == ["PLUS", "TWICE"]  # additions come before multipliers
    *_, groups, added, doubled = dict.fromkeys(wins)
    assert (added, doubled) == (groups + 7, 2 * (groups + 7))
    assert wins == sorted(wins)
    settle(game)
    assert click(game, "sum") == "sum"
    assert {"Plus", "+7", "Twice", "×2", money_text(doubled)} <= set(texts(game))


def test_a_skip_at_any_moment_leaves_the_view_matching_the_rules(modded):
    game = modded(TWO_EASY_FLOORS, NO_BONUS_ROUND)
    steps = (
        actions.Pull(),
        actions.Nudge(1, -1),
        actions.Roll(2),
        actions.Hold((0,)),
        actions.Collect(),
        actions.PayDebt(),
        actions.Descend(),
    )
    for after in (0.0, 0.04, 0.13):
        game.screens.start_run()
        for action in steps:
            assert game.controller.act(action)
            pass_time(game, after)
            game.controller.view.skip()
            settle(game)
            assert_shows_the_rules(game)
    parts = game.controller.view.parts
    assert not (parts.lift.riding or parts.sign.shown)
    assert game.controller.music == parts.lift.floor.music == "descent/cellar"


def test_a_win_unlocks_the_next_stake_and_the_run_can_go_deeper(modded, monkeypatch):
    monkeypatch.setattr("cloverpit.session.save_slot.fresh_seed", lambda: "A TEST")
    # A chosen seed would open nothing.
    game = modded(TWO_EASY_FLOORS, NO_BONUS_ROUND, NO_LANDINGS, "lift: remove", seed=None)
    game.controller.machine.state.money = 100
    assert click(game, "lever", "collect", "pay", "pay", "pay", "pay") == "win"
    cards = []
    while "next" in game.interface.hotspots():
        cards.append(texts(game))
        assert_fits_any_window(game)
        click(game, "next")
    assert {"A NEW STAKE", "BRASS", "Debts +15%."} <= set(cards[0])
    assert len(cards) > 2 and all(any(text.startswith("A NEW ") for text in card) for card in cards)
    assert_fits_any_window(game)
    assert click(game, "go_on") == "playing"
    assert game.controller.shown.state.floor == 3
    assert click(game, "pause", "lobby") == "lobby"
    game.screens.screen.focus = "stake"
    press(game, Intent.RIGHT)
    assert click(game, "start", "confirm") == "playing"
    assert game.controller.shown.state.stake == 2


def test_the_start_screen_takes_a_typed_seed_and_refuses_what_is_locked(open_game):
    descent = open_game(game="descent")  # a seed from the command line would fill the box
    assert click(descent, "pause", "lobby", "machine_ossuary", "start") == "lobby"
    assert any("still locked" in text for text in texts(descent))
    click(descent, "machine_old_faithful", "seed", "key_7")
    press(descent, *map(TextTyped, "s-x"), KeyPressed("backspace"), TextTyped("p"))
    press(descent, KeyPressed("enter"))
    assert click(descent, "start") == "playing"
    run = descent.controller.shown
    assert run.state.seed == "7S-P"
    assert set(run.state.pool) == {
        name for name, charm in run.rules.charms.items() if not (charm.deed or charm.feat)
    }


def test_the_daily_run_has_every_charm_and_a_restart_is_not_daily(descent):
    click(descent, "pause", "lobby", "daily")
    run = descent.controller.shown
    assert run.state.seed == f"daily-{run.state.daily}"
    assert set(run.state.pool) == set(run.rules.charms)
    click(descent, "pause", "restart")
    run = descent.controller.shown
    assert (run.state.daily, run.state.machine) == (None, "old_faithful")
    assert set(run.state.pool) < set(run.rules.charms)


def test_a_run_closed_in_the_middle_of_its_tricks_comes_back_the_same(open_game, tmp_path):
    game = open_game(data_dir=tmp_path, game="descent")
    click(game, "lever", "roll_0")
    settle(game)
    game.screens.screen.focus = "nudge_up_3"
    pass_time(game, 0.1)
    state, offered = game.controller.shown.state, text_on_keys(game)
    game = open_game(data_dir=tmp_path, game="descent")
    assert (game.controller.shown.state, state.phase) == (state, Phase.TRICKS)
    game.screens.screen.focus = "nudge_up_3"
    pass_time(game, 0.1)
    assert text_on_keys(game) == offered and "NUDGE REEL 4 UP" in offered
    assert_shows_the_rules(game)


def test_a_bonus_round_leads_to_another_cabinet_and_back(modded):
    game = modded(TWO_EASY_FLOORS, NO_LANDINGS, "side_go: {chance: 1}")
    assert click(game, "pay", "pay") == "side_go_offer"
    offered = game.controller.shown.state.side_go
    click(game, "accept")
    assert game.screens.game == offered
    assert click(game, "pause", "end_side_go") == "side_go_done"
    assert click(game, "continue") == "playing"
    assert (game.screens.game, game.controller.shown.state.phase) == ("descent", Phase.READY)


def test_leaving_from_a_lower_floor_gives_the_room_and_the_cabinet_back(modded):
    game = modded(TWO_EASY_FLOORS, NO_BONUS_ROUND, NO_LANDINGS)
    click(game, "pay", "pay", "lever")
    assert game.stage.surroundings
    game.screens.enter("pit")
    settle(game)
    assert not game.stage.surroundings
    assert "1,000" in printed(game)
    assert not {"HOLD", "COLLECT"} & set(printed(game))
