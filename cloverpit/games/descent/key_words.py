"""The words on cards that need explaining, and which of them each card uses."""

from collections.abc import Iterator

from cloverpit.core.descent.changes.base import Change
from cloverpit.core.descent.counts import SLOT_COUNTS
from cloverpit.core.descent.effects.base import Effect
from cloverpit.core.descent.effects.hand import Play
from cloverpit.core.descent.effects.triggered import Do
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.messages import Message, msg

KEY_WORDS = {
    "group": msg("Group: three or more alike that win together, on one line or in one column."),
    "luck": msg(
        "Luck: a reel is likelier to stop with the same middle symbol as the reel to its left. "
        "Luck +1 doubles the weight of such a stop."
    ),
    "weight": msg("Weight: the chance that a reel stops with that symbol in the middle row."),
    "face": msg("Face: one symbol on the strip that runs round a reel."),
    "stack": msg("Stack: three alike in a row on one strip. It lands as a winning column."),
    "mark": msg("Mark: a face may bear one, such as gilded, which acts in each win that it is in."),
    "level": msg("Level: this charm's own count. It keeps it from floor to floor."),
    "neighbour": msg("Order matters: choose a charm in the case to move it."),
    "family": msg("Family: the word after a charm's rarity, such as luck or growth."),
    "trick": msg(
        "Trick: a nudge, a roll or a hold. Tricks cost charges, which each floor refills."
    ),
    "bite": msg("Bite: too many skulls in the window add to the debt."),
    "play": msg("Play: choose it in the case to use it."),
}

# By a count, a trigger, a stat or a kind.
_USED_BY = {
    **dict.fromkeys(("groups", "symbols", "shapes", "extra_cells", "repeat"), "group"),
    **dict.fromkeys(("tricks", "rolls", "held_reels", "charges", "free_tricks"), "trick"),
    **dict.fromkeys(("faces", "cut_faces", "added_faces", "edits"), "face"),
    **dict.fromkeys(("marked_faces", "marked_cells", "mark", "engrave"), "mark"),
    **dict.fromkeys(("stacks", "gather", "sort"), "stack"),
    **dict.fromkeys((*SLOT_COUNTS, "echo", "mute"), "neighbour"),
    **dict.fromkeys(("families", "kin", "kin_beside", "strangers_beside"), "family"),
    **{name: name for name in ("luck", "level", "bite", "play")},
    "symbol_bonus": "weight",
}


def key_words(rules: DescentRules, ware: str) -> list[Message]:
    charm, tool = rules.charms.get(ware), rules.tools.get(ware)
    parts = charm.effects if charm else tool.does if tool else ()
    used = {word for part in parts for word in _words_in(part)}
    return [text for word, text in KEY_WORDS.items() if word in used]


def _words_in(part: Effect | Change) -> Iterator[str]:
    names = [getattr(part, key, None) for key in ("kind", "trigger", "stat", "of")]
    if isinstance(part, Effect):
        names += part.reads
    elif part.needs_strips:
        yield "face"
    if getattr(part, "each", None):
        yield "group"
    yield from (_USED_BY[name] for name in names if name in _USED_BY)
    for change in part.does if isinstance(part, Play | Do) else ():
        yield from _words_in(change)
