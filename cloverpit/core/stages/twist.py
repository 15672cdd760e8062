"""A cabinet's rules, with one stage's twist laid over them."""

import json
from functools import lru_cache
from typing import Any, TypeVar

from cloverpit.core.schema import Rule

RulesT = TypeVar("RulesT", bound=Rule)


def twisted(rules: RulesT, twist: dict[str, Any]) -> RulesT:
    """The same object each time, as bots keep tables for it. ValidationError if it is wrong."""
    plain = rules.model_dump_json(exclude={"stages"})
    result: Any = _twisted(type(rules), plain, json.dumps(twist))
    return result  # type: ignore[no-any-return]


@lru_cache(maxsize=64)
def _twisted(model: type[Rule], rules: str, twist: str) -> Rule:
    return model.model_validate(_patched(json.loads(rules), json.loads(twist)))


def _patched(below: object, patch: object) -> object:
    """As a mod is laid over the rules: keys merge, None removes, and anything else replaces."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(below) if isinstance(below, dict) and "kind" not in patch else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _patched(merged.get(key), value)
    return merged
