"""Two real copies of the game on one data folder."""

import json


def test_a_second_copy_waits_and_takes_over_when_the_first_is_killed(launch, tmp_path):
    first = launch("--machine", "pit", "--mute", "--size", "800x600")
    money = first.spin()["money"]
    second = launch("--machine", "pit", "--mute", "--size", "800x600")
    assert second.ready["state"] == "waiting"
    assert "Another copy" in second.events("notice")[0]["text"]

    first.kill()
    assert second.wait(state="playing")["money"] == money
    second.window = second.display.xdotool("search", "--name", "^Clover Pit$")
    money = second.spin()["money"]
    save = json.loads((tmp_path / "data/runs/pit-classic.json").read_bytes())
    assert (save["state"]["money"], save["state"]["spins_played"]) == (money, 2)
