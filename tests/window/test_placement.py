"""The window's place and size, with a window manager and with none."""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from cloverpit.session import Session
from cloverpit.storage.settings import Placement
from tests.window.driver import PATIENCE, Display, Player

SCREEN = (1600, 1000)
COUNTING_SAVES = """
import sys
from cloverpit.cli import main
from cloverpit.session import Session
update = Session.update_settings
def counted(self, **changes):
    print(*changes, file=sys.stderr, flush=True)
    update(self, **changes)
Session.update_settings = counted
sys.exit(main())
"""


def eventually(read, wanted):
    deadline = time.monotonic() + PATIENCE
    while (found := read()) != wanted and time.monotonic() < deadline:
        time.sleep(0.05)
    assert found == wanted


class Desktop:
    """A display of its own, as these tests change what runs on it."""

    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        self.display = stack.enter_context(closing(Display(SCREEN)))

    def run(self, *command):
        return subprocess.run(command, env=self.display.env, capture_output=True, text=True).stdout

    def start_openbox(self):
        ready = self._folder / "openbox-is-up"
        command = ["openbox", "--sm-disable", "--startup", f"touch '{ready}'"]
        env = self.display.env | {"XDG_CONFIG_HOME": str(self._folder)}
        manager = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)
        self._stack.enter_context(manager)
        self._stack.callback(manager.kill)
        eventually(ready.exists, True)

    def launch(self, *flags, **options):
        player = Player(self.display, self._folder, "--machine", "pit", *flags, **options)
        self._stack.callback(player.kill)
        return player

    def geometry(self, player):
        """Of the picture, as the X server has it."""
        told = self.run("xwininfo", "-id", player.window)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return tuple(int(re.search(rf"{name}: +(-?\d+)", told)[1]) for name in names)

    def switch_full_screen(self, player, wanted):
        player.key("F11")
        eventually(lambda: self.geometry(player), wanted)
        player.wait()

    def stored(self):
        settings = self._folder / "data" / "settings.json"
        window = settings.exists() and json.loads(settings.read_bytes()).get("window")
        return window and tuple(window[key] for key in ("x", "y", "width", "height"))


@pytest.fixture
def desktop(display, tmp_path):
    if missing := [tool for tool in ("openbox", "xwininfo", "xprop") if not shutil.which(tool)]:
        pytest.skip(f"these tests need {' and '.join(missing)}")
    with ExitStack() as stack:
        yield Desktop(stack, tmp_path)


def store(config, folder, **changes):
    with closing(Session(config, folder / "data")) as session:
        session.update_settings(**changes)


@pytest.mark.parametrize("managed", [True, False], ids=["openbox", "no manager"])
def test_it_comes_back_to_its_place_from_full_screen_and_at_each_launch(desktop, managed):
    if managed:
        desktop.start_openbox()
    player = desktop.launch()
    xdotool = desktop.display.xdotool
    xdotool("windowmove", "--sync", player.window, 210, 130)
    xdotool("windowsize", "--sync", player.window, 640, 400)  # last, which misleads Panda3D
    eventually(desktop.stored, (210, 130, 640, 400))
    left_at = desktop.geometry(player)
    assert (left_at[1] > 130) == managed, "a title bar, or none"

    for wanted in ((0, 0, *SCREEN), left_at, (0, 0, *SCREEN)):
        desktop.switch_full_screen(player, wanted)
    player.kill()

    player = desktop.launch()
    eventually(lambda: desktop.geometry(player), (0, 0, *SCREEN))
    desktop.switch_full_screen(player, left_at)
    player.kill()

    assert desktop.geometry(desktop.launch()) == left_at
    assert desktop.stored() == (210, 130, 640, 400)


def test_a_drag_is_saved_when_it_ends_and_closing_does_not_wait_for_that(desktop):
    desktop.start_openbox()
    player = desktop.launch(command=(sys.executable, "-c", COUNTING_SAVES))
    xdotool = desktop.display.xdotool
    steps = [("windowmove", player.window, x, 50, "sleep", 0.03) for x in range(1, 61)]
    xdotool(*(word for step in steps for word in step))
    eventually(desktop.stored, (60, 50, 1280, 720))
    assert 1 <= player.errors.split().count("window") <= 5  # a loaded machine may pause the drag

    for size in ((700, 500), SCREEN):  # the second as a manager's own full screen would be
        player.forget()
        xdotool("windowsize", player.window, *size)
        player.wait()
    xdotool("windowactivate", "--sync", player.window, "key", "alt+F4")
    assert player.process.wait(PATIENCE) == 0
    assert desktop.stored() == (60, 50, 700, 500)


def test_size_wins_for_one_launch_and_a_lost_screen_is_not_opened_on(desktop, config, tmp_path):
    desktop.start_openbox()
    store(config, tmp_path, window=Placement(x=4000, y=-900, width=2560, height=1440))
    player = desktop.launch("--size", "500x300")
    assert desktop.geometry(player)[2:] == (500, 300)
    player.forget()
    desktop.display.xdotool("windowsize", player.window, 600, 400)
    player.wait()
    desktop.display.xdotool("windowactivate", "--sync", player.window, "key", "alt+F4")
    assert player.process.wait(PATIENCE) == 0
    assert desktop.stored() == (4000, -900, 2560, 1440)

    x, y, width, height = desktop.geometry(desktop.launch())
    assert 0 <= x < x + width <= SCREEN[0]
    assert 0 <= y < y + height <= SCREEN[1]


def test_a_first_window_follows_the_desktops_scale(desktop):
    resources = ("-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi:\t120\n")
    desktop.run("xprop", "-root", *resources)
    assert desktop.geometry(desktop.launch())[2:] == (1600, 900)  # 120 is 125% of 96
