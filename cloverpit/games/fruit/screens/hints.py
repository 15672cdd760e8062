"""Fruit Fair's hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.core.fruit.rules import PINS
from cloverpit.core.fruit.state import Phase
from cloverpit.input.intents import Intent
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

# Each is due once this many spins have been played. "fruit_stop" is for during a spin.
_DUE = {"fruit_lever": 0, "fruit_pair": 1, "fruit_arm": 2, "fruit_bet": 4}
HINT_IDS = (*_DUE, "fruit_stop")


def due_hint(context: ScreenContext, controller: FruitController) -> Hint | None:
    seen, state = context.session.settings.hints_seen, controller.shown.state
    if state.phase is Phase.STOPPING:
        for_credits, for_minigames = controller.advice
        text = f"Pull {PINS} more times to stop the numbers. "
        if not context.bonus_round:
            text += f"Stop on {for_credits} for the most credits, and a longer game. "
        text += f"Stop on {for_minigames} for the most minigames, which alone score."
        return None if "fruit_stop" in seen else Hint("fruit_stop", "lever", text)
    due = (name for name, spins in _DUE.items() if name not in seen and state.spins_played >= spins)
    match name := next(due, None):
        case "fruit_lever":
            then = "Then pull again to stop each number."
            return lever_hint(context, name, then)
        case "fruit_pair":
            text = "Two alike open a minigame. Only minigames add to your score."
            return Hint(name, "pay_table", text)
        case "fruit_arm" if state.stock:
            text = (
                f"Arm a multiplier ({context.prompt(Intent.STORE)}) before a spin. It multiplies"
                " that spin's minigame, and is lost if there is none."
            )
            return Hint(name, "arm", text)
        case "fruit_arm" | "fruit_bet":
            text = "A larger bet raises the pay for three alike. Minigames pay the same at any bet."
            return None if "fruit_bet" in seen else Hint("fruit_bet", "bet_up", text)
    return None
