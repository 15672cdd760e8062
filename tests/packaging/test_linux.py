"""Each way to install on Linux, played far from the checkout. Run with -m packaging."""

import json
import sys
import tarfile
from functools import cache, partial

import pytest

from tests.packaging import support
from tests.packaging.support import ROOT, call, python
from tests.window.driver import Player

pytestmark = pytest.mark.packaging

GIT_URL = f"git+{ROOT.as_uri()}"  # so these install the last commit, not the working tree


def with_pip(home, source):
    python("-m", "venv", "--without-pip", home)
    python("-m", "pip", "--python", home / "bin/python", "install", "--no-compile", source)
    return home / "bin/cloverpit"


def from_wheel(home, _archive):
    python("-m", "pip", "wheel", "--no-deps", "--wheel-dir", home.parent, ROOT)
    return with_pip(home, next(home.parent.glob("*.whl")))


def from_git_with_pip(home, _archive):
    return with_pip(home, GIT_URL)


def from_git_with_pipx(home, _archive):
    places = {f"PIPX_{name}": str(home / name) for name in ("HOME", "BIN_DIR", "MAN_DIR")}
    # pipx names this folder in a .pth file. With an accent in it, Python cannot start in locale C.
    places["PIPX_SHARED_LIBS"] = str(home.parent / "shared")
    python("-m", "pipx", "install", GIT_URL, env=places | {"PIPX_DEFAULT_BACKEND": "pip"})
    return home / "BIN_DIR/cloverpit"


def from_git_with_uv(home, _archive):
    places = {"UV_TOOL_DIR": str(home / "tools"), "UV_TOOL_BIN_DIR": str(home / "bin")}
    python("-m", "uv", "tool", "install", "--python", sys.executable, GIT_URL, env=places)
    return home / "bin/cloverpit"


def from_archive(home, archive):
    with tarfile.open(archive()) as packed:
        packed.extractall(home, filter="tar")
    return home / "cloverpit/cloverpit"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """Builds it on the first call."""
    return cache(partial(support.build_archive, support.LINUX, tmp_path_factory.mktemp("archive")))


@pytest.fixture(scope="module", params=[from_wheel, from_archive])
def game(request, tmp_path_factory, archive):
    return request.param(tmp_path_factory.mktemp("install") / "Mes jeux préférés", archive)


@pytest.mark.parametrize("install", [from_git_with_pip, from_git_with_pipx, from_git_with_uv])
def test_an_install_from_git_plays(install, tmp_path, elsewhere, display):
    """Each builds the same wheel, which the other tests go through in full."""
    game = install(tmp_path / "Mes jeux préférés", None)
    test_a_click_on_the_lever_spins_and_the_run_is_saved(game, elsewhere, display)


def test_every_game_is_played_from_the_hall(game, elsewhere, display):
    player = Player(display, elsewhere, command=[game], env={"LC_ALL": "C.UTF-8", "PATH": ""})
    try:
        support.pull_every_lever(player)
        assert "Mes jeux préférés" in support.loaded_sdl(elsewhere)  # and not the system's
    finally:
        player.kill()
    assert player.errors == ""
    support.check_every_game_was_saved(partial(call, game, cwd=elsewhere), elsewhere)


def test_a_click_on_the_lever_spins_and_the_run_is_saved(game, elsewhere, display):
    bare = {"LC_ALL": "C", "PATH": "", "PYTHONPATH": ""}  # no Python to be found
    player = Player(display, elsewhere, *support.CLASSIC, command=[game], env=bare)
    try:
        money = player.ready["money"]
        spin = player.spin()
    finally:
        player.kill()
    assert spin["money"] == money - spin["cost"] + spin["pay"] == player.ready["money"]
    assert "Traceback" not in player.errors
    saved = elsewhere / "data/runs/pit-classic.json"
    assert (
        json.loads(call(game, "replay", "--json", saved, cwd=elsewhere))["money"] == spin["money"]
    )


def test_the_other_commands_answer_as_they_do_from_the_source(game, elsewhere):
    call(game, "config", "mod é", cwd=elsewhere)
    for words in (
        ["--help"],
        ["check", "mod é"],
        ["replay", *sorted((ROOT / "tests/replays").glob("*.json"))],
        ["simulate", "--runs", "40", "--jobs", "2", "--seed", "é", "--policy", "trained", "--json"],
        ["simulate", "--mode", "descent", "--runs", "4", "--jobs", "2", "--json"],
    ):
        assert call(game, *words, cwd=elsewhere, env={"LC_ALL": "C"}) == python(
            "-m", "cloverpit", *words, cwd=elsewhere
        )
    odds = json.loads(call(game, "odds", "--json", cwd=elsewhere))
    assert odds["mean_pay"] == pytest.approx(35.989549)  # by enumeration of every grid


def test_a_screenshot_needs_no_display(game, elsewhere):
    call(game, "screenshot", "é.png", "--size", "320x180", cwd=elsewhere, env={"DISPLAY": ""})
    assert (elsewhere / "é.png").read_bytes().startswith(b"\x89PNG")


def test_a_language_and_a_zipped_mod_work(game, elsewhere, display):
    support.play_in_chinese_with_a_zip(
        partial(Player, display, elsewhere, command=[game]), elsewhere
    )


def test_the_smoke_test_tells_a_window_from_none(archive, tmp_path, display):
    """The GitHub workflow relies on it, on systems that these tests do not run on."""
    smoke = [ROOT / "tools/release/smoke.py", from_archive(tmp_path, archive)]
    assert "The window opened" in python(*smoke, env=display.env)
    with pytest.raises(AssertionError, match="stopped with status 1"):
        python(*smoke, "--allow-no-opengl", env={"DISPLAY": ""})


def test_the_archive_is_small_and_holds_its_licences(archive):
    with tarfile.open(archive()) as packed:
        support.check_contents(archive(), packed.getnames())
