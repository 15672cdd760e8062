"""JSON Schemas that give an editor completion for a mod's files."""

import re
from typing import Any

from cloverpit.storage.config import built_in_folder, built_in_rules
from cloverpit.storage.overlay import REMOVE, Place
from cloverpit.storage.rule_file import read_rule_file
from cloverpit.storage.shapes import JsonSchema, Shape, pit_shape

_DIALECT = "http://json-schema.org/draft-07/schema#"  # the newest that all common editors know
_LIMITS = ("type", "const", "pattern", "minimum", "maximum", "exclusiveMaximum")
_SIZES = ("minLength", "maxLength", "minItems", "maxItems")


def pit_schema() -> JsonSchema:
    """A mod is partial, so only what has nothing built in beneath it must be complete."""
    below = built_in_rules().model_dump(mode="json")
    schema = _describe(pit_shape(), below, (), _built_in_comments())
    return {"$schema": _DIALECT, "title": "Clover Pit rules", **schema}


def policy_schema() -> JsonSchema:
    from cloverpit.core.agent import PolicyData

    schema = PolicyData.model_json_schema()
    schema["properties"] |= {"format": {"const": "cloverpit-policy"}, "version": {"const": 1}}
    schema["required"] += ["format", "version"]
    return {"$schema": _DIALECT, **schema, "title": "Clover Pit director's policy"}


def _describe(shape: Shape, below: Any, place: Place, comments: dict[Place, str]) -> JsonSchema:  # noqa: ANN401
    def inner(part: Shape, key: str) -> JsonSchema:
        return _describe(part, (below or {}).get(key), (*place, key), comments)

    schema = {key: shape.schema[key] for key in (*_LIMITS, *_SIZES) if key in shape.schema}
    if shape.kind == "record":
        schema["properties"] = {key: inner(part, key) for key, part in shape.parts.items()}
        schema["additionalProperties"] = False
        if below is None:
            schema["required"] = shape.schema.get("required", [])
        else:
            schema["type"] = ["object", "null"]
    elif shape.kind == "choice":
        schema["anyOf"] = [_describe(part, None, (), {}) for part in shape.parts.values()]
    elif shape.kind == "table" and shape.member:
        schema["type"] = ["object", "null"]
        schema["properties"] = {key: _or_remove(inner(shape.member, key)) for key in below}
        schema["propertyNames"] = {"pattern": next(iter(shape.schema["patternProperties"]))}
        schema["additionalProperties"] = _describe(shape.member, None, (), {})
    elif shape.member:
        schema["items"] = _describe(shape.member, None, (), {})
    if below is not None and shape.kind not in ("record", "table"):
        schema["default"] = below
    if shape.is_optional:
        schema = _or_remove({**schema, "type": [schema["type"], "null"]})
    if comment := comments.get(place):
        schema["description"] = comment
    return schema


def _or_remove(schema: JsonSchema) -> JsonSchema:
    return {"anyOf": [schema, {"const": REMOVE}]}


def _built_in_comments() -> dict[Place, str]:
    """The comments above and beside each key, so that the rules are explained in one place."""
    path = built_in_folder() / "pit.yaml"
    lines = path.read_text(encoding="utf-8").split("\n")
    first_on_line: dict[int, Place] = {}
    for place, origin in read_rule_file(path, over=None).origins.items():
        if place:
            first_on_line.setdefault(origin.line, place)
    comments = {}
    for line, place in first_on_line.items():
        start = line - 1
        while start > 0 and lines[start - 1].lstrip().startswith("#"):
            start -= 1
        comments[place] = " ".join(re.findall(r"# (.*)", "\n".join(lines[start:line])))
    return comments
