"""Tickets, achievements and prizes, under small rules whose sums are worked out by hand."""

import json
import shutil
from contextlib import closing

import pytest

from cloverpit.core.pit.actions import CashOut, Pull, RunCommand
from cloverpit.core.pit.state import Phase
from cloverpit.errors import InputError
from cloverpit.games.gems.bots import make_bot
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.text.messages import render
from tests.session.playing import finish, start_winner


@pytest.fixture
def arcade(mod):
    built_in = load_config().arcade.achievements
    removed = ", ".join(f"{name}: remove" for name in built_in)
    own = (
        "three: {name: Three, text: Spin three times., figure: spins, goal: 3, tickets: 7},"
        "two: {name: Two, text: Finish two., figure: runs, over: lifetime, goal: 2, tickets: 100},"
        "tour: {name: Tour, text: Play two., figure: spins, over: games, goal: 2, tickets: 1000}"
    )
    rules = f"achievements: {{{removed}, {own}}}\ntickets: {{pit: {{each: 5}}}}"
    return load_config(mod(rules, "arcade.yaml"))


@pytest.fixture
def reopen(arcade, tmp_path):
    opened = []

    def again():
        if opened:
            opened.pop().close()
        opened.append(Session(arcade, tmp_path / "data"))
        return opened[0]

    yield again
    opened.pop().close()


def collected(session):
    return [
        (award.tickets, award.achievement and award.achievement.name)
        for award in session.rewards.collect()
    ]


def test_an_achievement_comes_in_the_run_and_only_once(reopen):
    session = reopen()
    session.save_slot("pit").start("a seed")
    for expected in ([], [], [(7, "Three")], []):
        session.save_slot("pit").act(Pull())
        assert collected(session) == expected
    session = reopen()
    assert (collected(session), session.achievements(), session.rewards.profile.tickets) == (
        [],
        {"three"},
        7,
    )


def test_a_finished_run_pays_once_even_if_the_game_was_killed_before_it_could(reopen):
    session = reopen()
    start_winner(session)
    finish(session)
    session = reopen()
    assert (5, None) in collected(session)
    paid = session.rewards.profile.tickets
    session = reopen()
    assert (collected(session), session.rewards.profile.tickets) == ([], paid)


def test_a_finished_run_is_not_counted_both_as_in_play_and_as_history(reopen):
    session = reopen()
    start_winner(session)
    finish(session)
    session.rewards.collect()
    assert session.rewards.standings()["two"] == 1
    start_winner(session)
    finish(session)
    assert (100, "Two") in collected(session)


def test_games_are_counted_and_not_their_spins(reopen):
    session = reopen()
    session.save_slot("pit").start("a seed")
    session.save_slot("pit").act(Pull())
    session.save_slot("pit").act(Pull())
    assert session.rewards.standings()["tour"] == 1
    gems = session.save_slot("gems")
    gems.act(make_bot("random", "").choose(gems.start("a seed")))
    assert collected(session) == [(1000, "Tour")]


def test_a_run_with_a_developer_command_earns_nothing(reopen):
    session = reopen()
    machine = session.save_slot("pit").start("a seed")
    while machine.state.phase is Phase.PLAYING:
        session.save_slot("pit").act(RunCommand("force_win"))
        session.save_slot("pit").act(Pull())
    session.save_slot("pit").act(CashOut())
    assert machine.state.rounds_cleared == 1
    assert (collected(session), session.rewards.profile.tickets) == ([], 0)


def test_later_runs_still_pay_after_the_history_is_lost(reopen, tmp_path):
    session = reopen()
    for _ in range(2):
        start_winner(session)
        finish(session)
    session.save_slot("pit").start()
    session.rewards.collect()
    session.close()
    for folder in ("history", "backup/history", "replays"):
        shutil.rmtree(tmp_path / "data" / folder)
    session = reopen()
    assert collected(session) == []
    start_winner(session)
    finish(session)
    assert collected(session) == [(5, None)]


