"""`--stage ID`, which playing and `simulate` share."""

from cloverpit.core.catalogue import GAMES, GameInfo
from cloverpit.core.machine import SomeRules
from cloverpit.errors import InputError
from cloverpit.mods.overlay import as_word
from cloverpit.text.plain import did_you_mean, quoted


def stage_named(game: GameInfo, rules: SomeRules, text: str) -> str:
    """The id of the stage that has this id, or this number in the cabinet's list."""
    if not game.has_stages:
        known = ", ".join(other.machine for other in GAMES.values() if other.has_stages)
        raise InputError(f"--stage is not for {game.title}; use it with --machine {known}")
    ids = {str(number): key for number, key in enumerate(rules.stages, 1)}
    word = as_word(text)
    if (stage_id := ids.get(word, word)) not in rules.stages:
        hint = did_you_mean(word, rules.stages)
        raise InputError(f"--stage: {game.title} has no stage {quoted(text)}; {hint}")
    return str(stage_id)
