"""A game that is registered from outside gets what the five have, with no edit to shared code."""

import json
from contextlib import closing

import pytest

from cloverpit.cli import main
from cloverpit.core.catalogue import GAMES, register
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from tests.games.coin.coin import COIN, Toss


@pytest.fixture(autouse=True)
def _registered():
    register(COIN)
    yield
    del GAMES[COIN.id]


def run(capsys, *words):
    status = main(list(map(str, words)))
    out, err = capsys.readouterr()
    assert status == 0, err
    return out


def test_it_is_saved_resumed_recorded_and_replayed(tmp_path, capsys):
    pays = []
    for toss in range(3):
        with closing(Session(load_config(), tmp_path)) as session:
            slot = session.save_slot("coin")
            if not toss:
                slot.start("lucky")
            pays += slot.act(Toss())
    assert 10 in pays
    with closing(Session(load_config(), tmp_path)) as session:
        history = session.histories["coin"]
        assert (history.totals.bests.records, history.statistics.spins) == ((sum(pays), 0, 10), 3)
    (replay,) = tmp_path.glob("replays/*-coin-classic-*.json")
    result = json.loads(run(capsys, "replay", replay, "--json"))
    assert (result["matches"], result["score"]) == (True, sum(pays))


def test_a_mod_of_it_is_checked(mod, capsys):
    assert "Heads pays 25" in run(capsys, "check", mod("heads: 25", "coin.yaml"))
    assert main(["check", str(mod("head: 25", "coin.yaml"))]) == 2
    assert "did you mean heads?" in capsys.readouterr().err


@pytest.mark.parametrize("jobs", [1, 2])
def test_it_is_simulated(capsys, jobs):
    flags = ("--machine", "coin", "--runs", 2000, "--jobs", jobs, "--json")
    result = json.loads(run(capsys, "simulate", *flags))
    assert result["spins"] == 6000
    assert result["mean_score"] == pytest.approx(15, abs=0.8)  # four standard errors


def test_a_second_game_cannot_take_its_id():
    with pytest.raises(ValueError, match="already a game"):
        register(COIN)
