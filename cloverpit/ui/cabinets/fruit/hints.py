"""Fruit Fair's hints."""

from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.rules import NUMBERS, PINS
from cloverpit.core.fruit.state import Phase
from cloverpit.input.intents import Intent
from cloverpit.ui.hints import Hint, lever_hint
from cloverpit.ui.host import Host

# Each is due once this many spins have been played. "fruit_stop" is for during a spin.
_DUE = {"fruit_lever": 0, "fruit_pair": 1, "fruit_arm": 2, "fruit_bet": 4}
HINT_IDS = (*_DUE, "fruit_stop")


def due_hint(host: Host, run: FruitMachine) -> Hint | None:
    seen, state = host.session.settings.hints_seen, run.state
    if state.phase is Phase.STOPPING:
        text = (
            f"Pull {PINS} more times. Each pull stops one number, and {NUMBERS - 1} gives the"
            " best pictures."
        )
        return None if "fruit_stop" in seen else Hint("fruit_stop", "lever", text)
    due = (name for name, spins in _DUE.items() if name not in seen and state.spins_played >= spins)
    match name := next(due, None):
        case "fruit_lever":
            then = f"Then pull again to stop each number, on {NUMBERS - 1} if you can."
            return lever_hint(host, name, then)
        case "fruit_pair":
            text = "Two alike open a minigame. Only minigames add to your score."
            return Hint(name, "pay_table", text)
        case "fruit_arm" if state.stock:
            text = (
                f"Arm a multiplier ({host.prompt(Intent.STORE)}) before a spin. It multiplies"
                " that spin's minigame, and is lost if there is none."
            )
            return Hint(name, "arm", text)
        case "fruit_arm" | "fruit_bet":
            text = "A larger bet raises the pay for three alike. Minigames pay the same at any bet."
            return None if "fruit_bet" in seen else Hint("fruit_bet", "bet_up", text)
    return None
