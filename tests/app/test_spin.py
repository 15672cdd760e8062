import pytest

from cloverpit.core.pit.actions import Continue, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import Phase, new_run
from cloverpit.devtools.scripting import pass_time, settle, tick_until
from cloverpit.games.pit.scenarios import approach
from cloverpit.games.pit_cabinet.animations import WinTier
from cloverpit.input.intents import Intent
from tests.app.support import press, texts


@pytest.mark.parametrize("fps", [10, 240])
def test_the_frame_rate_changes_nothing(game, rules, fps):
    bare = PitMachine(rules, new_run(rules, "a test"))
    while bare.state.spins_played < 8:
        won = bare.state.phase is Phase.WIN
        bare.apply(Continue() if won else Pull())
        for intent in (Intent.RIGHT, Intent.CONFIRM) if won else (Intent.PULL,):
            game.devices.send(intent)
        tick_until(game, lambda: game.settled, 1 / fps)
        assert (
            game.session.save_slot("pit").machine.state == game.controller.shown.state == bare.state
        )
        assert game.controller.view.cabinet.reels.facing() == bare.state.grid


def test_the_spin_starts_when_the_hinge_crosses_its_angle(game):
    hinge, angles = game.controller.view.cabinet.lever.hinge, []
    game.devices.send(Intent.PULL)
    for _ in range(120):
        if not game.session.save_slot("pit").machine.state.spins_played:
            angles.append(hinge.angle)
            game.tick(1 / 120)
    assert angles[-2] < 40 <= angles[-1] + 1e-3


def test_nothing_gives_the_result_away_before_the_reels_stop(game):
    approach(game, lambda _, tiers: tiers[-1] is WinTier.LARGE)
    press(game, Intent.ODDS)
    money, cost = game.controller.shown.state.money, game.controller.shown.spin_cost
    odds, cabinet = game.controller.odds(), game.controller.view.cabinet
    game.controller.pull()
    pass_time(game, 1.4)
    assert game.session.save_slot("pit").machine.state.money > money
    assert f"{money - cost:,}" in texts(game)
    assert (game.controller.shown.state.last_pay, cabinet.marks.groups, cabinet.tray.count) == (
        0,
        [],
        0,
    )
    assert game.controller.odds() is odds


def test_skipping_ends_in_the_same_picture_as_watching(game):
    def ending(skip):
        approach(game, lambda _, tiers: tiers[-1] is WinTier.LARGE)
        game.controller.pull()
        pass_time(game, 0.6)
        if skip:
            game.controller.pull()
            assert not game.controller.busy
        settle(game)
        cabinet = game.controller.view.cabinet
        return (
            cabinet.reels.facing(),
            cabinet.marks.groups,
            game.controller.shown.state,
            texts(game),
        )

    watched = ending(skip=False)
    assert ending(skip=True) == watched
    assert watched[1]


def test_four_times_the_speed_takes_a_quarter_of_the_frames(game):
    def frames(speed):
        game.screens.change_settings(speed=speed)
        game.screens.start_run()
        settle(game)
        game.controller.act(Pull())
        return tick_until(game, lambda: not game.controller.busy, 1 / 120)

    assert frames(1) / frames(4) == pytest.approx(4, rel=0.05)


def test_a_pause_holds_the_spin_where_it_is(game):
    game.controller.pull()
    pass_time(game, 0.6)
    press(game, Intent.PAUSE)
    reel = game.controller.view.cabinet.reels[-1]
    position = reel.position
    pass_time(game, 5)
    assert (reel.position, game.controller.busy) == (position, True)
    press(game, Intent.PAUSE)
    assert game.controller.shown.state == game.session.save_slot("pit").machine.state


def test_leaving_mid_spin_keeps_the_spin(game):
    game.controller.pull()
    pass_time(game, 0.6)
    game.screens.show_menu()
    pass_time(game, 10)
    assert game.controller.machine.state.spins_played > 0, "the attract mode plays behind the menu"
    press(game, Intent.CONFIRM)
    assert game.controller.shown.state.spins_played == 1
    assert (
        game.controller.view.cabinet.reels.facing()
        == game.session.save_slot("pit").machine.state.grid
    )
