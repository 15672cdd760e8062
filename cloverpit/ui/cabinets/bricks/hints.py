"""Brick Heroes' hints. None is shown while the reels run, when the eye is needed elsewhere."""

from cloverpit.core.bricks.state import Phase
from cloverpit.input.intents import Intent
from cloverpit.ui.cabinets.bricks.table import BricksTable
from cloverpit.ui.hints import Hint
from cloverpit.ui.host import Host

HINT_IDS = ("bricks_lever", "bricks_nudge", "bricks_store", "bricks_speed")


def due_hint(host: Host, table: BricksTable) -> Hint | None:
    run, key = table.shown, host.prompt(Intent.PULL)
    ready = run.state.phase is Phase.READY
    lever, nudge, store, speed = HINT_IDS
    hints = {
        Hint(
            lever, "lever", f"Pull the lever, or press {key}.\nThree more pulls stop the reels."
        ): (ready),
        Hint(nudge, "lever", "Nearly! The pulsing arrows nudge a hero together."): (
            table.suggested_arrow is not None
        ),
        Hint(store, "store", "A modifier lasts one spin. Fast is free, and pays more."): (
            ready and run.state.spins_played >= 3
        ),
        Hint(speed, "ledger", "The more you win, the faster the reels run."): (
            ready and run.level > 0
        ),
    }
    seen = host.session.settings.hints_seen
    return next((hint for hint, due in hints.items() if due and hint.id not in seen), None)
