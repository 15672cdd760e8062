"""Each way to install, played with a real click, far from the checkout. Run with -m packaging."""

import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from cloverpit.core.catalogue import GAMES
from tests.window.driver import Display, Player, missing_tools

pytestmark = [
    pytest.mark.packaging,
    pytest.mark.skipif(bool(missing_tools()), reason="needs Xvfb and xdotool"),
]

ROOT = Path(__file__).parents[2]
GIT_URL = f"git+{ROOT.as_uri()}"  # so these install the last commit, not the working tree
LINUX = "manylinux2014_x86_64"


def call(*command, cwd=ROOT, env=None):
    words, env = list(map(str, command)), os.environ | (env or {})
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{words}\n{done.stdout[-2000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def python(*words, **options):
    return call(sys.executable, *words, **options)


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
    out = tmp_path_factory.mktemp("archive")

    def built():
        if not any(out.glob("*.tar.gz")):
            folders = ("--build-base", out / "build", "--dist-dir", out)
            python("setup.py", "--quiet", "bdist_apps", "--platforms", LINUX, *folders)
        return next(out.glob("*.tar.gz"))

    return built


@pytest.fixture(scope="module", params=[from_wheel, from_archive])
def game(request, tmp_path_factory, archive):
    return request.param(tmp_path_factory.mktemp("install") / "Mes jeux préférés", archive)


@pytest.fixture
def elsewhere(tmp_path):
    folder = tmp_path / "Répertoire de travail"
    folder.mkdir()
    return folder


@pytest.fixture
def display():
    screen = Display()
    yield screen
    screen.close()


@pytest.mark.parametrize("install", [from_git_with_pip, from_git_with_pipx, from_git_with_uv])
def test_an_install_from_git_plays(install, tmp_path, elsewhere, display):
    """Each builds the same wheel, which the other tests go through in full."""
    game = install(tmp_path / "Mes jeux préférés", None)
    test_a_click_on_the_lever_spins_and_the_run_is_saved(game, elsewhere, display)


def test_every_game_is_played_from_the_hall(game, elsewhere, display):
    player = Player(display, elsewhere, command=[game], env={"LC_ALL": "C.UTF-8", "PATH": ""})
    try:
        for name in GAMES:
            player.click(f"play_{name}")
            if player.wait(game=name)["state"] != "playing":
                player.key("Return")  # Descent's lobby
                player.wait(state="playing")
            player.click("lever")
            player.wait(game=name)
            player.choose("pause", "paused")
            player.choose("menu", "menu")
    finally:
        player.kill()
    assert player.errors == ""
    saves = sorted((elsewhere / "data/runs").glob("*.json"))
    replayed = map(json.loads, call(game, "replay", "--json", *saves, cwd=elsewhere).splitlines())
    played = {(run["machine"], run["mode"]) for run in replayed if run["actions"]}
    assert played == {(its.machine, its.mode) for its in GAMES.values()}


def test_a_click_on_the_lever_spins_and_the_run_is_saved(game, elsewhere, display):
    bare = {"LC_ALL": "C", "PATH": "", "PYTHONPATH": ""}  # no Python to be found
    player = Player(display, elsewhere, "--machine", "pit", command=[game], env=bare)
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


def test_the_archive_is_small_and_holds_its_licences(archive):
    assert archive().stat().st_size <= 100_000_000
    with tarfile.open(archive()) as packed:
        names = [name.lower() for name in packed.getnames()]
    licences = [name for name in names if "/licences/" in name]
    for part in (
        "python",
        "panda3d-1",
        "numpy",
        "pydantic_core",
        "fjalla",
        "source_sans",
        "openal",
    ):
        assert any(part in name for name in licences), part
    assert "cloverpit/icon.png" in names
    assert not [name for name in names if "readline" in name or "torch" in name]
