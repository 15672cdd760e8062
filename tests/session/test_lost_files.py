"""Whatever becomes of a file, progress stays as it was and nothing pays twice."""

import random
import shutil
from contextlib import closing, suppress

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.core.pit.actions import Pull
from cloverpit.games.descent.career import career
from cloverpit.session import Session
from cloverpit.storage.folder import DataFolder
from tests.session.disks import DAMAGE, Killed, damage, kill, kill_folder, killed_after
from tests.session.playing import files_in, finish, play_a_little, standing, start_winner

PAGE = "history/pit-descent-0001.json"
PAGE_RUNS = 3  # so that a few runs fill several pages


@pytest.fixture(scope="module", autouse=True)
def _short_pages():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("cloverpit.storage.history.PAGE_RUNS", PAGE_RUNS)
        yield


@pytest.fixture(scope="module")
def original(config, tmp_path_factory):
    """A folder with runs of every game, a prize, unlocks and a run in play, and its standing."""
    folder = tmp_path_factory.mktemp("played")
    with closing(Session(config, folder)) as session:
        session.update_settings(speed=2)
        start_winner(session)
        finish(session)
        for game in GAMES:
            for number in range(5 if game == "descent" else 2):
                play_a_little(session, game, 40 if game == "descent" else 6, f"run {number}")
        play_a_little(session, "descent", seed="in play")
        new_player = career(Session(config, None))
        assert career(session).charms > new_player.charms
        session.rewards.collect()
        assert session.rewards.choose("bunting") is None
        return folder, standing(session)


@pytest.fixture
def before(original, data):
    shutil.copytree(original[0], data)
    return original[1]


def lose(data, *names):
    for name in names:
        (data / name).unlink()
        (data / "backup" / name).unlink()


@pytest.mark.parametrize("kind", DAMAGE)
def test_any_one_file_can_be_damaged(original, config, tmp_path, kind):
    folder, expected = original
    names = sorted(path.relative_to(folder).as_posix() for path in [*files_in(folder)])
    assert len(names) > 45
    for number, name in enumerate([*names, "lock"]):
        data = shutil.copytree(folder, tmp_path / str(number))
        (data / "lock").touch()
        damage(data / name, kind, at=random.randrange(10**6))
        with closing(Session(config, data)) as session:
            while session.check_history():
                pass
            for game in GAMES:
                session.save_slot(game)
            told = session.take_notices()
            assert session.rewards.collect() == [], name
            assert standing(session) == expected, name
        # A replay is not read, a missing backup is only made again, and settings have no checksum.
        is_quiet = (
            name.startswith(("replays/", "lock"))
            or (name.startswith("backup/") and kind == "missing")
            or (name.endswith("settings.json") and kind == "digit")
        )
        assert told or is_quiet, name
        if not is_quiet or name.startswith("backup/"):
            own = name.removeprefix("backup/")
            assert (data / own).read_bytes() == (data / "backup" / own).read_bytes(), name
            assert "settings" in name or (data / own).read_bytes() == (folder / own).read_bytes()


@pytest.mark.parametrize("name", ["profile.json", "history/totals-gems-classic.json"])
def test_every_digit_of_a_file_is_guarded(before, launch, data, name):
    raw = (data / name).read_bytes()
    for at in range(0, sum(chr(byte).isdigit() for byte in raw), 7):
        damage(data / name, "digit", at)
        session = launch()
        assert "damaged" in session.take_notices()[0]
        session.close()
        assert (data / name).read_bytes() == raw


@pytest.mark.parametrize("page", [PAGE, "history/pit-descent-0002.json"], ids=["old", "last"])
def test_a_page_that_is_lost_with_its_backup_comes_back_from_the_replays(
    before, launch, data, page
):
    raw = (data / page).read_bytes()
    lose(data, page)
    session = launch()
    while session.check_history():
        pass
    assert "came back from the replays" in session.take_notices()[0]
    assert (session.rewards.collect(), standing(session)) == ([], before)
    assert (data / page).read_bytes() == raw


def test_the_whole_history_comes_back_from_the_replays(before, launch, data):
    for folder in ("history", "backup/history"):
        shutil.rmtree(data / folder)
    session = launch()
    assert len(session.take_notices()) == len(GAMES)
    assert (session.rewards.collect(), standing(session)) == ([], before)


