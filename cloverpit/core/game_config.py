"""One game's rules in force, and what they mean for its saves."""

from dataclasses import dataclass
from typing import Any

from cloverpit.core.schema import Rule

WORDS = ("name", "blurb", "text")  # keys whose values are only shown, and change no rule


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


def _without_words(value: object) -> object:
    match value:
        case Rule():
            return _without_words(value.model_dump(mode="json"))
        case dict():
            kept = (pair for pair in value.items() if not is_wording(*pair))
            return [(key, _without_words(member)) for key, member in kept]
        case list():
            return [_without_words(member) for member in value]
    return value


def is_wording(key: object, value: object) -> bool:
    return key in WORDS and isinstance(value, str)
