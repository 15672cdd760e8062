"""Upgrading the 1.0.0 sample: cut short, damaged, or with what 1.0.0 left beside newer files."""

import json
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path
from unittest.mock import patch

import pytest

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import SetAdaptation
from cloverpit.games.descent.career import career
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.storage import formats
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.migrations import STEPS
from tests.session.disks import Killed, kill_folder, killed_after, read_only
from tests.session.playing import files_in, play_a_little, standing

SAMPLE = Path(__file__).parent / "samples/1.0.0"
SHOWN = json.loads((SAMPLE / "shown.json").read_text())
GEMS_PAGE = "history/gems-classic-0001.json"


@pytest.fixture
def upgraded(config, tmp_path):
    """The sample's standing after an untroubled upgrade. test_samples.py holds it to 1.0.0's."""
    with closing(Session(config, shutil.copytree(SAMPLE / "data", tmp_path / "plain"))) as session:
        return standing(session)


@pytest.fixture
def old(data):
    return shutil.copytree(SAMPLE / "data", data)


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def test_every_version_of_every_format_has_a_step_to_the_next():
    known = [value for value in vars(formats).values() if isinstance(value, formats.Format)]
    assert STEPS.keys() == {(value.name, at) for value in known for at in range(1, value.version)}


def warnings(session):
    """A run from 1.0.0 rightly says that it keeps its rules, as the built-in ones have grown."""
    return [notice for notice in session.take_notices() if "under earlier rules" not in notice]


def test_an_upgrade_warns_of_nothing_and_keeps_the_old_files(old, launch):
    originals = files_in(old)
    session = launch()
    standing(session)
    assert warnings(session) == []
    changed = [path for path, raw in originals.items() if path.read_bytes() != raw]
    assert len(changed) == 12  # five runs, five pages, the profile and the settings
    for path in changed:
        assert (old / "upgraded" / path.relative_to(old)).read_bytes() == originals[path]


def test_a_kill_at_any_write_of_the_upgrade_loses_nothing(upgraded, config, tmp_path):
    for changes in count():
        data = shutil.copytree(SAMPLE / "data", tmp_path / str(changes))
        folder = DataFolder(data)
        try:
            with killed_after(changes), patch("cloverpit.session.session.DataFolder") as opened:
                opened.return_value = folder
                standing(Session(config, data))
            break
        except Killed:
            pass
        finally:
            kill_folder(folder)
        with closing(Session(config, data)) as session:
            assert standing(session) == upgraded, changes
            assert session.settings.speed == SHOWN["settings"]["speed"]
    assert changes >= 2 * 12 + 5  # each file and its old copy, and each game's totals


def test_a_read_only_folder_is_shown_whole_and_upgraded_once_it_can_be(upgraded, old, launch):
    with read_only():
        session = launch()
        assert standing(session) == upgraded
    assert standing(launch()) == upgraded
    assert json.loads((old / "profile.json").read_bytes())["version"] == 2


def test_classic_records_go_under_the_adaptation_that_the_replay_shows(old, launch):
    records = launch().histories["pit"].totals.former_bests.by_setting
    assert {name: value._asdict() for name, value in records.items()} == {"rules": SHOWN["records"]}


def test_a_run_that_had_not_yet_paid_pays_once(upgraded, old, launch):
    edit(old / "profile.json", runs_paid={"pit": 0, "descent": 1, "fruit": 1, "gems": 1})
    pit, bricks = (load_config().arcade.tickets[game] for game in ("pit", "bricks"))
    for _ in range(2):  # Classic pays for its one round, and Brick Heroes for its spins
        spins = launch().histories["bricks"].newest()[0].spins
        due = pit.each + spins // bricks.per["spins"] * bricks.each
        assert standing(launch())["tickets"][0] == upgraded["tickets"][0] + due


def test_a_page_that_1_0_0_had_lost_comes_back_and_does_not_pay_again(upgraded, old, launch):
    (old / GEMS_PAGE).unlink()
    edit(old / "profile.json", runs_paid={"pit": 1, "descent": 1, "fruit": 1, "bricks": 1})
    after = standing(launch())
    assert (after["tickets"], after["gems"][:2]) == (upgraded["tickets"], upgraded["gems"][:2])


def test_a_score_that_was_changed_before_the_upgrade_is_mended(upgraded, old, launch):
    shutil.copytree(old / "history", old / "backup/history")
    page = old / GEMS_PAGE
    page.write_text(page.read_text().replace('"score":93620', '"score":99620'))
    session = launch()
    assert "did not agree with its backup" in session.take_notices()[0]
    assert standing(session) == upgraded


