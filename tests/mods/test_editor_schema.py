"""The schemas, judged by an independent validator."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from cloverpit.games.pit.policy import policy_schema
from cloverpit.mods.config import built_in_folder
from cloverpit.mods.editor_schema import rules_schema


@pytest.fixture(scope="module")
def validator():
    Draft7Validator.check_schema(rules_schema("pit"))
    return Draft7Validator(rules_schema("pit"))


@pytest.mark.parametrize(
    "text",
    [
        (built_in_folder() / "pit.yaml").read_text(encoding="utf-8"),
        "symbols: {cherry: {pays: [1, 2, 3]}}",
        "lines: {v: remove}",
        "economy:",
        "store: {items: {lucky_clover: {spins: remove}}}",
        "store: {items: {coin: {name: C, price: 1, effects: [{kind: luck, amount: 0.5}]}}}",
    ],
    ids=lambda text: text[:30],
)
def test_whole_and_partial_files_fit(validator, text):
    validator.validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    "text",
    [
        "economy: {spinns: 3}",
        "economy: {spins: 0}",
        "lines: {v: {rows: [0, 1, 3, 1, 0]}}",
        "symbols: {bell: {weight: 3}}",
        "store: {items: {win_charm: {effects: [{kind: luck}]}}}",
    ],
)
def test_errors_are_marked(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))


def test_the_built_in_comments_become_descriptions(validator):
    assert (
        "debt"
        in validator.schema["properties"]["economy"]["properties"]["spin_cost"]["description"]
    )


def test_the_built_in_policy_fits_its_schema():
    policy = json.loads((built_in_folder() / "policy.json").read_text())
    validator = Draft7Validator(policy_schema())
    validator.validate(policy)
    assert not validator.is_valid(policy | {"layers": []})
