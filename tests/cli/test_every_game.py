"""What the command line does for each game in the catalogue."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from cloverpit.core.catalogue import GAMES, rule_files
from cloverpit.mods.config import built_in_file, built_in_rules, load_config
from cloverpit.mods.editor_schema import rules_schema

OTHERS = [game_id for game_id in GAMES if game_id != "pit"]


def simulate(cli, game_id, *words):
    game = GAMES[game_id]
    return cli("simulate", "--machine", game.machine, "--mode", game.mode, *words)


def a_changed_value(game_id):
    """YAML that adds one to the first large whole number in the rules."""

    def find(values):
        for key, value in values.items():
            if isinstance(value, dict) and (inner := find(value)):
                return {key: inner}
            if type(value) is int and value >= 10:
                return {key: value + 1}
        return None

    return yaml.safe_dump(find(built_in_rules(game_id).model_dump(mode="json")))


@pytest.mark.parametrize("game_id", OTHERS)
def test_a_mod_marks_its_own_game_and_descent_which_has_bonus_rounds_there(cli, mod, game_id):
    folder = mod(a_changed_value(game_id), f"{game_id.title()}.yml")
    config = load_config(folder)
    marked = [other for other in GAMES if other in ("descent", game_id)]
    assert [other for other in GAMES if config.game(other).modded] == marked
    assert not config.game("pit").modded
    assert json.loads(cli("check", folder, "--json").out)["modded_games"] == marked
    alone = cli("check", folder / f"{game_id.title()}.yml").out
    assert " -> " in alone
    titles = alone.split("runs of ")[-1].split(" are marked")[0].split(" and ")
    assert set(titles) == {GAMES[other].title for other in marked}


@pytest.mark.parametrize("game_id", GAMES)
def test_check_recognises_the_game_of_a_file_of_any_name(cli, mod, game_id):
    draft = mod(built_in_file(game_id).read_bytes(), "my fruit draft.txt") / "my fruit draft.txt"
    assert json.loads(cli("check", draft, "--json").out).keys() & GAMES.keys() == {game_id}


def test_a_mods_save_name_does_not_depend_on_another_games_file(mod):
    folder = mod("economy: {spins: 3}")
    before = load_config(folder).game("pit")
    (folder / "gems.yaml").write_text(a_changed_value("gems"))
    assert load_config(folder).game("pit") == before


def test_the_errors_of_every_file_are_reported_together_with_their_lines(cli, mod):
    folder = mod("")
    for game_id in GAMES:
        (folder / f"{game_id}.yaml").write_text("# A comment.\nnonsense: 1\n")
    status, out, err = cli("odds", "--config", folder)
    assert (status, out) == (2, "")
    for game_id in GAMES:
        assert f'{game_id}.yaml:2: unknown key "nonsense"' in err


@pytest.mark.parametrize("game_id", OTHERS)
def test_the_built_in_file_fits_its_editor_schema_and_a_stray_key_does_not(game_id):
    schema = rules_schema(game_id)
    Draft7Validator.check_schema(schema)
    Draft7Validator(schema).validate(yaml.safe_load(built_in_file(game_id).read_bytes()))
    assert not Draft7Validator(schema).is_valid({"nonsense": 1})


def test_config_writes_every_game_unchanged(cli, tmp_path):
    assert cli("config", tmp_path).status == 0
    assert {path.stem for path in tmp_path.glob("*.yaml")} == set(rule_files())
    assert max(path.stat().st_size for path in tmp_path.glob("schemas/*")) < 1_000_000
    checked = json.loads(cli("check", tmp_path, "--json").out)
    assert (checked["modded"], checked["modded_games"]) == (False, [])
    assert set(GAMES) <= set(checked)


@pytest.mark.parametrize("game_id", OTHERS)
def test_simulate_reports_what_the_bot_plays(cli, game_id):
    ruleset, rules, states = GAMES[game_id].ruleset, built_in_rules(game_id), []
    for number in range(2):
        machine = ruleset.machine(rules, ruleset.new_run(rules, f"s/{number}", {}))
        bot = GAMES[game_id].make_bot("random", f"bot/s/{number}")
        while not (machine.state.is_over or ruleset.outline(machine).won):
            machine.apply(bot.choose(machine))
        states.append(machine.state)
    words = ("--bot", "random", "--runs", 2, "--seed", "s", "--jobs", 1, "--json")
    figures = json.loads(simulate(cli, game_id, *words).out)
    assert figures["runs"] == 2
    assert figures["spins"] == sum(state.spins_played for state in states)
    assert figures["mean_score"] == sum(state.score for state in states) / 2
    assert ("win_rate" in figures) == (ruleset.outline(machine).won is not None)


def test_the_output_depends_on_the_seed_and_not_on_the_jobs(cli):
    alone, shared, other = (
        simulate(cli, "descent", "--bot", "random", "--runs", 7, "--jobs", jobs, "--seed", seed).out
        for jobs, seed in ((1, "a"), (2, "a"), (1, "b"))
    )
    assert alone == shared
    assert alone.split("\n")[1:] != other.split("\n")[1:]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("--machine gems --mode descent", "gems has no descent mode"),
        ("--machine gems --policy neutral", "--policy is only for"),
        ("--mode descent --items", "--items is only for"),
        ("--machine fruit --bare-spins 5", "--bare-spins is only for"),
        ("--machine bricks --plots nowhere", "--plots is only for"),
        ("--machine bricks --bot none", "--bot none is only for"),
        ("--setup stake=2", "nothing to choose"),
        ("--mode descent --setup stake=99", "stake"),
        ("--mode descent --setup stake", "expected KEY=VALUE"),
    ],
)
def test_options_that_do_not_go_together_are_refused(cli, words, reason):
    status, out, err = cli("simulate", *words.split())
    assert (status, out) == (2, "")
    assert reason in err
