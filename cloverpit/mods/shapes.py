"""What belongs at each place in the rules, read off their JSON Schema."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal, TypeAlias

from cloverpit.core.fixed import PLACES
from cloverpit.core.schema import Rule

JsonSchema: TypeAlias = dict[str, Any]
Kind: TypeAlias = Literal[
    "record", "table", "choice", "list", "either", "whole", "decimal", "flag", "word", "text"
]

ID_PATTERN = "^[a-z][a-z0-9_]*$"
ID_RULE = "an id of at most 40 letters a to z, digits and _, that starts with a letter"


@dataclass(frozen=True)
class Shape:
    """A record has fixed keys, a table has ids for keys, and a choice is a record with a `kind`."""

    kind: Kind
    schema: JsonSchema
    parts: dict[str, "Shape"] = field(default_factory=dict)  # a record's keys, a choice's kinds
    members: tuple["Shape", ...] = ()  # of a table or a list, or the forms of an "either"
    keys: "Shape | None" = None  # of a table
    is_optional: bool = False

    def member(self, at: int = 0) -> "Shape":
        return self.members[min(at, len(self.members) - 1)]

    @property
    def options(self) -> list[str]:
        """The only values that are allowed, if there is such a list."""
        return [str(option) for option in self.schema.get("enum", ())]

    @property
    def expected(self) -> str:
        """Words to follow "expected"."""
        schema = self.schema
        if self.options:
            return f"one of: {', '.join(self.options)}"
        match self.kind:
            case "record":
                return f"keys and values ({', '.join(self.parts)})"
            case "choice":
                return f"keys and values, with a kind of {', '.join(self.parts)}"
            case "table":
                return f"{_span(schema, 'Properties')} entries, each under its id"
            case "list":
                return f"a list of {_span(schema, 'Items')}, in square brackets"
            case "either":
                return ", or ".join(form.expected for form in self.members)
            case "whole":
                return f"a whole number{_limits(schema)}"
            case "decimal":
                return f"a number{_limits(schema)}, with at most {PLACES} decimals"
            case "flag":
                return "true or false"
            case "word":
                return ID_RULE
            case "text" if "pattern" in schema:
                return f"text that matches {schema['pattern']}"
            case "text":
                return f"text of {_span(schema, 'Length')} characters"


_ID = Shape("word", {"pattern": ID_PATTERN})


@cache
def shape_of(model: type[Rule]) -> Shape:
    schema = model.model_json_schema()
    shape = _shape(schema, schema.get("$defs", {}))
    if stages := shape.parts.get("stages"):
        sections = {key: part for key, part in shape.parts.items() if part is not stages}
        stages.member().parts["twist"] = _any_part_of(replace(shape, parts=sections))
    return shape


def _any_part_of(shape: Shape) -> Shape:
    """The same, but that nothing in it is required. A list is still written whole."""
    if shape.kind not in ("record", "table"):
        return shape
    return replace(
        shape,
        schema=shape.schema | {"required": []},
        parts={key: _any_part_of(part) for key, part in shape.parts.items()},
        members=tuple(map(_any_part_of, shape.members)),
    )


def _shape(schema: JsonSchema, definitions: JsonSchema) -> Shape:
    def of(part: JsonSchema) -> Shape:
        return _shape(part, definitions)

    match schema:
        case {"$ref": reference}:
            return of(definitions[reference.rpartition("/")[2]])
        case {"anyOf": [*forms, {"type": "null"}]}:
            return replace(of(forms[0] if len(forms) == 1 else {"anyOf": forms}), is_optional=True)
        case {"anyOf": [{"type": "number"} as number, {"type": "string"}]}:
            return Shape("decimal", number)
        case {"anyOf": forms}:
            return Shape("either", schema, members=tuple(map(of, forms)))
        case {"discriminator": {"mapping": kinds}}:
            return Shape("choice", schema, {kind: of({"$ref": to}) for kind, to in kinds.items()})
        case {"properties": properties}:
            return Shape("record", schema, {key: of(part) for key, part in properties.items()})
        case {"patternProperties": patterns}:
            return Shape("table", schema, members=(of(*patterns.values()),), keys=_ID)
        case {"additionalProperties": dict(member)}:
            keys = of({"type": "string"} | schema.get("propertyNames", {}))
            return Shape("table", schema, members=(of(member),), keys=keys)
        case {"prefixItems": members}:
            return Shape("list", schema, members=tuple(map(of, members)))
        case {"items": member}:
            return Shape("list", schema, members=(of(member),))
    return Shape(_scalar_kind(schema), schema)


def _scalar_kind(schema: JsonSchema) -> Kind:
    match schema:
        case {"type": "integer"}:
            return "whole"
        case {"type": "number"}:
            return "decimal"
        case {"type": "boolean"}:
            return "flag"
        case {"enum": _} | {"const": _}:
            return "word"
        case {"type": "string"}:
            return "word" if schema.get("pattern") == ID_PATTERN else "text"
    raise NotImplementedError(f"no shape describes {schema}")


def _span(schema: JsonSchema, what: str) -> str:
    least, most = schema.get(f"min{what}", 0), schema.get(f"max{what}")
    if most is None:
        return f"{least} or more"
    return str(most) if least == most else f"{least} to {most}"


def _limits(schema: JsonSchema) -> str:
    lowest = schema["exclusiveMinimum"] + 1 if "exclusiveMinimum" in schema else None
    highest = schema["exclusiveMaximum"] - 1 if "exclusiveMaximum" in schema else None
    ends = (("from", schema.get("minimum", lowest)), ("to", schema.get("maximum", highest)))
    return "".join(f" {word} {_figure(end)}" for word, end in ends if end is not None)


def _figure(limit: float) -> str:
    if limit > 10**9:
        return f"10^{len(str(int(limit))) - 1}"
    return f"{limit:.{PLACES}f}".rstrip("0").rstrip(".")
