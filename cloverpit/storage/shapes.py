"""What belongs at each place in the rules, read off their JSON Schema."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal, TypeAlias

from cloverpit.core.fixed import PLACES
from cloverpit.core.pit.rules import PitRules

JsonSchema: TypeAlias = dict[str, Any]
Kind: TypeAlias = Literal["record", "table", "choice", "list", "whole", "decimal", "word", "text"]


@dataclass(frozen=True)
class Shape:
    """A record has fixed keys, a table has ids for keys, and a choice is a record with a `kind`."""

    kind: Kind
    schema: JsonSchema
    parts: dict[str, "Shape"] = field(default_factory=dict)  # a record's keys, a choice's kinds
    member: "Shape | None" = None  # of a table or a list
    is_optional: bool = False

    @property
    def expected(self) -> str:
        """Words to follow "expected"."""
        schema = self.schema
        match self.kind:
            case "record":
                return f"keys and values ({', '.join(self.parts)})"
            case "choice":
                return f"keys and values, with a kind of {', '.join(self.parts)}"
            case "table":
                return f"{_span(schema, 'Properties')} entries, each under its id"
            case "list":
                return f"a list of {_span(schema, 'Items')}, in square brackets"
            case "whole":
                return f"a whole number {_limits(schema)}"
            case "decimal":
                return f"a number {_limits(schema)}, with at most {PLACES} decimals"
            case "word":
                return ID_RULE
            case "text":
                return f"text of {_span(schema, 'Length')} characters"


ID_RULE = "an id of at most 40 letters a to z, digits and _, that starts with a letter"


@cache
def pit_shape() -> Shape:
    schema = PitRules.model_json_schema()
    return _shape(schema, schema["$defs"])


def _shape(schema: JsonSchema, definitions: JsonSchema) -> Shape:
    def of(part: JsonSchema) -> Shape:
        return _shape(part, definitions)

    match schema:
        case {"$ref": reference}:
            return of(definitions[reference.rpartition("/")[2]])
        case {"anyOf": [first, {"type": "null"}]}:
            return replace(of(first), is_optional=True)
        case {"anyOf": [{"type": "number"} as number, _]}:
            return Shape("decimal", number)
        case {"discriminator": {"mapping": kinds}}:
            return Shape("choice", schema, {kind: of({"$ref": to}) for kind, to in kinds.items()})
        case {"properties": properties}:
            return Shape("record", schema, {key: of(part) for key, part in properties.items()})
        case {"patternProperties": patterns}:
            return Shape("table", schema, member=of(*patterns.values()))
        case {"prefixItems": [member, *_]} | {"items": member}:
            return Shape("list", schema, member=of(member))
        case {"type": "integer"}:
            return Shape("whole", schema)
        case {"pattern": _} | {"const": _}:
            return Shape("word", schema)
        case {"type": "string"}:
            return Shape("text", schema)
    raise NotImplementedError(f"no shape describes {schema}")


def _span(schema: JsonSchema, what: str) -> str:
    least, most = schema.get(f"min{what}", 0), schema[f"max{what}"]
    return str(most) if least == most else f"{least} to {most}"


def _limits(schema: JsonSchema) -> str:
    highest = schema["maximum"] if "maximum" in schema else schema["exclusiveMaximum"] - 1
    return f"from {_figure(schema['minimum'])} to {_figure(highest)}"


def _figure(limit: float) -> str:
    if limit > 10**9:
        return f"10^{len(str(int(limit))) - 1}"
    return f"{limit:.{PLACES}f}".rstrip("0").rstrip(".")
