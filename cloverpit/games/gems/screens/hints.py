"""Hints for a new player. Those that point at the cabinet go on its right, clear of the gems."""

from cloverpit.core.gems.board import Arrow
from cloverpit.core.gems.lamps import PAIR
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.games.gems.view.wording import GEM_NAMES
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import tr
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

HINT_IDS = _LEVER, _ROLL, _LAMP, _PAIR, _TARGET = tuple(
    f"gems_{name}" for name in ("lever", "roll", "lamp", "pair", "target")
)


def due_hint(context: ScreenContext, run: GemsMachine) -> Hint | None:
    """The first hint that applies now and has not been seen."""
    state, seen = run.state, context.session.settings.hints_seen
    if not state.arrows:
        return None if _LEVER in seen else lever_hint(context, _LEVER)
    if _ROLL not in seen:
        return Hint(_ROLL, Arrow.COLUMN_5.value, _how_to_roll(context), side="right")
    if _PAIR not in seen and (gems := state.out_next):
        text = tr(
            "Pull while both {gem:lower} lamps are lit, and {gem:lower} stays out. "
            "Fewer colours make bigger matches.",
            gem=GEM_NAMES[gems[0]],
        )
        return Hint(_PAIR, "lamps", text, side="right")
    if _LAMP not in seen and any(0 < lit < PAIR for lit in state.lamps):
        text = tr("Each match lights a lamp of its colour. Try to light both.")
        return Hint(_LAMP, "lamps", text, side="right")
    if _TARGET not in seen and state.spins_played > 1:
        text = tr(
            "Score {target:money} to win {credits:money} credits, and play for longer.",
            target=run.target,
            credits=run.rules.targets.credits,
        )
        return Hint(_TARGET, "ledger", text)
    return None


def _how_to_roll(context: ScreenContext) -> str:
    key = context.prompt(Intent.CONFIRM)
    if context.device is Device.GAMEPAD:
        return tr("Choose an arrow and press {key}. More gold means a likelier match.", key=key)
    return tr(
        "Click an arrow, or choose it and press {key}. More gold means a likelier match.", key=key
    )
