"""A charm can be added in YAML alone, and a bad one is refused with its line."""

import re
from pathlib import Path

import pytest

from cloverpit.core.descent.actions import Choose, Descend, PayDebt
from cloverpit.core.descent.text import card_text
from cloverpit.errors import InputError
from cloverpit.mods.config import load_config
from cloverpit.text.messages import render
from tests.games.descent.support import (
    BUILT_IN,
    CHERRY_ROW,
    LOSS,
    enter_event,
    meet,
    pay_of,
    spelt,
    start,
    use,
)

MANUAL = (Path(__file__).parents[3] / "docs" / "modding.md").read_text(encoding="utf-8")


def test_the_manuals_charm_plays_as_the_manual_says(mod):
    example = re.search(r"```yaml\n(# descent.yaml.*?)```", MANUAL, re.DOTALL)[1]
    rules = load_config(mod(example, "descent.yaml")).game("descent").rules
    assert render(card_text(rules, "cherry_tree")) == (
        "Starts at level 1. Each Cherry group pays +50% for each level. "
        "When a debt is paid: +1 level."
    )
    machine = start("cherry_tree", rules=rules, money=10**5)
    assert "cherry_tree" in machine.state.pool
    assert pay_of(machine, CHERRY_ROW) == 15
    machine.apply(PayDebt())
    machine.apply(Descend())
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
        ("kind: play, does: [{kind: hostage}]", "only a boss can do this"),
        ("kind: do, trigger: win, does: [{kind: cut}]", "nobody picks here"),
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


def test_the_manuals_tool_boss_and_event_play(mod):
    example = re.search(r"```yaml\n(# descent.yaml: a tool.*?)```", MANUAL, re.DOTALL)[1]
    rules = load_config(mod(example, "descent.yaml")).game("descent").rules
    machine = meet(start(rules=rules, strips=["CLH7CLH7"]), "magpie")
    use(machine, "clover_stamp", (0, 0))
    assert spelt(machine)[0] == "LLH7CLH7"
    for _ in range(3):
        pay_of(machine, LOSS)
    assert len("".join(spelt(machine))) == 40  # no strip is long enough to cut
    enter_event(machine, "wishing_tree", money=10**4).apply(Choose(0))
    assert "".join(spelt(machine)).count("g") == 3


def test_a_built_in_entry_that_a_mod_makes_impossible_is_left_out(mod):
    """Mods written for 1.0.0 know nothing of the entries that came later."""
    text = """
charms:
  cherry_pie: remove
  hammer: {name: Hammer, family: symbol, rarity: common, effects: [{kind: add, amount: 5}]}
marks: {cracked: remove}
"""
    rules = load_config(mod(text, "descent.yaml")).game("descent").rules
    assert rules.guide is None
    assert BUILT_IN.challenges.keys() - rules.challenges.keys() == {"cherry_picker"}
    assert BUILT_IN.tools.keys() - rules.tools.keys() == {"hammer"}
    assert BUILT_IN.charms.keys() - rules.charms.keys() == {"cherry_pie", "chisel", "sequin"}
    assert start(rules=rules, setup={"guided": True}).state.spins_left == 12
