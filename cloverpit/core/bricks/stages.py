"""What the shared stages need to know of Brick Heroes."""

from cloverpit.core.bricks.actions import Pull
from cloverpit.core.bricks.board import Poster
from cloverpit.core.bricks.rules import FIGURES, BricksRules, expect_among
from cloverpit.core.bricks.start import BricksStart
from cloverpit.core.bricks.state import BricksState, Phase
from cloverpit.core.messages import msg
from cloverpit.core.schema import RuleError
from cloverpit.core.stages.hooks import StageHooks


def _set_start(rules: BricksRules, state: BricksState, start: BricksStart) -> None:
    state.money = start.coins or state.money
    state.bet = min(state.bet, state.money)
    expect_among(("powers",), start.powers, rules.hero_powers)
    state.powers = list(start.powers)
    if start.board:
        expect_among(("board",), start.board, FIGURES)
        if len(start.board) != len(state.board):
            raise RuleError(("board",), f"expected the board's {len(state.board)} posters")
        # Sorted, as a save need not keep a mapping's order.
        posters = sorted(start.board.items())
        state.board = [Poster(hero, poster.bounty, poster.spins) for hero, poster in posters]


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
        "best_streak": msg("Unnudged wins in a row"),
        "perfect_stops": msg("Perfect stops"),
        "different_heroes": msg("Different heroes"),
        "bounties": msg("Bounties"),
        "powers_used": msg("Powers used"),
        "tolls_paid": msg("Tolls paid"),
        "speed_level": msg("Speed level"),
    },
)
