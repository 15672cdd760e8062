"""Other files can help a run of Descent: side cabinets pay it, and achievements open its charms."""

import pytest

from cloverpit.core.descent.actions import Collect, Pull
from cloverpit.games.descent.career import career
from cloverpit.mods.config import load_config

EASY_FEAT = "achievements: {gems_feat_2: {game: descent, figure: runs, goal: 1}}", "arcade.yaml"
RICH_SIDE_GO = "figures: {astronaut: {value: 999}}", "bricks.yaml"


def spin_once(session):
    save_slot = session.save_slot("descent")
    save_slot.start("seed")
    while not save_slot.machine.state.spins_played:
        save_slot.act(Collect() if save_slot.machine.check(Pull()) else Pull())
    return save_slot


@pytest.mark.parametrize("file", [EASY_FEAT, RICH_SIDE_GO], ids=lambda file: file[1])
def test_a_helped_run_sets_no_record_earns_nothing_and_unlocks_nothing(launch, mod, file):
    helped = launch(load_config(mod(*file)))
    save_slot = spin_once(helped)
    save_slot.machine.state.floors_cleared = save_slot.machine.state.feats["floors"] = 4
    save_slot.start()
    assert career(helped).deeds["halfway_down"].done

    plain = launch()
    assert [run.modded for run in plain.save_slot("descent").history()] == [True]
    assert plain.save_slot("descent").records.most_rounds == 0
    assert plain.rewards.collect() == []
    assert not career(plain).deeds["halfway_down"].done


@pytest.mark.parametrize("file", [EASY_FEAT, RICH_SIDE_GO], ids=lambda file: file[1])
def test_a_run_that_sets_records_cannot_be_continued_with_help(launch, mod, file):
    run_id, config = spin_once(launch()).run_id, load_config(mod(*file))
    helped = launch(config)
    assert not helped.save_slot("descent").can_continue
    helped_id = spin_once(helped).run_id
    assert launch().save_slot("descent").run_id == run_id
    assert launch(config).save_slot("descent").run_id == helped_id


@pytest.mark.parametrize(
    "file",
    [
        ("prizes: {midnight: {price: 15}}\nachievements: {regular: {goal: 1}}", "arcade.yaml"),
        ("economy: {spins: 40}", "pit.yaml"),
    ],
    ids=lambda file: file[1],
)
def test_a_mod_that_cannot_help_leaves_descent_alone(launch, mod, file):
    assert spin_once(launch(load_config(mod(*file)))).sets_records
