"""Classic's hints."""

from cloverpit.core.pit.state import PitState
from cloverpit.text.numbers import money_text
from cloverpit.ui.figures import counted
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

# Each is due once this many spins have been played.
_DUE = {"lever": 0, "goal": 1, "store": 2, "odds": 4}
HINT_IDS = tuple(_DUE)


def due_hint(context: ScreenContext, state: PitState) -> Hint | None:
    seen = context.session.settings.hints_seen
    due = (name for name, spins in _DUE.items() if name not in seen and state.spins_played >= spins)
    match next(due, None):
        case "lever":
            return lever_hint(context, "lever")
        case "goal":
            spins = counted(state.spins_left, "spin")
            return Hint(
                "goal", "ledger", f"Reach {money_text(state.goal)} within {spins} to win the round."
            )
        case "store":
            text = "Items raise your pay, but they cost the money that your goal needs."
            return Hint("store", "store", text)
        case "odds":
            return Hint(
                "odds", "odds", "This machine hides nothing. See its exact odds at any time."
            )
    return None
