"""Whole runs in the real window, with real clicks and keys."""

from tests.window.reel_reader import symbols_in

# Buying this offer early, this seed wins its first round quickly and loses its second.
SEED, OFFER, ITEM = "whole game 57", "offer_1", "lucky_clover"


def fastest(player):
    for _ in range(3):
        player.key("f")
        player.wait()


def test_a_mouse_plays_from_the_menu_through_a_purchase_to_win_and_game_over(launch, rules):
    player = launch("--seed", SEED)
    assert player.ready["state"] == "menu"
    money = player.choose("play_pit", "playing")["money"]
    assert money == 1000
    bonuses = []

    def spin():
        nonlocal money
        spun = player.spin()
        money += spun["pay"] - spun["cost"]
        assert spun["money"] == money
        if player.ready["state"] == "win":
            money += sum(bonus["pay"] for bonus in player.events("bonus")[len(bonuses) :])
            bonuses[:] = player.events("bonus")
        assert player.ready["money"] == money
        assert player.ready["reels"] == spun["grid"]
        if player.ready["state"] == "playing":
            assert symbols_in(player.picture(), player.ready["hotspots"]) == spun["grid"]
        return spun

    assert spin()["cost"] == 10
    player.choose("store_button", "store")
    paid = money - player.choose(OFFER, "store")["money"]
    assert paid == rules.store.items[ITEM].price
    money -= paid
    player.choose("back", "playing")
    for _ in range(3):
        player.choose("speed", "playing")

    while player.ready["state"] == "playing":
        spin()
    assert player.ready["state"] == "win"
    assert money >= 1250
    player.choose("continue", "playing")
    assert spin()["cost"] == 20
    while player.ready["state"] != "game_over":
        spin() if player.ready["state"] == "playing" else player.choose("continue", "playing")

    assert player.choose("restart", "playing")["money"] == 1000
    player.choose("pause", "paused")
    player.click("quit")
    assert player.process.wait(30) == 0
    assert player.errors == ""


def test_a_keyboard_alone_shops_wins_cashes_out_and_reads_the_records(launch):
    player = launch("--seed", SEED)

    def press(*keys, state):
        for key in keys:
            player.key(key)
        return player.wait(state=state)

    press("Right", "Return", state="playing")  # past Descent, to Classic
    fastest(player)
    press("s", state="store")
    for _ in range(int(OFFER[-1])):
        player.key("Down")
    assert press("Return", state="store")["money"] < 1000
    press("Escape", state="playing")
    while player.ready["state"] == "playing":
        player.key("space")
        player.wait("spin")
        player.wait()
    assert player.ready["state"] == "win"
    press("Down", "Return", state="cashed_out")
    press("Escape", state="menu")
    press("Down", "Right", "Right", "Return", state="records")


def test_a_key_can_be_rebound_and_stays_so(launch):
    player = launch()
    player.choose("settings", "settings")
    player.choose("keys", "keys")
    player.choose("key_pull", "keys")
    player.key("x")
    player.wait()
    player.kill()

    player = launch("--machine", "pit")
    player.key("space", "s")
    player.wait(state="store")
    assert player.events("spin") == []
    player.key("Escape")
    player.wait(state="playing")
    player.key("x")
    assert player.wait("spin")["cost"] == 10
