"""Brick Heroes' hints. None is shown while the reels run, when the eye is needed elsewhere."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.core.bricks.state import Phase
from cloverpit.input.intents import Device, Intent
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController

HINT_IDS = ("bricks_lever", "bricks_nudge", "bricks_store", "bricks_speed", "bricks_purse")


def due_hint(context: ScreenContext, controller: BricksController) -> Hint | None:
    run, seen = controller.shown, context.session.settings.hints_seen
    lever, nudge, store, speed, purse = HINT_IDS
    hints = []
    if run.state.phase is Phase.READY:
        hints.append(lever_hint(context, lever))
        if run.level:
            hints.append(Hint(speed, "ledger", "The more you win, the faster the reels run."))
        if not run.rules.bets.coins_kept(run.state.money, 1):
            text = "Your purse is full. Wins still score, so spend spare coins in the store."
            hints.append(Hint(purse, "ledger", text))
        if run.state.spins_played >= 3:
            hints.append(Hint(store, "store", "A modifier from the store changes one spin."))
    elif controller.suggested_arrow:
        how = "Choose one" if context.device is Device.GAMEPAD else "Click one, or choose it"
        text = (
            f"Nearly! Green arrows finish a hero. {how} and press {context.prompt(Intent.CONFIRM)}."
        )
        hints.append(Hint(nudge, "", text))  # beside an arrow, it would hide the meters
    return next((hint for hint in hints if hint.id not in seen), None)
