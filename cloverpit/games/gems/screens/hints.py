"""A first game's hints. Those about the cabinet stand to its right, clear of the gems."""

from cloverpit.core.gems.board import Arrow
from cloverpit.core.gems.lamps import PAIR, locked
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.input.intents import Device, Intent
from cloverpit.text.numbers import money_text
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

HINT_IDS = _LEVER, _ROLL, _LAMP, _PAIR, _TARGET = tuple(
    f"gems_{name}" for name in ("lever", "roll", "lamp", "pair", "target")
)


def due_hint(context: ScreenContext, game: GemsMachine) -> Hint | None:
    state, seen = game.state, context.session.settings.hints_seen
    if _LEVER not in seen and not state.arrows:
        return lever_hint(context, _LEVER)
    if not state.arrows:
        return None
    if _ROLL not in seen:
        how = (
            "Choose an arrow"
            if context.device is Device.GAMEPAD
            else "Click an arrow, or choose it"
        )
        text = (
            f"{how} and press {context.prompt(Intent.CONFIRM)}. More gold means a likelier match."
        )
        return Hint(_ROLL, Arrow.COLUMN_5.value, text, side="right")
    if _PAIR not in seen and (
        pairs := [gem for gem in locked(state.lamps) if gem not in state.out]
    ):
        text = f"Pull while both {pairs[0]} lamps are lit, and {pairs[0]} stays out."
        return Hint(_PAIR, "lamps", f"{text} Fewer colours make bigger matches.", side="right")
    if _LAMP not in seen and any(0 < lit < PAIR for lit in state.lamps):
        text = "Each match lights a lamp of its colour. Try to light both."
        return Hint(_LAMP, "lamps", text, side="right")
    if _TARGET not in seen and state.spins_played > 1:
        credits = money_text(game.rules.targets.credits)
        text = f"Score {money_text(game.target)} to win {credits} credits, and play for longer."
        return Hint(_TARGET, "ledger", text)
    return None
