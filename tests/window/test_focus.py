"""Alt+Tab to another window and back, under a real window manager."""

import json
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.window.driver import Display, Player, eventually, missing_tools
from tests.window.test_walking import can_leave_the_window, look, walk

OTHER_WINDOW = """
from panda3d.core import load_prc_file_data
load_prc_file_data("", "window-title Other\\nwin-size 99 99\\nwin-origin 0 0\\nclient-sleep 0.1")
load_prc_file_data("", "audio-library-name null")
from direct.showbase.ShowBase import ShowBase
ShowBase().run()
"""
# With no list to choose from, the switch does not depend on how long the keys are held.
OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard>
<keybind key="A-Tab"><action name="NextWindow"><interactive>no</interactive></action></keybind>
</keyboard></openbox_config>
"""


@pytest.fixture
def player(tmp_path):
    if missing := missing_tools() + ([] if shutil.which("openbox") else ["openbox"]):
        pytest.skip(f"this test needs {' and '.join(missing)}")
    with ExitStack() as stack:
        display = stack.enter_context(closing(Display()))
        settings = tmp_path / "openbox.xml"
        settings.write_text(OPENBOX_SETTINGS)

        def start(*command):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            process = stack.enter_context(subprocess.Popen(command, env=display.env, **quiet))
            stack.callback(process.kill)

        start(
            "openbox",
            "--sm-disable",
            "--config-file",
            settings,
            "--startup",
            f"touch '{tmp_path}/managed'",
        )
        eventually((tmp_path / "managed").exists)
        start(sys.executable, "-c", OTHER_WINDOW)
        eventually(lambda: display.xdotool("getactivewindow", "getwindowname") == "Other")
        command = sys.executable, "-m", "tests.window.watched_game"
        env = {"PYTHONPATH": str(Path(__file__).parents[2])}
        player = Player(display, tmp_path, "--machine", "pit", command=command, env=env)
        stack.callback(player.kill)
        yield player


def test_alt_tab_leaves_no_key_held_and_the_pad_waits_for_the_focus(player, tmp_path):
    xdotool = player.display.xdotool

    def devices(**wanted):
        state = tmp_path / "devices.json"
        eventually(lambda: wanted.items() <= json.loads(state.read_text()).items())

    def alt_tab(to):
        xdotool("keydown", "Alt_L", "key", "Tab")
        eventually(lambda: xdotool("getactivewindow", "getwindowname") == to)
        xdotool("keyup", "Alt_L")

    xdotool("keydown", "Left")
    devices(focused=True, steering=[-1, 0])
    alt_tab("Other")
    xdotool("keyup", "Left")
    devices(focused=False, steering=[0, 0])
    player.process.send_signal(signal.SIGUSR1)
    devices(taps=1)

    alt_tab("Clover Pit")
    devices(focused=True, steering=[0, 0])
    assert "store" not in [ready["state"] for ready in player.events("ready")]
    player.key("h")  # it would do nothing if Alt were still held
    player.wait(state="help")
    player.key("Escape")
    player.wait(state="playing")
    player.process.send_signal(signal.SIGUSR1)
    player.wait(state="store")


def test_alt_tab_on_a_walk_frees_the_pointer_and_stops_the_feet(player):
    xdotool = player.display.xdotool
    player.key("Escape")
    player.wait(state="paused")
    player.choose("menu", "menu")
    player.choose("walk", "walking")
    assert not can_leave_the_window(player)
    xdotool("keydown", "Left", "sleep", 0.3)
    player.forget()
    xdotool("keydown", "Alt_L", "key", "Tab", "keyup", "Alt_L")
    stopped = player.wait(state="walking")  # though the key is still down
    xdotool("keyup", "Left")
    eventually(lambda: can_leave_the_window(player))
    assert xdotool("getactivewindow", "getwindowname") == "Other"

    xdotool("keydown", "Alt_L", "key", "Tab", "keyup", "Alt_L")
    eventually(lambda: xdotool("getactivewindow", "getwindowname") == "Clover Pit")
    assert walk(player, "w", 0.5)["heading"] == stopped["heading"]
    assert look(player, 100) == pytest.approx(12, abs=0.5)
