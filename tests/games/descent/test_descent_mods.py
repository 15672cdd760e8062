"""A charm can be added in YAML alone, and a bad one is refused with its line."""

import re
from pathlib import Path

import pytest

from cloverpit.core.descent.actions import PayDebt
from cloverpit.core.descent.text import card_text
from cloverpit.errors import InputError
from cloverpit.mods.config import load_config
from cloverpit.text.messages import render
from tests.games.descent.support import CHERRY_ROW, pay_of, start

MANUAL = (Path(__file__).parents[3] / "docs" / "modding.md").read_text(encoding="utf-8")


def test_the_manuals_charm_plays_as_the_manual_says(mod):
    example = re.search(r"```yaml\n(# descent.yaml.*?)```", MANUAL, re.DOTALL)[1]
    rules = load_config(mod(example, "descent.yaml")).game("descent").rules
    assert render(card_text(rules, "cherry_tree")) == (
        "Starts at level 1. Each Cherry group pays +50% per level. When a debt is paid: +1 level."
    )
    machine = start("cherry_tree", rules=rules, money=1000, floor=2)
    assert "cherry_tree" in machine.state.pool
    assert pay_of(machine, CHERRY_ROW) == 15
    machine.apply(PayDebt())
    assert pay_of(machine, CHERRY_ROW) == 20


@pytest.mark.parametrize(
    ("effect", "reason"),
    [
        ("kind: explode", 'unknown kind "explode"'),
        ("kind: add, amount: 1, each: {symbol: banana}", "expected one of: cherry"),
        ("kind: open, lines: [spiral]", "expected one of: top"),
        ("kind: mark, mark: sticky, chance: 1", "expected one of: gilded"),
        ("kind: add, amount: 1, per: {count: wilds}", "needs a pay effect with `each`"),
        ("kind: add, amount: 1, each: {}, per: {count: groups}", "leave `each` out"),
        ("kind: luck, amount: 1, per: {count: luck}", "not known before the reels"),
        ("kind: grow, trigger: floor, per: {count: groups}", "needs a trigger of spin"),
        ("kind: add, amount: 1, when: {count: wins}", "expected at_least or at_most"),
        ("kind: add, amount: 1, per: {count: cells}", "cells needs `of`"),
        ("kind: repeat, each: {}, again: 99", "from 1 to 10"),
    ],
)
def test_a_bad_effect_is_refused_with_its_line(mod, effect, reason):
    text = f"charms:\n  anvil:\n    effects: [{{{effect}}}]\n"
    with pytest.raises(InputError, match=rf"descent.yaml:3: charms.anvil.*{reason}"):
        load_config(mod(text, "descent.yaml"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("house_rules: {rust: {effects: [{kind: grow, trigger: spin}]}}", "only a charm has"),
        ("symbols: {skull: remove}", "cannot be removed while"),
        ("deeds: {way_out: remove}", "cannot be removed while"),
        ("wild: skull", "other than the hazard"),
        ("run: {spins: 31}", "expected at least 31"),
    ],
)
def test_rules_that_could_not_be_played_are_refused(mod, text, reason):
    with pytest.raises(InputError, match=reason):
        load_config(mod(text, "descent.yaml"))