def test_prizes_cost_once_and_rivals_give_way(reopen):
    rewards = reopen().rewards
    assert render(rewards.choose("midnight").reason) == "You need 40 more tickets."
    assert (rewards.profile.owned, rewards.profile.tickets) == ([], 0)
    rewards.profile.pay(300)
    for prize in ("midnight", "plum", "garnet", "bunting", "bossa", "bunting", "midnight"):
        assert rewards.choose(prize) is None
    rewards = reopen().rewards
    assert rewards.profile.tickets == 300 - 40 - 120 - 60 - 20 - 30
    assert list(rewards.in_use()) == ["garnet", "bossa", "midnight"]


def test_a_profile_keeps_ids_that_the_rules_have_dropped(config, tmp_path):
    stored = {
        "tickets": 30,
        "earned": {"gone": "2026-01-01"},
        "owned": ["lost"],
        "in_use": ["lost"],
    }
    path = tmp_path / "profile.json"
    path.write_text(json.dumps({"format": "cloverpit-profile", "version": 1, **stored}))
    session = Session(config, tmp_path)
    assert session.rewards.choose("bunting") is None
    assert list(session.rewards.in_use()) == ["bunting"]
    session.close()
    saved = json.loads(path.read_text())
    assert (saved["earned"], saved["owned"]) == (stored["earned"], ["lost", "bunting"])


def test_modded_prices_do_not_touch_the_real_profile(reopen, tmp_path):
    session = reopen()
    session.rewards.profile.pay(20)
    session.rewards.choose("bunting")
    assert not (tmp_path / "data" / "profile.json").exists()
    assert reopen().rewards.profile.owned == ["bunting"]


FINISH = "prizes: {{teal: {{kind: finish, name: Teal, price: 5, cabinet: pit, hue: {}}}}}"


def test_prizes_stay_when_a_mod_adds_a_finish_and_changes_it(config, mod, tmp_path):
    mods = [load_config(mod(FINISH.format(hue), "arcade.yaml")) for hue in (170, 180)]
    with closing(Session(config, tmp_path)) as session:
        session.rewards.profile.pay(100)
        session.rewards.choose("bunting")
    with closing(Session(mods[0], tmp_path)) as session:
        assert session.rewards.choose("teal") is None
    for rules in (mods[1], config):
        with closing(Session(rules, tmp_path)) as session:
            profile = session.rewards.profile
            assert (profile.owned, profile.tickets) == (["bunting", "teal"], 100 - 20 - 5)


def test_a_mod_of_earnings_shows_the_players_prizes_and_keeps_its_own_when_recoloured(
    config, mod, tmp_path
):
    rich = "\ntickets: {pit: {each: 500}}"
    mods = [load_config(mod(FINISH.format(hue) + rich, "arcade.yaml")) for hue in (170, 180)]
    with closing(Session(config, tmp_path)) as session:
        session.rewards.profile.pay(20)
        session.rewards.choose("bunting")
    with closing(Session(mods[0], tmp_path)) as session:
        session.rewards.profile.pay(5)
        session.rewards.choose("teal")
    for rules, owned in ((mods[1], ["bunting", "teal"]), (config, ["bunting"])):
        with closing(Session(rules, tmp_path)) as session:
            assert session.rewards.profile.owned == owned


def test_an_achievement_for_no_game_is_refused_with_its_line(mod):
    with pytest.raises(InputError, match=r"arcade.yaml.*2.*expected one of the games: pit"):
        load_config(mod("achievements:\n  first_pull: {game: poker}", "arcade.yaml"))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("achievements:\n  first_pull: {figure: spin}", r":2: .*figure: no run .* mean spins\?"),
        ("tickets:\n  gems:\n    per: {scor: 5}", r":3: .*Gem Roll has no scor; .* mean score\?"),
        ("achievements:\n  juggler: {game: gems}", r":2: .*Gem Roll has no best_streak"),
    ],
)
def test_a_figure_that_no_such_run_has_is_refused_with_its_line(mod, text, told):
    with pytest.raises(InputError, match=told):
        load_config(mod(text, "arcade.yaml"))


def test_a_mod_changes_one_figure_of_a_prize_and_keeps_the_rest(mod):
    prize = load_config(mod("prizes: {midnight: {price: 15}}", "arcade.yaml")).arcade.prizes[
        "midnight"
    ]
    assert (prize.price, prize.name, prize.cabinet) == (15, "Midnight Blue", "pit")
