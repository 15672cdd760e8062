"""Builds the archives, and holds the checks that every way to install must pass."""

import json
import os
import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.core.catalogue import GAMES
from tests.window.driver import PATIENCE
from tools.release import conda

ROOT = Path(__file__).parents[2]
# This seed does not win its round in two spins, whose bonus would add to the money.
CLASSIC = ("--machine", "pit", "--seed", "plain")
LINUX, WINDOWS, MACOS = "manylinux2014_x86_64", "win_amd64", "macosx_11_0_arm64"
MAX_ARCHIVE_BYTES = 100_000_000

needs_micromamba = pytest.mark.skipif(not conda.has_micromamba(), reason="needs micromamba")


def call(*command, cwd=ROOT, env=None):
    words, env = list(map(str, command)), os.environ | (env or {})
    done = subprocess.run(words, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, f"{words}\n{done.stdout[-2000:]}\n{done.stderr[-4000:]}"
    return done.stdout


def python(*words, **options):
    return call(sys.executable, *words, **options)


def build_archive(platform, out):
    """With ARCHIVES set to a folder, the one that is already there is tested instead."""
    if folder := os.environ.get("ARCHIVES"):
        out = Path(folder).resolve()
    else:
        folders = ("--build-base", out / "build", "--dist-dir", out)
        python("setup.py", "--quiet", "bdist_apps", "--platforms", platform, *folders)
    (archive,) = out.glob(f"cloverpit-*_{platform}.*")
    return archive


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.1)
    return True


def loaded_sdl(folder):
    """The file that the game, playing in `folder`, says that it took SDL from."""
    log = folder / "data/logs/cloverpit.log"
    assert eventually(lambda: log.exists() and "SDL" in log.read_text(encoding="utf-8"))
    text = log.read_text(encoding="utf-8")
    found = re.search("SDL was loaded from (.*)", text)
    assert found, text
    return found[1]


def check_contents(archive, names, *extra_licences):
    assert archive.stat().st_size <= MAX_ARCHIVE_BYTES
    names = [name.lower() for name in names]
    licences = [name for name in names if "/licences/" in name]
    bundled = ("python", "panda3d-1", "numpy", "pydantic_core", "fjalla", "source_sans", "openal")
    for part in (*bundled, "filelock", "pysdl2-0", "native/sdl2", *extra_licences):
        assert any(part in name for name in licences), part
    assert any(name.endswith("/icon.png") for name in names)
    (sdl,) = (name for name in names if re.search(r"sdl2[^/]*\.(so|dll|dylib)$", name))
    assert Path(sdl).parent.name == "sdl"  # the core library, and no other part of SDL
    assert not [name for name in names if "readline" in name or "torch" in name]


def pull_every_lever(player):
    """Starts and ends in the hall."""
    for name in GAMES:
        player.click(f"play_{name}")
        if player.wait(game=name)["state"] != "playing":
            player.key("Return")  # Descent's lobby
            player.wait(state="playing")
        player.click("lever")
        player.wait(game=name)
        player.choose("pause", "paused")
        player.choose("menu", "menu")


def check_every_game_was_saved(run, folder):
    """`run` runs a command of the installed game in `folder`, and gives its output."""
    saves = sorted(path.relative_to(folder) for path in folder.glob("data/runs/*.json"))
    replayed = map(json.loads, run("replay", "--json", *saves).splitlines())
    played = {(save["machine"], save["mode"]) for save in replayed if save["actions"]}
    assert played == {(game.machine, game.mode) for game in GAMES.values()}


def play_in_chinese_with_a_zip(start, folder):
    """Its plurals, numbers and fonts are all read from files that a build could leave out."""
    (folder / "data/mods").mkdir(parents=True)
    with zipfile.ZipFile(folder / "data/mods/rich.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("pit.yaml", "economy: {starting_money: 12345678, goal: 99999999}")
    settings = {"format": "cloverpit-settings", "version": 2, "mods": ["rich.zip", "gone"]}
    (folder / "data/settings.json").write_text(json.dumps(settings | {"language": "zh_CN"}))
    player = start(*CLASSIC)
    try:
        assert player.ready["money"] == 12_345_678
        player.spin()
    finally:
        player.kill()
    assert "模组" in player.events("notice")[0]["text"]
    assert "Traceback" not in player.errors
