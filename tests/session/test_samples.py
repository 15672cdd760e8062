"""What any release stored opens whole in this one.

Each folder in samples/ was written by the release that it is named after, and is never edited:
data/ is its data folder, and shown.json is what that release showed of it.
"""

import json
import shutil
from pathlib import Path

import pytest

from cloverpit.core.pit.actions import Pull
from cloverpit.mods.config import load_config
from cloverpit.storage.replays import differences, read_replay

SAMPLES = sorted((Path(__file__).parent / "samples").iterdir())


@pytest.fixture(params=SAMPLES, ids=lambda path: path.name)
def sample(request, data):
    shutil.copytree(request.param / "data", data)
    return request.param


def test_settings_records_history_and_the_run_in_play(sample, launch, data):
    shown = json.loads((sample / "shown.json").read_text())
    session = launch()
    assert session.settings.model_dump(mode="json").items() >= shown["settings"].items()
    assert session.save_slot("pit").records._asdict().items() >= shown["records"].items()
    assert session.save_slot("pit").statistics._asdict().items() >= shown["statistics"].items()
    assert [
        [run.seed, run.outcome, run.score] for run in session.save_slot("pit").history(9)
    ] == shown["history"]
    assert session.save_slot("pit").machine.state.money == shown["money"]
    spun = session.save_slot("pit").act(Pull())[0]
    assert {"grid": list(map(list, spun.grid)), "money": spun.money} == shown["next_spin"]
    assert not (data / "damaged").exists()


def test_a_modded_run_is_still_found_by_its_mod(sample, launch):
    assert launch(load_config(sample / "mod")).save_slot("pit").machine.state.seed == "modded"


def test_replays_end_the_same(sample):
    replays = list(sample.glob("data/replays/*.json"))
    assert replays
    for path in replays:
        assert differences(read_replay(path)) == []


def test_every_games_run_and_the_profile(sample, launch, data):
    shown, session = json.loads((sample / "shown.json").read_text()), launch()
    for game, then in shown["games"].items():
        save_slot = session.save_slot(game)
        state = save_slot.machine.state
        assert (state.money, state.spins_played) == (then["money"], then["spins"])
        assert save_slot.records._asdict().items() >= then["records"].items()
        assert [[run.seed, run.outcome, run.score] for run in save_slot.history()] == then[
            "history"
        ]
    profile = session.rewards.profile
    now = {"tickets": profile.tickets, "earned": sorted(profile.earned), "in_use": profile.in_use}
    assert now == shown["profile"]
    assert [award for award in session.rewards.collect() if not award.achievement] == []
    assert session.stars.total == shown.get("stars", 0)
    assert session.bonus_slot("gems").machine.state.score == shown["side_go_score"]
    assert not (data / "damaged").exists()
