"""Brick Heroes' hints. None is shown while the reels run, as the player must watch them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.core.bricks.state import Phase
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController

HINT_IDS = ("bricks_lever", "bricks_nudge", "bricks_store", "bricks_speed", "bricks_purse")


def due_hint(context: ScreenContext, controller: BricksController) -> Hint | None:
    run, seen = controller.shown, context.session.settings.hints_seen
    lever, nudge, store, speed, purse = HINT_IDS
    if run.state.phase is not Phase.READY:
        if nudge not in seen and controller.suggested_arrow:
            return Hint(nudge, "", _how_to_nudge(context))  # beside an arrow, it would hide meters
        return None
    if lever not in seen:
        return lever_hint(context, lever)
    if speed not in seen and run.level:
        return Hint(speed, "ledger", tr("The more you win, the faster the reels run."))
    if purse not in seen and not run.rules.bets.coins_kept(run.state.money, 1):
        text = tr("Your purse is full. Wins still score, so spend spare coins in the store.")
        return Hint(purse, "ledger", text)
    if store not in seen and run.state.spins_played >= 3:
        return Hint(store, "store", tr("A modifier from the store changes one spin."))
    return None


def _how_to_nudge(context: ScreenContext) -> str:
    key = context.prompt(Intent.CONFIRM)
    if context.device is Device.GAMEPAD:
        return tr("Nearly! Green arrows finish a hero. Choose one and press {key}.", key=key)
    return tr(
        "Nearly! Green arrows finish a hero. Click one, or choose it and press {key}.", key=key
    )
