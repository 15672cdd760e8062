"""The round and the bot for any minigame."""

from collections.abc import Callable
from typing import TypeAlias

from cloverpit.core.fruit.minigames import BOOTHS, MinigameAction, MinigameRules, MinigameState
from cloverpit.games.fruit.view.minigames.booths.bots import booth_bot
from cloverpit.games.fruit.view.minigames.booths.round import BoothRound
from cloverpit.games.fruit.view.minigames.field_bot import FieldBot
from cloverpit.games.fruit.view.minigames.field_round import FieldRound
from cloverpit.games.fruit.view.minigames.skill import Bot, Skill

AnyRound: TypeAlias = FieldRound | BoothRound


def round_for(
    rules: MinigameRules, state: MinigameState, report: Callable[[MinigameAction], object]
) -> AnyRound:
    return (BoothRound if state.game in BOOTHS else FieldRound)(rules, state, report)


def bot_for(round_: AnyRound, skill: Skill, seed: str) -> Bot:
    if isinstance(round_, BoothRound):
        return booth_bot(round_.field, skill, seed)
    return FieldBot(round_, skill, seed)
