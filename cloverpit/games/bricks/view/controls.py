"""The cabinet's controls by name, and the action that each one stands for."""

from cloverpit.core.bricks.actions import STEPS, Action, Choose, Collect, Nudge, SetBet
from cloverpit.core.bricks.rules import MODIFIERS, REELS
from cloverpit.core.bricks.state import BricksState

ARROWS = {
    f"nudge_{reel}_{direction}": Nudge(reel, direction)
    for reel in range(REELS)
    for direction in STEPS
}


def actions_for(state: BricksState) -> dict[str, Action]:
    """Pressing the modifier that is held puts it back."""
    return {
        "minus": SetBet(state.bet - 1),
        "plus": SetBet(state.bet + 1),
        **{name: Choose(None if name == state.modifier else name) for name in MODIFIERS},
        **ARROWS,
        "collect": Collect(),
    }


def arrow_for(nudge: Nudge) -> str:
    return next(name for name, action in ARROWS.items() if action == nudge)
