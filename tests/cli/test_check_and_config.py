import json
import re
from pathlib import Path

import pytest

from cloverpit.mods.config import built_in_folder, load_config

POLICY = (built_in_folder() / "policy.json").read_text()


def test_check_prints_what_it_understood_and_what_changed(cli, mod):
    folder = mod("symbols: {seven: {pays: [31, 81, 777]}}\nlines: {v: remove}")
    status, out, _ = cli("check", folder)
    assert status == 0
    assert re.search(r"seven +Seven +weight 8 +pays \[31, 81, 777\]", out)
    assert re.search(r"symbols.seven.pays +\[30, 80, 300\] -> \[31, 81, 777\]", out)
    assert re.search(r"lines.v +removed", out)
    assert "set no records" in out
    assert cli("check", "--config", folder).out == out
    assert (
        json.loads(cli("check", folder, "--json").out)["pit"]["symbols"]["seven"]["pays"][2] == 777
    )


def test_check_takes_one_file_of_any_name(cli, mod):
    assert "777" in cli("check", mod("economy: {spins: 777}", "draft.txt") / "draft.txt").out
    assert cli("check", mod(POLICY, "try 3.json") / "try 3.json").status == 0


@pytest.mark.parametrize("name", ["", "policy.json"], ids=["folder", "file"])
def test_check_refuses_a_damaged_policy(cli, mod, name):
    status, out, err = cli("check", mod(POLICY[:200], "policy.json") / name)
    assert (status, out) == (2, "")
    assert "policy.json: not a usable policy: line" in err


def test_check_refuses_a_missing_path(cli, tmp_path):
    status, _, err = cli("check", tmp_path / "nowhere")
    assert status == 2
    assert "nowhere: cannot read it" in err


def test_names_cannot_steer_the_terminal(cli, mod):
    out = cli("check", mod(r'symbols: {cherry: {name: "\e[2J\u202e<b>\nX"}}')).out
    assert r"\x1b[2J\u202e<b>\nX" in out
    assert not {"\x1b", "\u202e"} & set(out)


def test_check_points_out_a_missing_picture(cli, mod):
    out = cli("check", mod("symbols: {harp: {name: Harp, weight: 1, pays: [1, 2, 3]}}")).out
    assert out.count("stand-in picture") == 1
    assert "no pictures/harp.png" in out


def test_config_writes_a_folder_that_plays_the_built_in_rules(cli, tmp_path, rules):
    folder = tmp_path / "mon mod é"
    assert cli("config", folder).status == 0
    config = load_config(folder)
    assert (config.game("pit").rules, config.game("pit").modded) == (rules, False)
    schema = re.search(r"\$schema=(\S+)", (folder / "pit.yaml").read_text())[1]
    assert "symbols" in json.loads((folder / schema).read_text())["properties"]


@pytest.mark.parametrize("name", ["pit.yaml", "Pit.yml"])
def test_config_never_overwrites_or_duplicates_a_file(cli, mod, name):
    folder = mod("economy: {spins: 3}", name)
    assert "already there" in cli("config", folder).out
    assert load_config(folder).game("pit").rules.economy.spins == 3
    assert cli("config", folder / name).status == 2


def test_every_example_in_the_modding_guide_is_a_valid_mod(cli, mod):
    guide = (Path(__file__).parents[2] / "docs/modding.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    assert examples
    for example in examples:
        named = re.match(r"# (\w+)\.yaml", example)
        game = named[1] if named else "pit"
        assert load_config(mod(example, f"{game}.yaml")).game(game).modded
