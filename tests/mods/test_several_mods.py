"""Mods laid over each other, what is said of their faults, and the two examples."""

import json

import pytest

from cloverpit.cli import main
from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.actions import Give
from cloverpit.errors import InputError
from cloverpit.mods.config import built_in_folder, load_config
from cloverpit.mods.warnings import warnings_of
from tests.mods.test_mod_folder import png

EXAMPLES = sorted((built_in_folder() / "examples").iterdir())
CHARM = "charms: {{pin: {{name: {}, family: luck, rarity: common, effects: [{}], {}}}}}"
LUCK = "{kind: luck, amount: 1}"


def warnings(folder):
    config = load_config(folder)
    return warnings_of(config, config.mods[0])


def test_each_config_goes_over_those_before_it(mod, capsys):
    first = mod("economy: {spins: 3, starting_money: 70}")
    second = mod("economy: {spins: 4}\nsymbols: {seven: {pays: [1, 2, 3]}}")
    assert main(["--config", str(first), "check", "--json", "--config", str(second)]) == 0
    report = json.loads(capsys.readouterr().out)
    economy = report["pit"]["economy"]
    assert (economy["spins"], economy["starting_money"]) == (4, 70)
    assert report["pit"]["symbols"]["seven"]["pays"] == [1, 2, 3]
    assert report["warnings"] == [f"{second.name} overrides {first.name}: pit.yaml: economy.spins"]


def test_a_mod_may_build_on_one_before_it_and_is_blamed_for_its_own_errors(mod):
    bell = mod("symbols: {bell: {name: Bell, weight: 5, pays: [1, 2, 3]}}")
    louder = mod("symbols: {bell: {weight: 9}}")
    assert load_config(bell, louder).game("pit").rules.symbols["bell"].weight == 90_000
    wrong = mod("symbols: {bell: {weight: -1}}")
    with pytest.raises(InputError, match=rf"{wrong.name}.pit\.yaml:1"):
        load_config(bell, wrong, mod("economy: {spins: 3}"))


@pytest.mark.parametrize(
    ("below", "above", "things"),
    [
        ("economy: {spins: 3}", "economy: {spins: 3}", []),
        ("symbols: {seven: {weight: 3}}", "symbols: {seven: {name: Sept}}", []),
        (
            "symbols: {seven: {pays: [1, 2, 3]}}",
            "symbols: {seven: {pays: [1, 2, 4]}}",
            ["pit.yaml: symbols.seven.pays"],
        ),
        ("lines: {top: {multiplier: 2}}", "lines: {top: remove}", ["pit.yaml: lines.top"]),
    ],
)
def test_a_clash_is_where_a_value_is_lost(mod, below, above, things):
    clashes = load_config(mod(below), mod(above)).clashes
    assert [thing for clash in clashes for thing in clash.things] == things


def test_two_translations_of_one_message_clash(mod):
    words = [mod(f'msgid "Back"\nmsgstr "{one}"', "locale/de.po") for one in ("Zurück", "Retour")]
    assert load_config(*words).clashes[0].things == ["locale/de.po"]


def test_the_later_picture_is_shown(mod):
    first, second = (mod(png(side), "pictures/cherry.png") for side in (4, 5))
    config = load_config(first, second)
    assert config.pictures["cherry"].read_bytes() == png(5)
    assert config.clashes[0].things == ["pictures/cherry"]


@pytest.mark.parametrize("name", ["charms/crown.png", "orchard.png", "head_pirate.png"])
def test_a_picture_of_anything_that_has_one_is_used(mod, name):
    folder = mod(png(), f"pictures/{name}")
    assert (list(load_config(folder).pictures.values()), warnings(folder)) == (
        [folder / "pictures" / name],
        [],
    )


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("descent.yaml", CHARM.format("Pin", LUCK, "picture: crwn"), "did you mean crown?"),
        ("descent.yaml", CHARM.format("핀 Ж 金", LUCK, ""), "drawn as boxes: 핀"),
        ("crown.png", png(), "move it to pictures/"),
        ("images/crown.png", png(), "name it pictures"),
        ("pictures/pirate.png", png(), "did you mean head_pirate?"),
        ("pictures/charms/crown.png", b"GIF89a", "expected a whole PNG"),
        ("pictures/crown.svg", b"<svg/>", "expected a whole PNG"),
        ("sounds/win_smal.wav", b"RIFF", "did you mean win_small?"),
        ("sounds/win_small.mp3", b"ID3", "expected a WAV or an Ogg"),
        ("locale/german.po", "", "name it for its language"),
        ("locale/de.po", "Back = Zurück", "de.po:1: "),
        ("locale/de.po", 'msgid "Seed {seed}"\nmsgstr "Saat {saat}"', "no place {saat}"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_would_be_passed_over_is_named(mod, name, content, said):
    (warning,) = warnings(mod(content, name))
    assert said in warning


def test_an_unlock_that_could_never_happen_is_refused_with_the_nearest_name(mod):
    with pytest.raises(InputError, match="did you mean"):
        load_config(mod(CHARM.format("Pin", LUCK, "feat: gem_feat_1"), "descent.yaml"))


def test_a_charm_may_wait_for_an_achievement_that_a_mod_adds(mod):
    ours = "{name: Ours, text: Spin., figure: spins, goal: 5, tickets: 1}"
    arcade = mod(f"achievements: {{ours: {ours}}}", "arcade.yaml")
    config = load_config(arcade, mod(CHARM.format("Pin", LUCK, "feat: ours"), "descent.yaml"))
    assert config.game("descent").rules.charms["pin"].feat == "ours"


def test_a_copy_of_the_built_in_folder_is_a_mod_that_changes_nothing():
    assert not any(game.modded for game in load_config(built_in_folder()).games.values())


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda path: path.name)
def test_an_example_has_no_faults(folder):
    assert warnings(folder) == []


@pytest.mark.parametrize("game_id", ["pit", "descent"])
def test_the_examples_play_together_to_the_end_of_a_run(game_id):
    config, game = load_config(*EXAMPLES), GAMES[game_id]
    rules, bot = config.game(game_id).rules, game.make_bot("greedy", "examples")
    run, events = game.ruleset.machine(rules, game.ruleset.new_run(rules, "examples", {})), []
    for ware in ("lemonade", "cherry_tree", "clover_stamp") * (game_id == "descent"):
        run.apply(Give(ware))
    while not run.state.is_over:
        events += run.apply(bot.choose(run))
    game.ruleset.check_state(rules, run.state)
    assert config.game(game_id).modded
    assert config.clashes == []
    for name in {"pit": ["bell"], "descent": ["lemonade", "cherry_tree"]}[game_id]:
        assert f"'{name}'" in repr(events)
