"""The rules in words, for `cloverpit check`."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cloverpit.core.arcade.rules import describe as describe_arcade
from cloverpit.core.catalogue import ARCADE, GAMES, rule_files
from cloverpit.core.fixed import decimal_text
from cloverpit.core.pit.agent import PolicyData
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.store import Item
from cloverpit.core.symbols import Symbol
from cloverpit.mods.config import Config, built_in_rules
from cloverpit.paths import asset_root
from cloverpit.text.messages import render
from cloverpit.text.plain import plain


def describe_config(config: Config, game_ids: Iterable[str]) -> Iterator[str]:
    for game_id in game_ids:
        rules = config.game(game_id).rules
        describe = describe_arcade if game_id == ARCADE else GAMES[game_id].ruleset.describe
        yield from (f"== {rule_files()[game_id]} ({game_id}.yaml)", "")
        if game_id == "pit":
            yield from _describe_classic(config)
        elif lines := describe(rules):
            yield from map(render, (*lines, ""))
        before, after = (its.model_dump(mode="json") for its in (built_in_rules(game_id), rules))
        yield from _table("Changes from the built-in rules", list(_changes(before, after, "")))


def _describe_classic(config: Config) -> Iterator[str]:
    rules = config.game("pit").rules
    values = rules.model_dump(mode="json")
    yield from _table("Symbols", _symbol_rows(rules))
    yield from _table("Lines", _line_rows(rules))
    yield from _table("Items", _item_rows(rules))
    settings = {key: value for key, value in values.items() if key not in ("symbols", "lines")}
    settings["store"] = {key: value for key, value in values["store"].items() if key != "items"}
    yield from _table("Settings", [(key, _text(value)) for key, value in _flat(settings).items()])
    yield from _table("Pictures", list(_picture_rows(config)))


def describe_policy(policy: PolicyData) -> str:
    sizes = [len(policy.layers[0].weights[0]), *(len(layer.biases) for layer in policy.layers)]
    digest = hashlib.sha256(policy.model_dump_json().encode()).hexdigest()[:12]
    shape = " > ".join(map(str, sizes))
    return f"Director's policy: a network of {shape} units, with fingerprint {digest}"


def _symbol_rows(rules: PitRules) -> list[Sequence[str]]:
    return [
        (key, symbol.name, f"weight {decimal_text(symbol.weight)}", f"pays {_text(symbol.pays)}")
        for key, symbol in rules.symbols.items()
    ]


def _line_rows(rules: PitRules) -> list[Sequence[str]]:
    return [
        (key, line.name, f"rows {_text(line.rows)}", f"multiplier {decimal_text(line.multiplier)}")
        for key, line in rules.lines.items()
    ]


def _item_rows(rules: PitRules) -> list[Sequence[str]]:
    return [
        (key, item.name, f"price {item.price}", render(item.card_text(rules.symbols)))
        for key, item in rules.store.items.items()
    ]


def _picture_rows(config: Config) -> Iterator[Sequence[str]]:
    """Only what a modder would want to know: their own pictures, and the missing ones."""
    unused = dict(config.pictures)
    kinds: dict[str, Mapping[str, Symbol | Item]] = {
        "symbols": config.game("pit").rules.symbols,
        "items": config.game("pit").rules.store.items,
    }
    for entries in kinds.values():
        for key, entry in entries.items():
            name = entry.picture or key
            unused.pop(name, None)
            if own := config.picture(name):
                yield key, f"shows pictures/{own.name}"
            elif not any((asset_root() / f"textures/{kind}/{name}.png").exists() for kind in kinds):
                yield key, f"shows a stand-in picture, as there is no pictures/{name}.png"
    others = " ".join(config.game(game_id).rules.model_dump_json() for game_id in GAMES if unused)
    for name, path in unused.items():
        if f'"{name}"' not in others:
            yield f"pictures/{path.name}", "is not used by any symbol, item or charm"


def _changes(before: dict[str, Any], after: dict[str, Any], within: str) -> Iterator[Sequence[str]]:
    for key in before | after:
        if key not in after or key not in before:
            yield within + key, "removed" if key in before else "added"
        elif isinstance(before[key], dict) and isinstance(after[key], dict):
            yield from _changes(before[key], after[key], f"{within}{key}.")
        elif before[key] != after[key]:
            yield within + key, f"{_text(before[key])} -> {_text(after[key])}"


def _flat(values: dict[str, Any], within: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for key, value in values.items():
        flat |= (
            _flat(value, f"{within}{key}.") if isinstance(value, dict) else {within + key: value}
        )
    return flat


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _table(title: str, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if not rows:
        return
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    yield title
    for row in cells:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
    yield ""
