"""Other layouts, modifiers and the clipboard, with the keycodes that a real keyboard sends."""

import shutil
import subprocess
from contextlib import closing, contextmanager

import pytest

from cloverpit.session import Session
from tests.window.driver import Display, eventually, missing_tools
from tests.window.test_whole_game import SEED

# X11's keycodes, by the key that a US keyboard has there.
_ROWS = {10: "1234567890-=", 24: "qwertyuiop[]", 38: "asdfghjkl;'", 52: "zxcvbnm,./"}
KEYCODES = {key: first + at for first, row in _ROWS.items() for at, key in enumerate(row)} | {
    **{"enter": 36, "space": 65, "tab": 23, "backspace": 22, "f11": 95, "esc": "Escape"},
    **{"up": 111, "left": 113, "right": 114, "down": 116},
    **{"shift": 50, "ctrl": 37, "alt": 64, "altgr": 108, "super": 133},
}


@pytest.fixture
def display():
    """One for each test, as a layout and a clipboard belong to the whole display."""
    if missing := missing_tools() + [t for t in ("setxkbmap", "xclip") if not shutil.which(t)]:
        pytest.skip(f"these tests need {' and '.join(missing)}")
    with closing(Display()) as display:
        display.env["LC_ALL"] = "C.UTF-8"
        yield display


def set_layout(display, name):
    subprocess.run(["setxkbmap", name], env=display.env, check=True)


def strike(player, *chords):
    """Each is like "s" or "ctrl+v"."""
    player.key(*("+".join(str(KEYCODES[key]) for key in chord.split("+")) for chord in chords))


def press(player, *chords, state):
    strike(player, *chords)
    return player.wait(state=state)


def key_cap(player, tool):
    """The pixels of a toolbar button's prompt."""
    x, y = player.ready["hotspots"][tool]
    return player.picture().crop((x - 52, y - 10, x - 28, y + 10)).tobytes()


@pytest.mark.parametrize("layout", ["ru", "fr"])
def test_a_whole_game_by_keyboard_under_another_layout(display, launch, layout):
    set_layout(display, layout)
    player = launch("--seed", SEED)
    press(player, "right", "enter", state="playing")  # past Descent, to Classic
    for _ in range(3):
        press(player, "f", state="playing")
    for key, state in (("h", "help"), ("p", "paused")):
        press(player, key, state=state)
        press(player, "esc", state="playing")
    press(player, "s", state="store")
    assert press(player, "down", "enter", state="store")["money"] < 1000
    press(player, "esc", state="playing")

    # Pull goes to the key that has A on a French keyboard, and Й on a Russian one.
    press(player, "p", state="paused")
    press(
        player,
        *["tab"] * list(player.ready["hotspots"]).index("settings"),
        "enter",
        state="settings",
    )
    press(player, "up", "up", "left", "enter", state="keys")  # past the language, to the buttons
    press(player, "enter", "q", "esc", "esc", "esc", state="playing")

    states = set()
    while player.ready["state"] != "game_over":
        states.add(player.ready["state"])
        if player.ready["state"] == "win":
            press(player, "right", state="win")
        strike(player, "q" if player.ready["state"] == "playing" else "enter")
        player.wait()
    assert states == {"playing", "win"}
    press(player, "esc", state="menu")
    assert player.errors == ""


def test_prompts_follow_a_change_of_layout_and_are_never_a_box(display, launch):
    player = launch("--machine", "pit")
    american = key_cap(player, "store")
    set_layout(display, "ru")
    eventually(lambda: key_cap(player, "store") != american)
    assert key_cap(player, "store") != key_cap(player, "help")  # two boxes would be alike
    set_layout(display, "il")  # the font has no Hebrew
    eventually(lambda: key_cap(player, "store") == american)


def test_a_letter_that_1_0_0_stored_stays_on_its_key(display, launch, config, tmp_path):
    with closing(Session(config, tmp_path / "data")) as session:
        session.update_settings(keys={"store": "a"})
    set_layout(display, "fr")
    press(launch("--machine", "pit"), "q", state="store")


@contextmanager
def copied(display, text):
    clipboard = ["xclip", "-selection", "clipboard"]

    def pasted():
        return subprocess.run([*clipboard, "-out"], env=display.env, capture_output=True).stdout

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    command = [*clipboard, "-quiet"]  # which stays in the foreground
    with subprocess.Popen(command, env=display.env, stdin=subprocess.PIPE, **quiet) as owner:
        try:
            owner.stdin.write(text.encode())
            owner.stdin.close()
            eventually(lambda: pasted() == text.encode())
            yield
        finally:
            owner.kill()


def test_a_seed_is_typed_by_character_and_pasted_as_it_is(display, launch, config, tmp_path):
    set_layout(display, "fr")
    player = launch("--mode", "descent")
    player.choose("pause", "paused")
    player.choose("lobby", "lobby")
    player.choose("seed", "seed")
    # 7, 0, A, -, a dead circumflex and E, @, and a letter that is deleted. Alt+B types nothing.
    strike(player, "shift+7", "shift+0", "q", "6", "[", "e", "altgr+0", "alt+b", "x", "backspace")
    with copied(display, " side1 \n"):
        press(player, "ctrl+v", "enter", state="lobby")
    player.choose("seed", "seed")
    set_layout(display, "ru")
    with copied(display, "Жé"):
        press(player, "ctrl+v", "s", "enter", state="lobby")
    player.choose("start", "playing")
    player.kill()
    with closing(Session(config, tmp_path / "data")) as session:
        assert session.save_slot("descent").machine.state.seed == "70A-Ê@side1ЖéЫ"


def test_alt_enter_in_the_store_goes_full_screen_and_no_chord_buys(display, launch):
    def size():
        return player.picture().size

    set_layout(display, "fr")
    player = launch("--machine", "pit", "--seed", SEED)
    window = size()
    press(player, "s", state="store")
    assert press(player, "alt+enter", state="store")["money"] == 1000
    eventually(lambda: size() == (1920, 1400))
    strike(player, "ctrl+enter", "super+enter", "ctrl+esc", "alt+s", "altgr+s", "ctrl+space", "f11")
    eventually(lambda: size() == window)
    strike(player, "altgr+enter")
    eventually(lambda: size() == (1920, 1400))
    assert {ready["state"] for ready in player.events("ready")[1:]} == {"store"}
    assert press(player, "esc", state="playing")["money"] == 1000
    press(player, "s", state="store")
    assert press(player, "down", "enter", state="store")["money"] < 1000
