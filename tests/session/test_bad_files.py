"""Damaged, newer and foreign files: nothing is deleted, and the player is told."""

import json
from dataclasses import replace

import pytest

from cloverpit.core.game_config import GameConfig
from cloverpit.core.pit.actions import Pull
from cloverpit.mods.config import load_config
from tests.session.playing import files_in, finish

RUN, SETTINGS, HISTORY = "runs/pit-classic.json", "settings.json", "history/pit-classic-0001.json"

DAMAGE = {
    "empty": lambda raw: b"",
    "cut off": lambda raw: raw[: len(raw) // 2],
    "zeros": lambda raw: bytes(len(raw)),
    "garbled": lambda raw: raw[:60] + b"\xff\xfe\x00}" + raw[70:],
    "another file": lambda raw: b'{"format": "something-else", "version": 1}',
    "a list": lambda raw: b"[]",
    "deep": lambda raw: b"[" * 200_000,
    "endless number": lambda raw: b"9" * 1_000_000,
    "huge": lambda raw: raw + b" " * 17_000_000,
}


def what_is_kept(session):
    return (
        session.settings,
        session.save_slot("pit").machine.state,
        session.save_slot("pit").history(9),
        session.save_slot("pit").statistics,
    )


@pytest.fixture
def played(launch):
    """A folder with settings, one finished run and one in play."""
    session = launch()
    session.update_settings(speed=3)
    session.save_slot("pit").start("first")
    finish(session)
    session.save_slot("pit").start("second")
    session.save_slot("pit").act(Pull())
    session.close()
    return what_is_kept(session)


@pytest.mark.parametrize("name", [RUN, SETTINGS, HISTORY])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(
    played, launch, data, name, damage
):
    damaged = DAMAGE[damage]((data / name).read_bytes())
    (data / name).write_bytes(damaged)
    session = launch()
    assert what_is_kept(session) == played
    (notice,) = session.take_notices()
    (aside,) = (data / "damaged").iterdir()
    assert aside.read_bytes() == damaged
    assert aside.name in notice
    assert session.take_notices() == []

    session = launch()
    assert (what_is_kept(session), session.take_notices()) == (played, [])


@pytest.mark.parametrize(
    "change",
    [
        {"money": -1},
        {"money": 0},
        {"round": 10**12},
        {"offers": [["no_such_item", False]]},
        {"grid": [["cherry"]]},
        {"dials": [0, 0, 0, 0, False]},
        {"inventory": {"owned": {"upgrade_3": 10**12}, "running": {}}},
        {"phase": "win"},
        {"spins_plaxed": 1},
    ],
    ids=str,
)
def test_a_state_that_its_rules_could_not_reach_is_damage(played, launch, data, change):
    save = json.loads((data / RUN).read_bytes())
    save["state"] |= change
    (data / RUN).write_text(json.dumps(save))
    session = launch()
    assert what_is_kept(session) == played
    assert "damaged" in session.take_notices()[0]


def test_with_no_good_copy_both_are_kept_and_play_starts_afresh(played, launch, data):
    for attempt in (b"one", b"two"):
        (data / RUN).write_bytes(attempt)
        (data / "backup" / RUN).write_bytes(attempt + b" backup")
        session = launch()
        assert not session.save_slot("pit").can_continue
        assert "no good copy" in session.take_notices()[0]
        session.save_slot("pit").start()
        session.close()
    aside = set(files_in(data / "damaged").values())
    assert aside == {b"one", b"one backup", b"two", b"two backup"}
    assert launch().save_slot("pit").can_continue


@pytest.mark.parametrize("name", [RUN, SETTINGS, HISTORY])
def test_a_file_that_an_editor_saved_again_still_opens(played, launch, data, name):
    """Sorting the keys reorders the symbols, on which every draw depends."""
    text = json.dumps(json.loads((data / name).read_bytes()), indent=2, sort_keys=True)
    (data / name).write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    session = launch()
    assert (what_is_kept(session), session.take_notices()) == (played, [])
    assert list(session.save_slot("pit").machine.rules.store.items) == list(
        session.config.game("pit").rules.store.items
    )


def test_files_from_a_newer_version_are_left_alone_while_play_goes_on(played, launch, data):
    newer = {}
    for name in (RUN, SETTINGS, HISTORY):
        for path in (data / name, data / "backup" / name):
            newer[path] = path.read_bytes().replace(b'"version": ', b'"new": 1, "version": 9')
            path.write_bytes(newer[path])
    session = launch()
    assert sum("newer version" in notice for notice in session.take_notices()) == 3
    assert not session.save_slot("pit").can_continue

    session.update_settings(speed=2)
    session.save_slot("pit").start("third")
    finish(session)
    session.save_slot("pit").start("fourth")
    assert what_is_kept(launch()) == what_is_kept(session)
    assert {path: path.read_bytes() for path in newer} == newer


def test_a_run_under_other_rules_waits_for_them(played, launch, data, mod):
    modded = load_config(mod("economy: {spins: 40}"))
    before = (data / RUN).read_bytes()
    session = launch(modded)
    assert not session.save_slot("pit").can_continue
    assert "other rules" in session.take_notices()[0]
    session.save_slot("pit").start("modded")
    session.save_slot("pit").act(Pull())
    assert (data / RUN).read_bytes() == before

    assert launch(load_config(mod("economy: {spins: 41}"))).save_slot("pit").machine is None
    assert launch().save_slot("pit").machine.state == played[1]
    assert launch(modded).save_slot("pit").machine.state.spins_left == 39


def test_a_run_keeps_its_rules_when_the_built_in_ones_are_retuned(played, launch, config, mod):
    rules = load_config(mod("economy: {spin_cost: 77}")).game("pit").rules
    session = launch(replace(config, games={"pit": GameConfig(rules)}))
    assert "earlier rules" in session.take_notices()[0]
    assert (
        session.save_slot("pit").act(Pull())[0].cost == config.game("pit").rules.economy.spin_cost
    )
    assert session.save_slot("pit").sets_records
    session.save_slot("pit").start()
    assert session.save_slot("pit").act(Pull())[0].cost == 77


def test_a_file_that_cannot_be_read_is_not_written_over(played, launch, data, monkeypatch):
    before, real_open = (data / RUN).read_bytes(), type(data).open

    def refuse(path, *args, **options):
        if path == data / RUN:
            raise PermissionError(13, "Permission denied")
        return real_open(path, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(type(data), "open", refuse)
        session = launch()
    session.save_slot("pit").start()
    assert "permission denied" in session.take_notices()[0]
    assert (data / RUN).read_bytes() == before
