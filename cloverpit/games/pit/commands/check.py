"""Classic's part of `cloverpit check`: its rules, its pictures and the director's policy."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from cloverpit.core.fixed import decimal_text
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.store import Item
from cloverpit.core.symbols import Symbol
from cloverpit.errors import InputError
from cloverpit.games.pit.policy import load_policy, read_policy
from cloverpit.mods.config import Config
from cloverpit.mods.media import shipped_pictures
from cloverpit.terminal.hooks import CheckHook
from cloverpit.terminal.output import section, value_text
from cloverpit.text.messages import render
from cloverpit.text.plain import decode, reason


def _describe_config(config: Config) -> Iterator[str]:
    rules: PitRules = config.game("pit").rules
    values = rules.model_dump(mode="json")
    yield from section("Symbols", _symbol_rows(rules))
    yield from section("Lines", _line_rows(rules))
    yield from section("Items", _item_rows(rules))
    settings = {key: value for key, value in values.items() if key not in ("symbols", "lines")}
    settings["store"] = {key: value for key, value in values["store"].items() if key != "items"}
    yield from section(
        "Settings", [(key, value_text(value)) for key, value in _flat(settings).items()]
    )
    yield from section("Pictures", list(_picture_rows(config, rules)))


def _describe_policy(path: Path | None) -> str:
    policy = load_policy(path) if path is None or path.is_dir() else read_policy(path)
    sizes = [len(policy.layers[0].weights[0]), *(len(layer.biases) for layer in policy.layers)]
    digest = hashlib.sha256(policy.model_dump_json().encode()).hexdigest()[:12]
    shape = " > ".join(map(str, sizes))
    return f"Director's policy: a network of {shape} units, with fingerprint {digest}"


def _symbol_rows(rules: PitRules) -> list[Sequence[str]]:
    return [
        (
            key,
            symbol.name,
            f"weight {decimal_text(symbol.weight)}",
            f"pays {value_text(symbol.pays)}",
        )
        for key, symbol in rules.symbols.items()
    ]


def _line_rows(rules: PitRules) -> list[Sequence[str]]:
    return [
        (
            key,
            line.name,
            f"rows {value_text(line.rows)}",
            f"multiplier {decimal_text(line.multiplier)}",
        )
        for key, line in rules.lines.items()
    ]


def _item_rows(rules: PitRules) -> list[Sequence[str]]:
    return [
        (key, item.name, f"price {item.price}", render(item.card_text(rules.symbols)))
        for key, item in rules.store.items.items()
    ]


def _picture_rows(config: Config, rules: PitRules) -> Iterator[Sequence[str]]:
    """Only what a modder would want to know: their own pictures, and the missing ones."""
    kinds: dict[str, Mapping[str, Symbol | Item]] = {
        "symbols": rules.symbols,
        "items": rules.store.items,
    }
    for entries in kinds.values():
        for key, entry in entries.items():
            name = entry.picture or key
            if own := config.pictures.get(name):
                yield key, f"shows pictures/{own.name}"
            elif name not in shipped_pictures():
                yield key, f"shows a stand-in picture, as there is no pictures/{name}.png"


def _flat(values: dict[str, Any], within: str = "") -> dict[str, object]:
    flat: dict[str, object] = {}
    for key, value in values.items():
        flat |= (
            _flat(value, f"{within}{key}.") if isinstance(value, dict) else {within + key: value}
        )
    return flat


def _is_policy(path: Path) -> bool:
    """Decided by its content, as the file may have any name."""
    try:
        if not path.is_file() and path.stat():
            return False  # a pipe can be read only once
        with path.open("rb") as file:
            start = decode(file.read(4096))
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {reason(error)}") from None
    signs = ("cloverpit-policy", '"layers"')
    return path.name.lower() == "policy.json" or any(sign in start for sign in signs)


HOOK = CheckHook(_describe_config, _is_policy, _describe_policy)
