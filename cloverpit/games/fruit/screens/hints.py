"""Fruit Fair's hints."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.core.fruit.pays import Advice
from cloverpit.core.fruit.rules import REELS
from cloverpit.core.fruit.state import Phase
from cloverpit.core.messages import joined, msg
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.fruit.controller import FruitController

# Each is due once this many spins have been played. "fruit_stop" is shown during a spin.
_DUE = {"fruit_lever": 0, "fruit_pair": 1, "fruit_arm": 2, "fruit_bet": 4}
HINT_IDS = (*_DUE, "fruit_stop")


def due_hint(context: ScreenContext, controller: FruitController) -> Hint | None:
    seen, state = context.session.settings.hints_seen, controller.shown.state
    if state.phase is Phase.STOPPING:
        if "fruit_stop" in seen:
            return None
        return Hint("fruit_stop", "lever", _stop_text(controller.advice, bool(context.bonus_round)))
    due = (name for name, spins in _DUE.items() if name not in seen and state.spins_played >= spins)
    name = next(due, None)
    if name == "fruit_lever":
        return lever_hint(context, name, tr("Then pull again to stop each number."))
    if name == "fruit_pair":
        text = tr("Two alike open a minigame. Only minigames add to your score.")
        return Hint(name, "pay_table", text)
    if name == "fruit_arm" and state.stock:
        text = tr(
            "Arm a multiplier ({button}) before a spin. It multiplies that spin's minigame, and is"
            " lost if there is none.",
            button=context.prompt(Intent.STORE),
        )
        return Hint(name, "arm", text)
    if name is None or "fruit_bet" in seen:
        return None
    text = tr("A larger bet raises the pay for three alike. Minigames pay the same at any bet.")
    return Hint("fruit_bet", "bet_up", text)


def _stop_text(advice: Advice, in_bonus_round: bool) -> str:
    how = msg("Pull {reels} more times to stop the numbers.", reels=REELS)
    for_credits = msg(
        "Stop on {number} for the most credits, and a longer game.", number=advice.for_credits
    )
    for_minigames = msg(
        "Stop on {number} for the most minigames, which alone score.", number=advice.for_minigames
    )
    sentences = (how, for_minigames) if in_bonus_round else (how, for_credits, for_minigames)
    return render(joined(sentences))
