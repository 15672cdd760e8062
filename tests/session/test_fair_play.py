"""What earns, and what is only practice."""

from datetime import date, timedelta

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.setup import daily
from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import Pull
from cloverpit.games.descent.career import career, unlocked_by_last_run
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from tests.session.playing import finish, play_a_little, standing, start_winner


@pytest.mark.parametrize("game", GAMES)
def test_practice_is_kept_in_the_history_and_earns_nothing(launch, config, game):
    save_slot = play_a_little(session := launch(), game, 40, "side1", practice=True)
    assert (session.rewards.collect(), save_slot.new_records) == ([], set())
    assert unlocked_by_last_run(session) == []
    save_slot = launch().save_slot(game)
    assert save_slot.is_practice or not save_slot.can_continue
    save_slot.start()

    after, new_player = standing(launch()), standing(Session(config, None))
    records, statistics, (run,), _ = after[game]
    assert (records, run.practice, statistics.spins) == ((0, 0, 0), True, run.spins)
    assert {**after, game: None} == {**new_player, game: None}


def test_only_the_first_go_at_todays_daily_counts(launch):
    def is_practice(days_ago):
        save_slot = session.save_slot("descent")
        return save_slot.would_be_practice(*daily(rules, str(date.today() - timedelta(days_ago))))

    session = launch()
    rules = session.save_slot("descent").config.rules
    seed, setup = daily(rules, str(date.today()))
    assert (is_practice(0), is_practice(1), is_practice(-1)) == (False, True, True)
    assert session.save_slot("descent").would_be_practice(seed, {})  # typed in as any other seed
    session.save_slot("descent").start(seed, setup)
    assert not is_practice(0)  # nothing has been seen yet
    play_a_little(session, "descent", 1, seed, setup=setup)
    assert is_practice(0)
    session.save_slot("descent").start()
    session = launch()
    assert is_practice(0)


def test_practising_the_dailys_seed_uses_up_its_first_go(launch):
    session = launch()
    seed, setup = daily(session.save_slot("descent").config.rules, str(date.today()))
    play_a_little(session, "descent", 1, seed, practice=True).start()
    assert session.save_slot("descent").would_be_practice(seed, setup)


def test_adaptation_is_fixed_from_the_first_spin(launch, config):
    session, untouched = launch(), Session(config, None)
    for each in (session, untouched):
        each.save_slot("pit").start("side1")
        each.save_slot("pit").act(Pull())
    session.update_settings(adaptation="off")
    session = launch()
    assert (session.settings.adaptation, session.keeps_other_settings()) == ("off", True)
    assert finish(session) == finish(untouched)
    assert session.save_slot("pit").start().state.adaptation is Adaptation.OFF


def test_each_adaptation_has_its_own_records(launch):
    scores = {}
    for adaptation in ("off", "rules"):
        session = launch()
        session.update_settings(adaptation=adaptation)
        start_winner(session)
        finish(session)
        assert session.save_slot("pit").new_records == {"best_score", "most_rounds", "best_pay"}
        scores[adaptation] = session.save_slot("pit").machine.state.money
    totals = launch().histories["pit"].totals
    assert {name: records.best_score for name, records in totals.bests.by_setting.items()} == scores
    assert totals.bests.records.best_score == max(scores.values())


def test_progress_does_not_cross_from_one_mod_to_another(launch, mod):
    rich = load_config(mod("run: {starting_money: 1e30}", "descent.yaml"))
    other = load_config(mod("run: {spins: 13}", "descent.yaml"))
    save_slot = launch(rich).save_slot("descent")
    machine = save_slot.start()
    machine.state.spins_played, machine.state.feats["stake_won"] = 1, 4
    save_slot.start()
    stakes = [career(launch(rules)).top_stake for rules in (rich, other, load_config(), rich)]
    assert stakes == [5, 1, 1, 5]


def test_a_go_at_the_daily_under_a_mod_uses_it_up(launch, mod):
    session = launch(load_config(mod("run: {spins: 13}", "descent.yaml")))
    seed, setup = daily(session.save_slot("descent").config.rules, str(date.today()))
    play_a_little(session, "descent", 1, seed, setup=setup).start()
    assert launch().save_slot("descent").would_be_practice(seed, setup)


def test_a_mod_of_descent_that_also_changes_a_side_cabinet_is_another_mod(launch, mod):
    folder = mod("run: {spins: 13}", "descent.yaml")
    alone = load_config(folder)
    run_id = play_a_little(launch(alone), "descent").run_id
    folder = mod("run: {spins: 13}", "descent.yaml")
    (folder / "bricks.yaml").write_text("figures: {astronaut: {value: 999}}")
    assert not launch(load_config(folder)).save_slot("descent").can_continue
    assert launch(alone).save_slot("descent").run_id == run_id
