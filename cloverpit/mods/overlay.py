"""Laying a mod's YAML over the built-in rules.

Keys merge at every depth, a list or a value replaces the one below it, and `remove` takes an entry
away. The overlay notes where each value came from, so that any later error can name its line.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from cloverpit.mods.numbers import AmbiguousError, read_number
from cloverpit.mods.shapes import Shape
from cloverpit.mods.yaml_tree import Mapping, Node, Scalar, Sequence
from cloverpit.text.plain import composed, did_you_mean, quoted

REMOVE = "remove"
MAX_ERRORS = 10  # told at a time
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_COMMA = (
    "inside [ ] or { } a comma separates values, so write 1000 for 1,000 and 1.5 for 1,5, "
    "and put a space after each comma that does separate"
)

Place: TypeAlias = tuple[str | int, ...]


class LineError(NamedTuple):
    line: int
    place: Place
    message: str


class Origin(NamedTuple):
    line: int
    shape: Shape
    node: Node


class Overlay:
    def __init__(self) -> None:
        self.errors: list[LineError] = []
        self.origins: dict[Place, Origin] = {}
        self.values: dict[Place, object] = {}  # all that the file sets; None for a removal

    def merge(self, node: Node, below: Any, shape: Shape, place: Place, line: int) -> Any:  # noqa: ANN401
        """The value at `place`. After an error it is of no use, but the search for more goes on."""
        self.origins[place] = Origin(line, shape, node)
        match node, shape.kind:
            case Mapping(), "record" | "table":
                return self._mapping(node, below or {}, shape, place)
            case Scalar(is_blank=True), "record" | "table" if below is not None:
                return below  # a section with all its lines commented out
            case Mapping(), "choice":
                return self._choice(node, below, shape, place)
            case Sequence(), "list":
                return self._list(node, shape, place)
            case _, "either":
                return self._either(node, below, shape, place)
            case Scalar(is_blank=False, is_null=False), _ if not (shape.parts or shape.members):
                self.values[place] = value = self._scalar(node, shape, place)
                return value
        return self._unexpected(place)

    def _mapping(self, node: Mapping, below: dict[str, Any], shape: Shape, place: Place) -> object:
        merged = dict(below)
        first_lines: dict[str, int] = {}
        for written, value in node.pairs:
            if len(self.errors) > MAX_ERRORS:
                break
            key, line = as_word(written.text), written.line
            part = shape.member() if shape.keys else shape.parts.get(key)
            here = (*place, key)
            if written.follows_comma and written.text[:1].isdigit():
                self._error(line, place, f"a number is split at its comma: {_COMMA}")
            elif part is None:
                self._error(line, place, _unknown_key(written.text, key, shape))
            elif shape.keys and not _is_key(key, shape.keys):
                found = quoted(written.text)
                self._error(line, place, f"expected {shape.keys.expected}, found {found}")
            elif key in first_lines:
                self._error(line, here, f"this key is here twice, first on line {first_lines[key]}")
            elif _removes(value, part):
                self._remove(merged, key, shape, here, Origin(line, part, value))
            else:
                merged[key] = self.merge(value, below.get(key), part, here, line)
            first_lines.setdefault(key, line)
        return merged

    def _remove(
        self, merged: dict[str, Any], key: str, parent: Shape, place: Place, origin: Origin
    ) -> None:
        self.origins[place], self.values[place] = origin, None
        if parent.keys and key not in merged and not _is_in_twist(place):
            self._error(origin.line, place, f"nothing to remove; {did_you_mean(key, merged)}")
        elif not (parent.keys or origin.shape.is_optional):
            self._error(origin.line, place, f"cannot be removed; expected {origin.shape.expected}")
        if _is_in_twist(place):
            merged[key] = None  # a twist is itself laid over the rules, so it keeps the removal
        else:
            merged.pop(key, None)

    def _choice(
        self, node: Mapping, below: dict[str, Any] | None, shape: Shape, place: Place
    ) -> object:
        """A value with a `kind` replaces the one below it. One without is merged into it."""
        named = (value for key, value in node.pairs if as_word(key.text) == "kind")
        if (kind := next(named, None)) is None and below:
            return self.merge(node, below, shape.parts[below["kind"]], place, node.line)
        if not isinstance(kind, Scalar):
            return self._error(node.line, place, f"expected {shape.expected}")
        if (chosen := shape.parts.get(as_word(kind.text))) is None:
            hint = did_you_mean(as_word(kind.text), shape.parts)
            return self._error(kind.line, place, f"unknown kind {quoted(kind.text)}; {hint}")
        return self.merge(node, None, chosen, place, node.line)

    def _either(self, node: Node, below: Any, shape: Shape, place: Place) -> object:  # noqa: ANN401
        """The first form that the value fits."""
        for form in shape.members:
            trial = Overlay()
            beneath = below if isinstance(below, dict) else None
            value = trial.merge(node, beneath, form, place, node.line)
            if not trial.errors:
                self.origins = trial.origins | self.origins
                self.values |= trial.values
                return value
        return self._unexpected(place)

    def _list(self, node: Sequence, shape: Shape, place: Place) -> object:
        size = len(node.items)
        fits = shape.schema.get("minItems", 0) <= size <= shape.schema.get("maxItems", size)
        if _has_split_number(node.items, fits):
            return self._error(node.line, place, f"expected {shape.expected}; {_COMMA}")
        if not fits:
            return self._unexpected(place)
        return [
            self.merge(item, None, shape.member(at), (*place, at), item.line)
            for at, item in enumerate(node.items)
        ]

    def _scalar(self, node: Scalar, shape: Shape, place: Place) -> object:
        if shape.kind == "text":
            return composed(node.text)  # again, as an escape in quotes may have split a letter
        if shape.kind == "word":
            word = as_word(node.text)
            return {as_word(option): option for option in shape.options}.get(word, word)
        if shape.kind == "flag":
            word = as_word(node.text)
            return _FLAGS[word] if word in _FLAGS else self._unexpected(place)
        try:
            number = read_number(node.text, whole=shape.kind == "whole")
        except AmbiguousError as error:
            return self._error(node.line, place, str(error))
        if number is None or (shape.kind == "whole" and number != int(number)):
            return self._unexpected(place)
        if number == int(number):
            return int(number)
        # No model reads a twist's numbers until it is played, so they are stored as they are here.
        return float(number) if _is_in_twist(place) else f"{number:f}".rstrip("0")

    def _unexpected(self, place: Place) -> object:
        origin = self.origins[place]
        return self._error(origin.line, place, mismatch(origin))

    def _error(self, line: int, place: Place, message: str) -> object:
        self.errors.append(LineError(line, place, message))
        return None


@lru_cache(maxsize=1024)
def as_word(text: str) -> str:
    """Keys and ids may be in any letter case, with spaces or hyphens for their underscores."""
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", text[:200]).strip().lower())


def mismatch(origin: Origin) -> str:
    match origin.node:
        case Scalar(is_blank=False, is_null=False, text=text):
            found = quoted(text)
        case Sequence(items=items):
            found = f"a list of {len(items)}"
        case Mapping():
            found = "keys and values"
        case _:
            found = "nothing"
    if found == "nothing" and origin.shape.kind == "record":
        found += f"; to take an entry away, write {REMOVE}"
    return f"expected {origin.shape.expected}, found {found}"


def _is_in_twist(place: Place) -> bool:
    return place[:1] == ("stages",) and place[2:3] == ("twist",)


def _is_key(key: str, keys: Shape) -> bool:
    if keys.options:
        return key in keys.options
    return keys.kind != "word" or bool(re.fullmatch(r"[a-z][a-z0-9_]{0,39}", key))


def _removes(node: Node, shape: Shape) -> bool:
    if not isinstance(node, Scalar) or not node.is_plain or shape.kind == "text":
        return False
    return node.text.lower() == REMOVE or (node.is_null and shape.is_optional)


def _unknown_key(written: str, key: str, shape: Shape) -> str:
    if ":" in written:
        return f"unknown key {quoted(written)}; put a space after the colon"
    return f"unknown key {quoted(written)}; {did_you_mean(key, shape.parts)}"


def _has_split_number(items: list[Node], fits: bool) -> bool:
    """`[10,25,800]` is three numbers, but `[25, 1,500]` and `[1,000,500]` may well be two."""
    scalars = [item for item in items if isinstance(item, Scalar)]
    some_are_spaced = any(not item.follows_comma for item in scalars[1:])
    for before, item in pairwise(scalars):
        if not (item.follows_comma and item.text.isdigit()):
            continue
        is_group = len(item.text) == 3 and len(before.text) <= 3
        if (is_group and item.text[0] == "0") or (some_are_spaced and (is_group or not fits)):
            return True
    return False