def test_a_false_score_with_no_backup_is_mended_from_its_replay(before, launch, data):
    score = before["descent"][0].best_score
    for page in data.glob("history/pit-descent-*"):
        page.write_text(page.read_text().replace(f'"score":{score},', f'"score":9{score},'))
    assert any(f"9{score}" in page.read_text() for page in data.glob("history/pit-descent-*"))
    shutil.rmtree(data / "backup/history")
    (data / "history/totals-pit-descent.json").unlink()
    assert standing(launch()) == before


def test_with_no_history_at_all_tickets_prizes_and_unlocks_stay(before, launch, data):
    for folder in ("history", "backup/history", "replays", "runs", "backup/runs"):
        shutil.rmtree(data / folder)
    after = standing(launch())
    assert (after["tickets"], after["prizes"]) == (before["tickets"], before["prizes"])
    assert after["unlocks"][:3] == before["unlocks"][:3]  # charms, machines and stake


def test_a_profile_that_is_lost_with_its_backup_is_paid_again_in_full(before, launch, data):
    lose(data, "profile.json")
    session = launch()
    assert "pays its tickets again" in session.take_notices()[0]
    won = before["tickets"][1]
    assert standing(session) == before | {"tickets": (won, won), "prizes": ([], [])}


def test_a_history_that_goes_and_comes_back_pays_nothing_twice(before, launch, data, tmp_path):
    folders = ("history", "backup/history", "replays")
    for folder in folders:
        (data / folder).rename(tmp_path / folder.replace("/", "-"))
    session = launch()
    session.rewards.collect()
    session.rewards.choose("bunting")
    session.close()
    shutil.copytree(tmp_path / "history", data / "history", dirs_exist_ok=True)
    after = standing(launch())
    assert after["tickets"] == before["tickets"]
    assert [after[game][:3] for game in GAMES] == [before[game][:3] for game in GAMES]


def test_an_older_copy_of_a_file_never_replaces_a_fuller_backup(before, launch, data):
    names = ["profile.json", "runs/pit-classic.json", *data.glob("history/*descent*")]
    older = {data / name: (data / name).read_bytes() for name in names}
    session = launch()
    session.save_slot("pit").act(Pull())
    play_a_little(session, "descent", 40, "later").start()
    later = standing(session)
    assert later["tickets"] > before["tickets"]
    session.close()
    for path, raw in older.items():
        path.write_bytes(raw)
    session = launch()
    assert any("older than its backup" in notice for notice in session.take_notices())
    assert standing(session) == later


def test_starting_afresh_sets_everything_aside_and_keeps_the_settings(before, launch, config, data):
    session = launch()
    session.start_afresh()
    (old,) = (data / "old").iterdir()
    assert old.name in session.take_notices()[0]
    new_player = standing(Session(config, None))
    assert (standing(session), session.settings.speed) == (new_player, 2)
    session = launch()
    assert (standing(session), session.settings.speed) == (new_player, 2)
    assert session.take_notices() == []
    with closing(Session(config, old)) as kept:
        assert standing(kept) == before


def test_a_kill_while_starting_afresh_is_finished_at_the_next_start(original, config, tmp_path):
    new_player = standing(Session(config, None))
    for changes in range(8):
        data = shutil.copytree(original[0], tmp_path / str(changes))
        folder = DataFolder(data)
        with suppress(Killed), killed_after(changes):
            folder.start_afresh()
        kill_folder(folder)
        with closing(Session(config, data)) as session:
            assert standing(session) == new_player
        (old,) = (data / "old").iterdir()
        with closing(Session(config, old)) as kept:
            assert standing(kept) == original[1]


def test_progress_stays_if_it_cannot_all_be_set_aside(before, launch, data, monkeypatch):
    session, real_rename = launch(), type(data).rename

    def refuse(path, target):
        if path == data / "history":
            raise PermissionError(13, "Access is denied")
        return real_rename(path, target)

    monkeypatch.setattr(type(data), "rename", refuse)
    session.start_afresh()
    assert "could not be set aside" in session.take_notices()[0]
    kill(session)
    session = launch()
    assert (standing(session), session.take_notices()) == (before, [])
