"""A first run teaches itself: one short hint at a time, beside the thing that it is about."""

from typing import NamedTuple

from cloverpit.core.money import money_text
from cloverpit.input.intents import Device, Intent
from cloverpit.ui.figures import counted
from cloverpit.ui.host import Host


class Hint(NamedTuple):
    id: str  # kept in the settings once seen
    beside: str  # a control's id, or "ledger"
    text: str


# Each is due once this many spins have been played.
_DUE = {"lever": 0, "goal": 1, "store": 2, "odds": 4}
HINT_IDS = tuple(_DUE)


def due_hint(host: Host) -> Hint | None:
    state, seen = host.table.shown.state, host.session.settings.hints_seen
    due = (name for name, spins in _DUE.items() if name not in seen and state.spins_played >= spins)
    match next(due, None):
        case "lever":
            ways = "press" if host.device is Device.GAMEPAD else "click or drag,\nor press"
            return Hint("lever", "lever", f"Pull the lever:\n{ways} {host.prompt(Intent.PULL)}.")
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
