import time

import pytest


@pytest.fixture
def player(launch):
    return launch("--machine", "pit", "--seed", "lever")


def drag(player, down):
    x, y = player.ready["hotspots"]["lever"]
    player.forget()
    player.point(x, y, "mousedown", 1)
    for step in range(1, 6):
        player.point(x, y + down * step / 5, "sleep", 0.1)
    player.display.xdotool("mouseup", 1)


def test_a_half_pull_springs_back_and_a_full_one_spins(player):
    drag(player, 35)
    assert player.wait()["money"] == 1000
    assert player.events("spin") == []
    drag(player, 260)
    player.wait("spin")
    player.wait()
    assert len(player.events("spin")) == 1


def test_clicks_that_miss_do_nothing(player):
    x, y = player.ready["hotspots"]["lever"]
    for miss in ((x + 70, y + 120), (x, y - 80), (640, 360), (5, 5)):
        player.point(*miss, "click", 1)
    time.sleep(1)
    assert player.choose("pause", "paused")["money"] == 1000
    assert player.events("spin") == []


def test_mashing_gives_one_spin_and_one_charge(player):
    spots = player.ready["hotspots"]
    mash = ["click", 1, "key", "space", "key", "Return", "sleep", 0.04] * 8
    player.forget()
    player.point(*spots["lever"], *mash)
    player.wait("spin")
    money = player.wait()["money"]
    (spin,) = player.events("spin")
    assert money == 1000 - 10 + spin["pay"]


def test_a_held_key_is_one_pull(player):
    player.forget()
    player.display.xdotool("keydown", "space")
    player.wait("spin")
    player.wait()
    time.sleep(0.8)
    player.display.xdotool("keyup", "space")
    assert len(player.events("spin")) == 1
