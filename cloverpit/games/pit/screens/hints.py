"""Classic's hints."""

from typing import Literal, assert_never

from cloverpit.core.pit.state import PitState
from cloverpit.text.messages import tr, tr_n
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.screen import ScreenContext

_HintId = Literal["lever", "goal", "store", "odds"]
# Each is due once this many spins have been played.
_DUE: dict[_HintId, int] = {"lever": 0, "goal": 1, "store": 2, "odds": 4}
HINT_IDS = tuple(_DUE)


def due_hint(context: ScreenContext, state: PitState) -> Hint | None:
    seen = context.session.settings.hints_seen
    due = (name for name, spins in _DUE.items() if name not in seen and state.spins_played >= spins)
    match hint_id := next(due, None):
        case None:
            return None
        case "lever":
            return lever_hint(context, "lever")
        case "goal":
            text = tr_n(
                "Reach {goal:money} within {count:money} spin to win the round.",
                "Reach {goal:money} within {count:money} spins to win the round.",
                state.spins_left,
                goal=state.goal,
            )
            return Hint("goal", "ledger", text)
        case "store":
            text = tr("Items raise your pay, but they cost the money that your goal needs.")
            return Hint("store", "store", text)
        case "odds":
            text = tr("This machine hides nothing. See its exact odds at any time.")
            return Hint("odds", "odds", text)
        case _:
            assert_never(hint_id)
