"""Words for the player, as data. `cloverpit.text` turns them into text in the player's language.

A template is English with named places, such as "You need {short:money} more.". It must be a
literal in the call, as that is where it is extracted from.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Style = Literal["and", "or", "comma", "clauses"]  # some languages join clauses unlike nouns


class Message(NamedTuple):
    template: str
    values: tuple[tuple[str, object], ...] = ()  # with none, braces in the template are plain text
    context: str | None = None
    plural: str | None = None  # the template for when the value `count` is not 1


class Listed(NamedTuple):
    """Items in the language's own form of list: "a, b and c", "a, b or c" or "a, b, c"."""

    items: tuple[object, ...]
    style: Style


class Joined(NamedTuple):
    """Whole sentences or labels, one after another."""

    items: tuple[object, ...]
    separator: str


def msg(template: str, /, **values: object) -> Message:
    return Message(template, tuple(values.items()))


def msg_n(singular: str, plural: str, count: int, /, **values: object) -> Message:
    """Either template may show the number as {count}."""
    return Message(singular, (("count", count), *values.items()), None, plural)


def msg_in(context: str, template: str, /, **values: object) -> Message:
    """For short words with more than one meaning, such as "Won". `context` says which."""
    return Message(template, tuple(values.items()), context)


def named(section: str, key: object, english: str) -> Message:
    """A name or blurb from a file of rules, such as that of "crown" in the section "charms".

    In a list, the key is the place from 1. A mod's own words have no translation, and so stay.
    """
    return Message(english, (), f"{section}.{key}")


def listed(items: Iterable[object], style: Style = "and") -> Listed:
    return Listed(tuple(items), style)


def joined(items: Iterable[object], separator: str = " ") -> Joined:
    return Joined(tuple(items), separator)
