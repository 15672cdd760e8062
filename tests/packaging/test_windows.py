"""The Windows archive, played under Wine. Run with -m packaging."""

import json
import shutil
from functools import partial
from zipfile import ZipFile

import pytest

from tests.packaging import support
from tests.packaging.wine import Wine, missing_tools
from tests.window.driver import PATIENCE, Player

pytestmark = [pytest.mark.packaging, support.needs_micromamba]

# Windows 10 has these, and every "api-ms-win-" name. Check Microsoft's docs before adding one.
WINDOWS_10 = {
    f"{name}.dll"
    for name in (
        *("advapi32", "bcrypt", "bcryptprimitives", "gdi32", "imm32", "iphlpapi", "kernel32"),
        *("msvcrt", "ntdll", "ole32", "oleaut32", "opengl32", "rpcrt4", "setupapi", "shell32"),
        *("ucrtbase", "user32", "version", "winmm", "ws2_32", "wsock32"),
    )
}
SAVE = "data/runs/pit-classic.json"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return support.build_archive(support.WINDOWS, tmp_path_factory.mktemp("archive"))


@pytest.fixture(scope="module")
def installed(archive, tmp_path_factory):
    home = tmp_path_factory.mktemp("install") / "Mes jeux préférés"
    shutil.unpack_archive(archive, home)
    return home / "cloverpit"


@pytest.fixture(scope="module")
def wine(tmp_path_factory, display):
    if missing := missing_tools():
        pytest.skip(f"needs {' and '.join(missing)}")
    prefix = Wine(tmp_path_factory.mktemp("wine"), display)
    yield prefix
    prefix.close()


@pytest.fixture
def run(wine, installed, elsewhere):
    return partial(wine.call, installed / "cloverpit.exe", cwd=elsewhere)


@pytest.fixture
def launch(wine, installed, display, elsewhere):
    players = []

    def start(*flags):
        command = wine.command(installed / "Clover Pit.exe")
        players.append(Player(display, elsewhere, *flags, command=command, env=wine.env))
        return players[-1]

    yield start
    for player in players:
        player.kill()


def test_every_import_is_in_the_archive_or_in_windows(installed):
    pefile = pytest.importorskip("pefile")
    tables = ("IMPORT", "DELAY_IMPORT", "EXPORT")
    wanted = [pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{table}"] for table in tables]
    imports, exports = [], {}
    for path in installed.rglob("*"):
        if path.suffix.lower() not in (".exe", ".dll", ".pyd"):
            continue
        limits = {"max_symbol_exports": 1 << 16}
        with pefile.PE(path, fast_load=True, **limits) as binary:
            binary.parse_data_directories(wanted)
            for table in tables[:2]:
                for entry in getattr(binary, f"DIRECTORY_ENTRY_{table}", []):
                    names = {symbol.name for symbol in entry.imports if symbol.name}
                    imports.append((path.name, entry.dll.decode().lower(), names))
            if path.parent == installed and hasattr(binary, "DIRECTORY_ENTRY_EXPORT"):
                symbols = binary.DIRECTORY_ENTRY_EXPORT.symbols
                exports[path.name.lower()] = {symbol.name for symbol in symbols}

    assert ("cloverpit.exe", "kernel32.dll") in {(user, library) for user, library, _ in imports}
    missing = [
        f"{user} needs {library}"
        for user, library, names in imports
        if not (library in WINDOWS_10 or library.startswith("api-ms-win-"))
        and not (library in exports and names <= exports[library])
    ]
    assert missing == []


def test_the_archive_is_small_and_holds_its_licences(archive):
    with ZipFile(archive) as packed:
        support.check_contents(archive, packed.namelist(), "visual-cpp-runtime/license")


def test_one_click_is_one_press(launch, elsewhere):
    player = launch(*support.CLASSIC)
    player.click("speed")
    player.wait()
    player.key("Escape")  # by the time that this is answered, a second press would have been too
    player.wait(state="paused")
    assert json.loads((elsewhere / "data/settings.json").read_bytes())["speed"] == 2


def test_a_spin_by_the_lever_survives_a_kill(launch):
    player = launch(*support.CLASSIC)
    money = player.ready["money"]
    spin = player.spin()
    assert spin["money"] == money - spin["cost"] + spin["pay"] == player.ready["money"]
    assert player.events("spin") == [spin]
    player.click("lever")
    spin = player.wait("spin")
    player.kill()  # while the reels turn
    assert player.errors == ""
    assert launch(*support.CLASSIC).ready["money"] == spin["money"]


def test_every_game_is_played_from_the_hall(launch, run, elsewhere):
    player = launch()
    support.pull_every_lever(player)
    assert support.loaded_sdl(elsewhere).endswith(r"préférés\cloverpit\sdl\SDL2.dll")
    player.kill()
    assert player.errors == ""
    support.check_every_game_was_saved(run, elsewhere)


def test_a_spin_is_saved_once_another_program_lets_go_of_the_save(launch, wine, run, elsewhere):
    player = launch(*support.CLASSIC)
    player.spin()
    before = (elsewhere / SAVE).read_bytes()
    # cmd keeps the save open as the error stream of `pause`, which writes nothing to it.
    holder = wine.start("cmd", "/c", "pause 2>>" + SAVE.replace("/", "\\"), cwd=elsewhere)
    assert holder.stdout.read(1)
    spin = player.spin()
    assert (elsewhere / SAVE).read_bytes() == before
    holder.communicate(b"\n", timeout=PATIENCE)
    assert support.eventually(lambda: (elsewhere / SAVE).read_bytes() != before)
    player.kill()
    saved = json.loads(run("replay", "--json", SAVE))
    assert (saved["spins"], saved["money"]) == (2, spin["money"])


def test_a_second_copy_waits_and_then_takes_over(launch):
    first = launch(*support.CLASSIC)
    spin = first.spin()
    second = launch(*support.CLASSIC)
    assert second.ready["state"] == "waiting"
    assert "lever" not in second.ready["hotspots"]
    first.kill()
    assert second.wait(state="playing")["money"] == spin["money"]


def test_the_other_commands_answer_as_they_do_from_the_source(run, elsewhere):
    shutil.copytree(support.ROOT / "tests/replays", elsewhere, dirs_exist_ok=True)
    assert "simulate" in run("--help")
    run("config", "mod é")
    for words in (
        ["check", "mod é"],
        ["score", "pit", "/".join(["cherry,cherry,cherry,seven,seven"] * 3)],
        ["replay", *sorted(path.name for path in elsewhere.glob("*.json"))],
        ["simulate", "--runs", "40", "--jobs", "2", "--seed", "é", "--policy", "trained"],
        ["simulate", "--mode", "descent", "--runs", "4", "--jobs", "2"],
    ):
        from_source = support.python("-m", "cloverpit", *words, "--json", cwd=elsewhere)
        assert run(*words, "--json") == from_source
    assert "Symbols" in run("check")
    odds = json.loads(run("odds", "--json"))
    assert odds["mean_pay"] == pytest.approx(35.989549)  # by enumeration of every grid


def test_a_language_and_a_zipped_mod_work(launch, elsewhere):
    support.play_in_chinese_with_a_zip(launch, elsewhere)
