"""One game's rules in force, and what they mean for its saves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cloverpit.core.schema import Rule

WORDS = ("name", "blurb", "text")  # keys whose values are only shown, and change no rule
_SECTIONS_OF_WORDS = ("shapes",)  # which give each id a name and nothing else


@dataclass(frozen=True)
class GameConfig:
    rules: Any  # of the game's own `Ruleset.rules`
    # Its rules or its policy differ from the built-in ones, or something that it depends on does.
    modded: bool = False
    # Names the mod's save. It comes from the mod's own files, so a new release does not change it.
    mod_id: str = "mod"
    # The name that release 1.0.0 gave the same save. Empty if it did not count it as modded.
    former_id: str = ""
    # Names the profile of a mod of the arcade that changes what is earned, or what it buys.
    earnings_id: str = ""

    @property
    def mod(self) -> str:
        """As a run records it: empty under the built-in rules."""
        return self.mod_id if self.modded else ""


def same_rules(one: Rule, other: Rule) -> bool:
    """Unlike `==`, this ignores wording, and minds the order that the draws depend on."""
    return is_identical(one, other) or _without_words(one) == _without_words(other)


def is_identical(one: Rule, other: Rule) -> bool:
    return one.model_dump_json() == other.model_dump_json()


def _without_words(value: object, place: tuple[object, ...] = ()) -> object:
    match value:
        case Rule():
            return _without_words(value.model_dump(mode="json"))
        case dict():
            return [(key, _without_words(member, (*place, key))) for key, member in value.items()]
        case list():
            return [_without_words(member, (*place, at)) for at, member in enumerate(value)]
    return None if is_wording(place, value) else value


def is_wording(place: Sequence[object], value: object) -> bool:
    """`place` is the keys that lead to `value`, from the top of a file of rules."""
    return isinstance(value, str) and (place[-1] in WORDS or place[0] in _SECTIONS_OF_WORDS)
