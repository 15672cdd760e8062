"""A whole short game of Gem Roll in the real window, read back from its pixels at each step."""

import time

from cloverpit.core.gems.actions import Pull, Shift
from cloverpit.core.gems.board import ARROWS
from cloverpit.core.gems.events import BigWin, Pulled, Refilled, Rolled
from cloverpit.games.gems.bots import make_bot
from cloverpit.mods.config import load_config
from tests.games.gems.support import brute_force, machine, only, shifted
from tests.window.driver import PATIENCE
from tests.window.gem_pixels import Screenshot

THREE_PULLS = """
credits: {start: 60, pull: 20, all_lamps: 0, big_win: 0}
targets: {credits: 0}
scoring: {gem: 10, big_win: 25000}
"""
SEED = "tour 7"  # its third pull is the big win


def expect_to_see(player, **expected):
    """Waits for three pictures in a row to agree, as sparks may still be crossing the board."""
    player.point(1, 1)  # where it enlarges no arrow
    deadline, running = time.monotonic() + PATIENCE, 0
    while running < 3:
        time.sleep(0.1)
        screenshot = Screenshot(player.picture(), player.ready["arrows"])
        seen = {name: getattr(screenshot, name)() for name in expected}
        assert seen == expected or time.monotonic() < deadline, f"saw {seen}, not {expected}"
        running = running + 1 if seen == expected else 0


def take_turn(player, game, action):
    """Clicks the action in the window, and compares the window with the same action on `game`."""
    events, state = game.apply(action), game.state
    if isinstance(action, Shift):
        for hotspot in ("aim_key", action.arrow):
            player.click(hotspot)
            player.wait()
        player.click(f"shift_{action.by}")
    else:
        player.click("lever" if action == Pull() else action.arrow)
    saved = player.wait("gems_pull" if action == Pull() else "gems_roll")
    assert (saved["score"], saved["money"]) == (state.score, state.money)
    if state.is_over:
        return events
    assert player.wait()["score"] == state.score
    chances = {
        arrow: sum(bool(brute_force(shifted(state.board, arrow, by))) for by in (1, 2, 3, 4))
        for arrow in state.arrows
    }
    chances = dict.fromkeys(ARROWS, 0) | chances
    expect_to_see(player, gems=state.board, lamps=state.lamps, chances=chances)
    return events


def test_from_the_first_pull_to_the_big_win_and_game_over(launch, mod):
    folder = mod(THREE_PULLS, "gems.yaml")
    player = launch("--machine", "gems", "--seed", SEED, "--config", folder, "--quality", "low")
    game = machine(SEED, load_config(folder).game("gems").rules, exact_shifts=2)
    player.key("f", "f", "f")  # the fastest speed
    player.wait()
    planner, events = make_bot("planner", ""), []
    while not game.state.is_over:
        events += take_turn(player, game, planner.choose(game))

    assert {roll.arrow.is_row for roll in only(Rolled, events)} == {True, False}
    assert [len(pull.out) for pull in only(Pulled, events)] == [0, 2, 4]
    assert {roll.exact for roll in only(Rolled, events)} == {True, False}
    assert only(Refilled, events)
    assert only(BigWin, events)
    over = player.wait(state="game_over")
    assert over["score"] == game.state.score
    expect_to_see(player, gems=game.state.board)
    assert player.errors == ""
