"""A graphics card that is too slow for the modelled tiers, and the log of that launch."""

import json
import re
import sys

SLOW_CARD = """
import sys, time
from cloverpit.app.game import Game
from cloverpit.cli import main
from cloverpit.scene.renderers import chooser
chooser.gl_renderer_of = lambda _: "Vega 3"
step = Game.step
def slow_step(game):
    game.pacing.still_seconds = 0  # as if it were being played
    step(game)
    time.sleep(0 if game.renderers.tier == "low" else 0.1)
Game.step = slow_step
sys.exit(main())
"""
FLAGS = ("--machine", "pit", "--size", "480x360")
COMMAND = (sys.executable, "-c", SLOW_CARD)
# What Panda3D says of this machine.
NOT_OURS = re.compile(r":device\(")


def quit_from_the_pause_menu(player):
    player.key("Escape")
    player.wait(state="paused")
    player.click("quit")
    assert player.process.wait(60) == 0


def test_it_steps_down_and_closes_with_nothing_of_ours_in_the_log(launch, tmp_path):
    player = launch(*FLAGS, command=COMMAND, env={"ALSOFT_DRIVERS": "none"})
    if len(player.events("notice")) < 2:
        player.wait("notice", text="Frames were slow, so the quality is now low.")
    assert [notice["text"].split()[-1] for notice in player.events("notice")] == ["medium.", "low."]
    quit_from_the_pause_menu(player)
    assert all(line.startswith("cloverpit: Frames") for line in player.errors.splitlines())

    log = (tmp_path / "data" / "logs" / "cloverpit.log").read_text()
    assert "llvmpipe" in log
    assert "the quality is now low" in log
    assert ":audio(error)" in log, "Panda3D's word that there is no sound device"
    complaints = re.findall(r"(?::[\w:]+\((?:warning|error)\)|Assertion|Traceback).*", log)
    assert [line for line in complaints if not NOT_OURS.search(line) and "audio" not in line] == []

    settings = json.loads((tmp_path / "data" / "settings.json").read_bytes())
    assert settings["auto_tiers"] == {"Vega 3": "low"}
