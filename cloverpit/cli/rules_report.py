"""The rules in words, for `cloverpit check`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cloverpit.core.arcade.rules import describe as describe_arcade
from cloverpit.core.catalogue import ARCADE, GAMES, rule_files
from cloverpit.mods.config import Config, built_in_rules
from cloverpit.terminal.hooks import CheckHook
from cloverpit.terminal.output import section, value_text
from cloverpit.text.messages import render


def describe_config(
    config: Config, game_ids: Iterable[str], hooks: Mapping[str, CheckHook]
) -> Iterator[str]:
    for game_id in game_ids:
        rules = config.game(game_id).rules
        describe = describe_arcade if game_id == ARCADE else GAMES[game_id].ruleset.describe
        yield from (f"== {rule_files()[game_id]} ({game_id}.yaml)", "")
        if game_id in hooks:
            yield from hooks[game_id].describe_config(config)
        elif lines := describe(rules):
            yield from map(render, (*lines, ""))
        before = built_in_rules(game_id).model_dump(mode="json")
        after = rules.model_dump(mode="json")
        yield from section("Changes from the built-in rules", list(_changes(before, after, "")))


def _changes(before: dict[str, Any], after: dict[str, Any], within: str) -> Iterator[Sequence[str]]:
    for key in before | after:
        if key not in after or key not in before:
            yield within + key, "removed" if key in before else "added"
        elif isinstance(before[key], dict) and isinstance(after[key], dict):
            yield from _changes(before[key], after[key], f"{within}{key}.")
        elif before[key] != after[key]:
            yield within + key, f"{value_text(before[key])} -> {value_text(after[key])}"
