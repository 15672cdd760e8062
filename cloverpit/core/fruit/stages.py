"""What the shared stages need to know of Fruit Fair."""

from cloverpit.core.fruit.actions import Pull
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.start import FruitStart
from cloverpit.core.fruit.state import FruitState, Phase
from cloverpit.core.messages import msg
from cloverpit.core.stages.hooks import StageHooks


def _set_start(_rules: FruitRules, state: FruitState, start: FruitStart) -> None:
    state.money = start.credits or state.money
    state.level = start.level


STAGE_HOOKS = StageHooks(
    set_start=_set_start,
    at_rest=lambda machine: machine.state.phase is Phase.BETTING,
    has_moves=lambda machine: machine.state.square > 0,
    pull=Pull,
    labels={
        "score": msg("Score"),
        "money": msg("Credits"),
        "spins": msg("Spins"),
        "best_pay": msg("Best pay"),
        "minigames": msg("Minigames"),
        "perfect_spins": msg("Perfect spins"),
        "triples": msg("Triples"),
        "top_prizes": msg("Top prizes"),
        "best_minigame": msg("Best minigame"),
        "best_multiplied": msg("Best multiplied minigame"),
        "best_streak": msg("Best streak"),
        "most_credits": msg("Most credits"),
        "holds_used": msg("Holds used"),
        "nudges_used": msg("Nudges used"),
        "highest_square": msg("Squares climbed"),
        "summits": msg("Bells rung"),
    },
)
