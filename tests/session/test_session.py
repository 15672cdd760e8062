"""Runs, settings, records and history, across quitting and coming back."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.machine import Refusal
from cloverpit.core.pit.actions import Buy, CashOut, Continue, Pull, RunCommand
from cloverpit.core.pit.commands import COMMANDS
from cloverpit.core.pit.events import Bought, Spun
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import new_run
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.storage.replays import differences, read_replay
from tests.session.playing import files_in, finish, start_winner

ACTIONS = st.sampled_from(
    [
        *[Pull()] * 20,
        *[Continue()] * 6,
        *map(Buy, range(5)),
        *map(RunCommand, COMMANDS),
        CashOut(),
    ]
)


@settings(max_examples=60)
@given(
    seed=st.text(),
    adaptation=st.sampled_from(Adaptation),
    steps=st.lists(st.tuples(ACTIONS, st.booleans()), min_size=15, max_size=60),
)
def test_saving_and_loading_at_any_point_changes_nothing_that_follows(
    config, seed, adaptation, steps
):
    unbroken = Session(config, None)
    unbroken.update_settings(adaptation=adaptation)
    unbroken.save_slot("pit").start(seed)
    with tempfile.TemporaryDirectory() as name:
        session = Session(config, Path(name))
        session.save_slot("pit").start(seed)
        session.update_settings(adaptation=adaptation)  # a run with no spin yet takes it
        for action, reopen in steps:
            if reopen and session.save_slot("pit").can_continue:
                session.close()
                session = Session(config, Path(name))
            assert session.save_slot("pit").act(action) == unbroken.save_slot("pit").act(action)
            assert session.save_slot("pit").machine.state == unbroken.save_slot("pit").machine.state
            assert (session.save_slot("pit").records, session.save_slot("pit").statistics) == (
                unbroken.save_slot("pit").records,
                unbroken.save_slot("pit").statistics,
            )
            assert session.take_notices() == []
        session.close()
        assert differences(read_replay(Path(name) / "runs/pit-classic.json")) == []


def test_a_session_plays_the_same_run_as_the_bare_rules(launch, rules):
    session, bare = launch(), PitMachine(rules, new_run(rules, "seed"))
    session.save_slot("pit").start("seed")
    for _ in range(3):
        assert session.save_slot("pit").act(Pull()) == bare.apply(Pull())


def test_a_spin_is_on_disk_before_its_events_are_handed_back(launch, data):
    session = launch()
    session.save_slot("pit").start()
    spun = session.save_slot("pit").act(Pull())[0]
    state = read_replay(data / "runs/pit-classic.json").machine.state
    assert (state.money, state.grid) == (spun.money, spun.grid)


def test_a_refusal_changes_no_file(launch, data):
    assert isinstance(launch().save_slot("pit").act(Pull()), Refusal)
    launch().save_slot("pit").start()
    session = launch()
    before = files_in(data)
    assert isinstance(session.save_slot("pit").act(CashOut()), Refusal)
    assert files_in(data) == before


def test_fresh_seeds_differ(launch):
    session = launch()
    assert len({session.save_slot("pit").start().state.seed for _ in range(5)}) == 5


def test_a_finished_run_is_in_the_records_statistics_history_and_replays(launch, data):
    session = launch()
    seed = start_winner(session).state.seed
    events = finish(session)
    spins = [event for event in events if isinstance(event, Spun)]
    bonus = 10 * (15 - len(spins))  # a spin's cost for each one unused
    score = spins[-1].money + bonus
    assert session.save_slot("pit").new_records == {"best_score", "most_rounds", "best_pay"}

    session = launch()
    assert not session.save_slot("pit").can_continue
    assert session.save_slot("pit").records == (score, 1, max(spin.pay for spin in spins))
    assert session.save_slot("pit").statistics._asdict() == {
        **{"runs": 1, "spins": len(spins), "rounds_cleared": 1, "cash_outs": 1, "items_bought": 0},
        "jackpots": sum(spin.jackpot for spin in spins),
        "total_paid": sum(spin.pay for spin in spins) + bonus,
        "total_spent": sum(spin.cost for spin in spins),
    }
    (run,) = session.save_slot("pit").history(10)
    assert (run.seed, run.outcome, run.score) == (seed, "cashed_out", score)
    assert differences(read_replay(data / f"replays/{run.id}.json")) == []

    start_winner(session)
    finish(session)
    assert session.save_slot("pit").new_records == set()  # equalled, not beaten


def test_money_spent_counts_purchases(launch):
    session = launch()
    session.save_slot("pit").start("shop")
    bought = [event for slot in (0, 1) for event in session.save_slot("pit").act(Buy(slot))]
    (spun, *_) = session.save_slot("pit").act(Pull())
    assert all(isinstance(event, Bought) for event in bought)
    figures = launch().save_slot("pit").statistics
    assert figures.items_bought == 2
    assert figures.total_spent == bought[0].price + bought[1].price + spun.cost


def test_only_a_run_with_a_spin_played_is_kept_as_abandoned(launch):
    session = launch()
    session.save_slot("pit").start("untouched")
    session.save_slot("pit").start("played")
    session.save_slot("pit").act(Pull())
    launch().save_slot("pit").start("next")
    assert [(run.seed, run.outcome) for run in launch().save_slot("pit").history(9)] == [
        ("played", "abandoned")
    ]


def test_history_is_newest_first_across_its_pages(launch):
    session = launch()
    for number in range(121):
        session.save_slot("pit").start(str(number))
        session.save_slot("pit").act(Pull())
    session = launch()
    assert [run.seed for run in session.save_slot("pit").history(500)] == [
        str(n) for n in range(119, -1, -1)
    ]
    assert len(session.save_slot("pit").history(3)) == 3
    assert (
        session.save_slot("pit").statistics.runs,
        session.save_slot("pit").statistics.spins,
    ) == (121, 121)


def test_a_run_that_used_a_command_sets_no_record(launch):
    session = launch()
    session.save_slot("pit").start()
    assert session.save_slot("pit").sets_records
    session.save_slot("pit").act(RunCommand("force_win"))
    finish(session)
    assert (session.save_slot("pit").sets_records, session.save_slot("pit").new_records) == (
        False,
        set(),
    )
    session = launch()
    assert session.save_slot("pit").records == (0, 0, 0)
    assert session.save_slot("pit").history(1)[0].used_commands


def test_a_modded_run_is_marked_and_sets_no_record(launch, mod):
    session = launch(load_config(mod("economy: {starting_money: 1001}")))
    start_winner(session)
    finish(session)
    assert not session.save_slot("pit").sets_records
    session = launch()
    assert session.save_slot("pit").records == (0, 0, 0)
    assert session.save_slot("pit").history(1)[0].modded


@pytest.mark.parametrize("purchases", [0, 1500], ids=["past 10^18", "past 4,300 digits"])
def test_money_of_any_size_is_saved_exactly(launch, mod, purchases):
    rich = load_config(
        mod("""
        symbols: {cherry: {weight: 1000000, pays: [1e30, 1e30, 1e30]}}
        economy: {starting_money: 1000000000000000000000001}
        store:
          items: {win_charm: {spins: remove, effects: [{kind: win_multiplier, factor: 1000}]}}
        """)
    )
    session = launch(rich)
    session.save_slot("pit").start("rich").state.inventory.owned.update(
        {"win_charm": purchases} if purchases else {}
    )
    spun = session.save_slot("pit").act(Pull())[0]
    money = 10**24 + 1 - 10 + 104 * 10**29 * 1000**purchases  # 3 rows, 2 Vs at 1.2, 5 columns
    assert spun.money == money
    launch(rich).save_slot("pit").act(CashOut())
    assert launch(rich).save_slot("pit").history(1)[0].score == money + 14 * 10  # unused spins


def test_settings_are_kept(launch):
    launch().update_settings(music_volume=0.25, keys={"pull": "é"}, hints_seen=("lever",))
    kept = launch().settings
    assert (kept.music_volume, kept.keys, kept.hints_seen) == (0.25, {"pull": "é"}, ("lever",))


@pytest.mark.parametrize("change", [{"speed": 9}, {"music_volume": float("nan")}, {"sped": 1}])
def test_a_setting_out_of_range_is_refused(launch, change):
    session = launch()
    before = session.settings
    with pytest.raises(ValueError, match=next(iter(change))):
        session.update_settings(**change)
    assert session.settings == before


def test_adaptation_applies_to_a_run_with_no_spin_yet_and_to_later_runs(launch):
    session = launch()
    session.save_slot("pit").start()
    session.update_settings(adaptation="off")
    assert session.save_slot("pit").machine.state.adaptation is Adaptation.OFF
    assert launch().save_slot("pit").start().state.adaptation is Adaptation.OFF


def test_with_no_usable_policy_the_fixed_steps_are_used_and_the_player_is_told(launch, mod):
    session = launch(load_config(mod('{"format": "cloverpit-pol', "policy.json")))
    session.update_settings(adaptation=Adaptation.AGENT)
    assert session.save_slot("pit").start().state.adaptation is Adaptation.RULES
    session.update_settings(adaptation=Adaptation.OFF)
    session.update_settings(adaptation=Adaptation.AGENT)
    assert session.save_slot("pit").machine.state.adaptation is Adaptation.RULES
    (notice,) = session.take_notices()
    assert "policy.json" in notice
