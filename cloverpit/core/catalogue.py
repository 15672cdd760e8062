"""The games of the arcade. A line here is all the registration that a new one needs.

Its id names its files: config/<id>.yaml, core/<id>/ruleset.py, lab/<id>/, app/tables/<id>.py and
app/workshop/shows/<id>.py. Each is imported when it is first wanted.
"""

from importlib import import_module
from typing import Any, NamedTuple

from cloverpit.core.machine import Ruleset

CLASSIC = "classic"
BONUS_ROUND = "errand"  # the mode of a short go that another game sent the player on
DAILY_SEED = "daily-"  # and then the date


class Entry(NamedTuple):
    id: str
    machine: str  # the cabinet that it is played on
    mode: str
    title: str
    blurb: str
    stages: str = ""  # what a run clears, if it has such things

    @property
    def file_name(self) -> str:
        """As it appears in the names of saves, replays and history."""
        return f"{self.machine}-{self.mode}"

    @property
    def ruleset(self) -> Ruleset[Any, Any, Any]:
        found: Ruleset[Any, Any, Any] = import_module(f"cloverpit.core.{self.id}.ruleset").RULESET
        return found


_ENTRIES = (
    Entry(
        "pit", "pit", CLASSIC, "Clover Pit", "Reach the goal, then cash out or go deeper.", "rounds"
    ),
    Entry(
        "descent",
        "pit",
        "descent",
        "Descent",
        "Build the machine from charms. Eight floors.",
        "floors",
    ),
    Entry("fruit", "fruit", CLASSIC, "Fruit Fair", "Stop the pins. A pair opens a minigame."),
    Entry("gems", "gems", CLASSIC, "Gem Roll", "Roll rows and columns into huge matches."),
    Entry("bricks", "bricks", CLASSIC, "Brick Heroes", "Time three stops to build a hero."),
)
GAMES = {entry.id: entry for entry in _ENTRIES}
ARCADE = "arcade"
# The title of each file of rules: one for each game, and one for tickets and prizes.
RULE_FILES = {**{entry.id: entry.title for entry in _ENTRIES}, ARCADE: "Arcade"}
MACHINES = tuple(dict.fromkeys(entry.machine for entry in _ENTRIES))
MODES = tuple(dict.fromkeys(entry.mode for entry in _ENTRIES))


def find_game(machine: str, mode: str = CLASSIC) -> Entry | None:
    if mode == BONUS_ROUND and machine in MACHINES:
        return GAMES[machine]._replace(mode=BONUS_ROUND)
    return next((its for its in _ENTRIES if (its.machine, its.mode) == (machine, mode)), None)
