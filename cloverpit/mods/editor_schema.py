"""JSON Schemas that give an editor completion for a mod's files."""

import re
from typing import Any

from cloverpit.core.catalogue import rule_files
from cloverpit.mods.config import built_in_file, built_in_rules, rules_model
from cloverpit.mods.overlay import REMOVE, Place
from cloverpit.mods.rule_file import read_rule_file
from cloverpit.mods.shapes import JsonSchema, Shape, shape_of

DIALECT = "http://json-schema.org/draft-07/schema#"  # the newest that all common editors know
_LIMITS = ("type", "const", "enum", "pattern", "minimum", "maximum", "exclusiveMaximum")
_SIZES = ("minLength", "maxLength", "minItems", "maxItems")
_NOWHERE: Place = ("",)  # no comment belongs there


def rules_schema(game_id: str) -> JsonSchema:
    """A mod is partial, so only what has nothing built in beneath it must be complete."""
    below = built_in_rules(game_id).model_dump(mode="json")
    describer = _Describer(_built_in_comments(game_id))
    schema = describer.describe(shape_of(rules_model(game_id)), below, ())
    schema["definitions"] = describer.definitions
    return {"$schema": DIALECT, "title": f"{rule_files()[game_id]} rules", **schema}


class _Describer:
    def __init__(self, comments: dict[Place, str]) -> None:
        self.definitions: dict[str, JsonSchema] = {}
        self._comments = comments
        self._names: dict[tuple[int, bool], str] = {}

    def describe(self, shape: Shape, below: Any, place: Place) -> JsonSchema:  # noqa: ANN401
        def inner(part: Shape, key: str) -> JsonSchema:
            return self.describe(part, (below or {}).get(key), (*place, key))

        schema = {key: shape.schema[key] for key in (*_LIMITS, *_SIZES) if key in shape.schema}
        if shape.kind == "record":
            schema["properties"] = {key: inner(part, key) for key, part in shape.parts.items()}
            schema["additionalProperties"] = False
            if below is None:
                schema["required"] = shape.schema.get("required", [])
            else:
                schema["type"] = ["object", "null"]
        elif shape.kind in ("choice", "either"):
            schema["anyOf"] = [
                self._fresh(form) for form in (*shape.parts.values(), *shape.members)
            ]
            if shape.kind == "choice" and below:
                schema["anyOf"].append(self.describe(shape.parts[below["kind"]], below, place))
        elif shape.keys:
            schema["type"] = ["object", "null"]
            schema["properties"] = {
                key: _or_remove(inner(shape.member(), key)) for key in below or ()
            }
            schema["propertyNames"] = self._fresh(shape.keys)
            schema["additionalProperties"] = self._fresh(shape.member())
        elif shape.members:
            items = [self._fresh(member) for member in shape.members]
            schema["items"] = items[0] if all(item == items[0] for item in items) else items
        if below is not None and shape.kind not in ("record", "table"):
            schema["default"] = below
        if shape.is_optional:
            schema = {"anyOf": [schema, {"type": "null"}, {"const": REMOVE}]}
        if comment := self._comments.get(place):
            schema["description"] = comment
        return schema

    def _fresh(self, shape: Shape) -> JsonSchema:
        """For a value with nothing built in beneath it. A record is written out only once."""
        if not shape.parts:
            return self.describe(shape, None, _NOWHERE)
        key = id(shape.schema), shape.is_optional
        if key not in self._names:
            name = self._names[key] = f"{shape.kind}_{len(self._names)}"
            self.definitions[name] = self.describe(shape, None, _NOWHERE)
        return {"$ref": f"#/definitions/{self._names[key]}"}


def _or_remove(schema: JsonSchema) -> JsonSchema:
    return {"anyOf": [schema, {"const": REMOVE}]}


def _built_in_comments(game_id: str) -> dict[Place, str]:
    """The comments above and beside each key, so that the rules are explained in one place."""
    path = built_in_file(game_id)
    lines = path.read_text(encoding="utf-8").split("\n")
    first_on_line: dict[int, Place] = {}
    for place, origin in read_rule_file(path, rules_model(game_id)).origins.items():
        if place:
            first_on_line.setdefault(origin.line, place)
    comments = {}
    for line, place in first_on_line.items():
        start = line - 1
        while start > 0 and lines[start - 1].lstrip().startswith("#"):
            start -= 1
        comments[place] = " ".join(re.findall(r"# (.*)", "\n".join(lines[start:line])))
    return comments
