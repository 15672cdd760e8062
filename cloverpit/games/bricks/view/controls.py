"""The cabinet's controls by name, and the action that each one stands for."""

from cloverpit.core.bricks.actions import (
    STEPS,
    Action,
    Arm,
    Choose,
    Collect,
    Nudge,
    SetBet,
    SetRepeat,
)
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import FIGURES, MODIFIERS, REELS

ARROWS = {
    f"nudge_{reel}_{direction}": Nudge(reel, direction)
    for reel in range(REELS)
    for direction in STEPS
}
POWER_KEYS = {hero: f"power_{hero}" for hero in FIGURES}


def actions_for(run: BricksMachine) -> dict[str, Action]:
    """Pressing the modifier or the power that is in use puts it back."""
    state = run.state
    return {
        "minus": SetBet(state.bet - 1),
        "plus": SetBet(state.bet + 1),
        **{name: Choose(None if name == state.modifier else name) for name in MODIFIERS},
        **{
            POWER_KEYS[hero]: Arm(None if hero == state.power else hero)
            for hero in run.rules.ranked
            if hero in run.rules.hero_powers
        },
        "repeat": SetRepeat(not state.repeat),
        **ARROWS,
        "collect": Collect(),
    }


def arrow_for(nudge: Nudge) -> str:
    return next(name for name, action in ARROWS.items() if action == nudge)
