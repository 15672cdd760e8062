"""YAML as a tree of text that remembers its lines.

YAML's own guesses at types are never made: they read `no` as false and `010` as eight. Every value
stays text until the rules say what belongs in its place.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import yaml

from cloverpit.errors import InputError
from cloverpit.text.plain import UNDECODABLE, quoted, read_text

MAX_BYTES = 256 * 1024
MAX_DEPTH = 20
MAX_VALUES = 20_000  # with every alias counted in full

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "seq", "map")}
_NULLS = ("~", "null", "Null", "NULL")
_ODD_SPACES = re.compile(
    "[\u00a0\u2007\u2009\u2028\u2029\u202f\u3000]"
)  # they come with text from web pages


@dataclass(frozen=True, slots=True)
class Node:
    line: int


@dataclass(frozen=True, slots=True)
class Scalar(Node):
    text: str
    is_plain: bool  # not in quotes
    follows_comma: bool  # with no space, as the 5 of 1,5

    @property
    def is_blank(self) -> bool:
        return self.is_plain and not self.text

    @property
    def is_null(self) -> bool:
        return self.is_plain and self.text in _NULLS


@dataclass(frozen=True, slots=True)
class Sequence(Node):
    items: list[Node]


@dataclass(frozen=True, slots=True)
class Mapping(Node):
    pairs: list[tuple[Scalar, Node]]


def read_yaml(path: Path) -> Node | None:
    """None if the file holds nothing but comments."""
    text = _ODD_SPACES.sub(" ", read_text(path, MAX_BYTES))
    if control := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"{path}:{line}: expected text, found the character {quoted(control[0])}")
    try:
        return _Builder(path, text).document()
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_error(path, text, error)) from None
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML: {error}") from None


def _syntax_error(path: Path, text: str, error: yaml.MarkedYAMLError) -> str:
    lines = text.rstrip("\n").split("\n")
    line = min(error.problem_mark.line + 1 if error.problem_mark else 1, len(lines))
    if "nesting depth" in str(error.problem):  # the parser reads ahead, and may notice first
        return f"{path}:{line}: {_TOO_DEEP}"
    if "\t" in re.split(r"[^ \t]", lines[line - 1])[0]:
        return f"{path}:{line}: this line is indented with a tab; YAML needs spaces"
    message = f"{path}:{line}: not valid YAML at {quoted(lines[line - 1].strip())}: {error.problem}"
    if error.context_mark and error.context_mark.line + 1 < line:
        message += f", {error.context} that starts on line {error.context_mark.line + 1}"
    return message + ". Check the indentation, brackets and colons; a comment starts with #"


class _Builder:
    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._lines = text.split("\n")
        self._events: Iterator[yaml.Event] = yaml.parse(text, _LOADER)
        self._anchors: dict[str, tuple[Node, int]] = {}  # with the number of values in each
        self._values = 0

    def document(self) -> Node | None:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0)
                if isinstance(node, Scalar) and node.is_blank:
                    continue
                if found:
                    raise self._error(node.line, "a second document starts here; remove the ---")
                found = node
        return found

    def _node(self, event: yaml.Event, depth: int) -> Node:
        mark = event.start_mark
        line, column = (mark.line + 1, mark.column) if mark else (1, 0)
        if depth > MAX_DEPTH:
            raise self._error(line, _TOO_DEEP)
        if (tag := getattr(event, "tag", None)) and tag not in _HARMLESS_TAGS:
            raise self._error(line, f"tags such as {quoted(tag)} are not read; put it in quotes")
        anchor: str | None = getattr(event, "anchor", None)
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self._anchors:
                raise self._error(line, f"there is no whole &{anchor} above this *{anchor}")
            node, size = self._anchors[anchor]
            self._count(size, line)
            return node
        before = self._values
        self._count(1, line)
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, line, column)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Sequence(line, list(self._children(depth)))
        else:
            children = list(self._children(depth))
            node = self._mapping(line, list(zip(children[::2], children[1::2], strict=True)))
        if anchor:
            self._anchors[anchor] = node, self._values - before
        return node

    def _children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _scalar(self, event: yaml.ScalarEvent, line: int, column: int) -> Scalar:
        if UNDECODABLE in event.value:
            raise self._error(line, "this line is not in UTF-8; save the file as UTF-8")
        before = self._lines[min(line, len(self._lines)) - 1][max(0, column - 2) : column]
        follows_comma = before.endswith(",") and before[0].isdigit()
        return Scalar(line, event.value, not event.style, follows_comma)

    def _mapping(self, line: int, pairs: list[tuple[Node, Node]]) -> Mapping:
        own: list[tuple[Scalar, Node]] = []
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in pairs:
            if not isinstance(key, Scalar):
                raise self._error(key.line, "expected a word as the key")
            if key.text != "<<":
                own.append((key, value))
                continue
            for source in value.items if isinstance(value, Sequence) else [value]:
                if not isinstance(source, Mapping):
                    raise self._error(key.line, "expected keys and values to merge after <<")
                for pair in source.pairs:
                    merged.setdefault(pair[0].text, pair)
        for key, _ in own:
            merged.pop(key.text, None)
        return Mapping(line, [*merged.values(), *own])

    def _count(self, values: int, line: int) -> None:
        self._values += values
        if self._values > MAX_VALUES:
            limit = f"over the limit of {MAX_VALUES:,} values, with each alias counted in full"
            raise self._error(line, limit)

    def _error(self, line: int, message: str) -> InputError:
        return InputError(f"{self._path}:{line}: {message}")
