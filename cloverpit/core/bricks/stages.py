"""What the shared stages need to know of Brick Heroes."""

from cloverpit.core.bricks.actions import Pull
from cloverpit.core.bricks.rules import BricksRules
from cloverpit.core.bricks.start import BricksStart
from cloverpit.core.bricks.state import BricksState, Phase
from cloverpit.core.messages import msg
from cloverpit.core.stages.hooks import StageHooks


def _set_start(_rules: BricksRules, state: BricksState, start: BricksStart) -> None:
    state.money = start.coins or state.money
    state.bet = min(state.bet, state.money)


STAGE_HOOKS = StageHooks(
    set_start=_set_start,
    at_rest=lambda machine: machine.state.phase is Phase.READY,
    pull=Pull,
    labels={
        "score": msg("Score"),
        "money": msg("Coins"),
        "spins": msg("Spins"),
        "best_pay": msg("Best pay"),
        "wins": msg("Wins"),
        "nudged_wins": msg("Nudged wins"),
        "double_wins": msg("Double wins"),
        "best_streak": msg("Best streak"),
        "perfect_stops": msg("Perfect stops"),
        "different_heroes": msg("Different heroes"),
        "speed_level": msg("Speed level"),
    },
)