def test_what_1_0_0_stored_beside_the_upgraded_files_is_taken_in(upgraded, old, launch):
    standing(launch())
    launch().close()
    (run,) = json.loads((SAMPLE / "data" / GEMS_PAGE).read_bytes())["runs"]
    beside = shutil.copy(SAMPLE / "data" / GEMS_PAGE, old / "history/gems-classic-0001.v1.json")
    edit(beside, runs=[run | {"id": "later", "score": 1_000_000, "spins": 0, "details": {}}])
    edit(shutil.copy(SAMPLE / "data/profile.json", old / "profile.v1.json"), owned=["bossa"])
    for name in ("runs/fruit-classic.json", "backup/runs/fruit-classic.json"):
        (old / name).unlink()
    shutil.copy(SAMPLE / "data/runs/fruit-classic.json", old / "runs/fruit-classic.v1.json")
    rate = load_config().arcade.tickets["gems"]
    for due in ([min(rate.most, 1_000_000 // rate.per["score"] * rate.each)], []):
        session = launch()
        paid = [award.tickets for award in session.rewards.collect() if not award.achievement]
        assert session.records("gems", former_rules=True).best_score == 1_000_000
        assert session.rewards.profile.owned == ["bunting", "bossa"]
        assert standing(session)["fruit"] == upgraded["fruit"]
        assert paid == due
        profile = session.rewards.profile
        assert profile.tickets == profile.tickets_won - 20 - 30  # the two prizes
    assert not [*old.glob("*.v1.json"), *old.glob("[rh]*/*.v1.json")]


@pytest.mark.parametrize("earnings", ["", "\ntickets: {pit: {each: 5}}"], ids=["looks", "earnings"])
def test_the_profile_that_1_0_0_kept_for_a_mod_is_taken_in(old, launch, mod, earnings):
    finish = "prizes: {teal: {kind: finish, name: Teal, price: 5, cabinet: pit, hue: 170}}"
    config = load_config(mod(finish + earnings, "arcade.yaml"))
    own = shutil.copy(old / "profile.json", old / f"profile-{config.game('arcade').former_id}.json")
    edit(own, tickets=192, owned=["teal"], in_use=["teal"])
    # 197 were won. A shared purse pays for both prizes, and the mod's own for its one.
    tickets = 197 - 5 if earnings else 197 - 20 - 5
    for _ in range(2):
        rewards = launch(config).rewards
        assert [award for award in rewards.collect() if not award.achievement] == []
        profile = rewards.profile
        assert (profile.tickets, {*profile.owned}) == (tickets, {"teal", "bunting"})
        assert profile.in_use == (["teal"] if earnings else ["bunting", "teal"])


@pytest.mark.parametrize("runs", [None, 7, [7], [{"id": 1}]], ids=str)
def test_an_old_file_that_is_laid_out_wrongly_is_damage(upgraded, old, launch, runs):
    edit(old / GEMS_PAGE, runs=runs)
    session = launch()
    assert "was damaged" in session.take_notices()[0]
    assert standing(session)["gems"][:2] == upgraded["gems"][:2]


def test_a_page_that_1_0_0_had_lost_comes_back_from_its_backup_unpaid(upgraded, old, launch):
    shutil.copytree(old / "history", old / "backup/history")
    (old / GEMS_PAGE).unlink()
    edit(old / "profile.json", runs_paid={"pit": 1, "descent": 1, "fruit": 1, "bricks": 1})
    after = standing(launch())
    assert (after["tickets"], after["gems"][:2]) == (upgraded["tickets"], upgraded["gems"][:2])


def test_a_run_that_comes_back_from_its_replay_is_listed_by_its_date(old, launch):
    (run,) = json.loads((old / GEMS_PAGE).read_bytes())["runs"]
    edit(old / GEMS_PAGE, runs=[run | {"id": "later", "ended": "2027-01-01T00:00:00+00:00"}])
    assert [listed.id for listed in launch().histories["gems"]] == ["later", run["id"]]


def test_the_old_files_put_back_with_their_backups_lose_no_later_run(old, launch):
    play_a_little(session := launch(), "gems", 20).start("next")
    later = standing(session)
    session.close()
    for folder in (old, old / "backup"):
        shutil.copytree(SAMPLE / "data/history", folder / "history", dirs_exist_ok=True)
        shutil.copy(SAMPLE / "data/profile.json", folder)
    after = standing(launch())
    assert (after["tickets"], after["gems"]) == (later["tickets"], later["gems"])


def test_a_copy_of_a_page_under_another_name_is_left_alone(upgraded, old, launch):
    shutil.copy(old / GEMS_PAGE, old / "history/gems-classic-0001-2026.json")
    session = launch()
    assert (standing(session), warnings(session)) == (upgraded, [])


def test_what_1_0_0_unlocked_under_a_mod_of_names_stays_open_under_it_alone(old, launch, mod):
    page = old / "history/pit-descent-0001.json"
    (run,) = json.loads(page.read_bytes())["runs"]
    details = run["details"] | {"feats": {"stake_won": 1}}
    edit(page, runs=[run | {"modded": True, "details": details}])
    renamed = load_config(mod("symbols: {cherry: {name: Kirsche}}", "descent.yaml"))
    stakes = [career(launch(rules)).top_stake for rules in (renamed, load_config(), renamed)]
    assert stakes == [2, 1, 2]


def test_a_run_whose_adaptation_was_changed_before_any_spin_still_follows_it(old, launch, config):
    with closing(Session(config, old.parent / "other")) as other:
        other.save_slot("pit").start("unspun")
        other.save_slot("pit").act(SetAdaptation(Adaptation.OFF))  # as 1.0.0 recorded it
    saved = json.loads((old.parent / "other/runs/pit-classic.json").read_bytes())
    edit(old / "runs/pit-classic.json", **{key: saved[key] for key in ("state", "actions")})
    edit(old / "settings.json", adaptation="off")
    session = launch()
    assert session.save_slot("pit").machine.state.adaptation is Adaptation.OFF
    session.update_settings(adaptation="rules")
    assert session.save_slot("pit").machine.state.adaptation is Adaptation.RULES


def test_a_deed_done_under_1_0_0_stays_done_though_it_now_asks_for_more(old, launch, config):
    rules = config.game("descent").rules
    page = old / "history/pit-descent-0001.json"
    fields = json.loads(page.read_text())
    fields["runs"][0]["details"]["feats"]["best_pay"] = 10_000  # Windfall's goal in 1.0.0
    page.write_text(json.dumps(fields))
    assert rules.deeds["windfall"].need > 10_000
    for _ in range(2):
        opened = career(launch()).charms
        by_deed = {rules.charms[charm].deed for charm in opened}
        assert "windfall" in by_deed and "landslide" not in by_deed
