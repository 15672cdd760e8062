"""One game's rules in force, and what they mean for its saves."""

from dataclasses import dataclass
from typing import Any

from cloverpit.core.schema import Rule


@dataclass(frozen=True)
class GameConfig:
    rules: Any  # of the game's own `Ruleset.rules`
    # Its rules differ from the built-in ones, or something that it draws on does:
    # Classic's policy, or Descent's side goes and feats.
    modded: bool = False
    # Names the mod's save. It comes from the mod's own files, so a new release does not change it.
    mod_id: str = "mod"
    # Names the profile of a mod of the arcade that changes what is earned, or what it buys.
    earnings_id: str = ""

    @property
    def mod(self) -> str:
        """As a run records it: empty under the built-in rules."""
        return self.mod_id if self.modded else ""


def same_rules(one: Rule, other: Rule) -> bool:
    """Unlike `==`, this minds the order of symbols and items, which the draws depend on."""
    return one.model_dump_json() == other.model_dump_json()
