"""Names and blurbs are no part of the rules."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from cloverpit.core.pit.actions import Pull
from cloverpit.mods.config import load_config
from tests.session.playing import play_a_little

SAMPLE = Path(__file__).parent / "samples/1.0.0"


def test_a_renamed_symbol_goes_on_with_the_same_run_under_its_new_name(launch, mod):
    run_id = play_a_little(launch(), "pit").run_id
    session = launch(load_config(mod("symbols: {cherry: {name: Kirsche}}")))
    slot = session.save_slot("pit")
    assert (slot.run_id, slot.sets_records, session.take_notices()) == (run_id, True, [])
    assert slot.machine.rules.symbols["cherry"].name == "Kirsche"
    slot.act(Pull())
    assert launch().save_slot("pit").machine.rules.symbols["cherry"].name == "Cherry"


@pytest.mark.parametrize(
    "file",
    [
        ("figures: {astronaut: {name: Kosmonaut}}", "bricks.yaml"),
        ("achievements: {gems_feat_2: {name: Other, text: Other words.}}", "arcade.yaml"),
        ("shapes: {1x3: Triple}", "gems.yaml"),
        ("machines: {orchard: {blurb: Other words.}}", "descent.yaml"),
    ],
    ids=lambda file: file[1],
)
def test_other_words_make_no_game_modded(mod, file):
    assert not [name for name, game in load_config(mod(*file)).games.items() if game.modded]


def test_renaming_inside_a_mod_keeps_its_save(launch, mod):
    rules = "economy: {{spins: 40}}\nsymbols: {{cherry: {{name: {}}}}}"
    run_id = play_a_little(launch(load_config(mod(rules.format("Kirsche")))), "pit").run_id
    assert launch(load_config(mod(rules.format("Cerise")))).save_slot("pit").run_id == run_id


def test_the_save_that_1_0_0_named_after_a_mods_words_is_found(launch, data, mod):
    shutil.copytree(SAMPLE / "data", data)
    (old,) = data.glob("runs/pit-classic-*.json")
    (data / "runs/pit-classic.json").unlink()
    # 1.0.0 hashed the mod's values, each with its place.
    name = sha256(b"[(('symbols', 'cherry', 'name'), 'Kirsche')]").hexdigest()[:12]
    run_id = json.loads(old.read_bytes())["run"]["id"]
    old.rename(data / f"runs/pit-classic-{name}.json")
    renamed = load_config(mod("symbols: {cherry: {name: Kirsche}}"))
    for _ in range(2):
        assert launch(renamed).save_slot("pit").run_id == run_id
