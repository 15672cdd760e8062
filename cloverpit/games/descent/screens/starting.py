"""Starting a run from the screens between runs, while another may be waiting."""

from functools import partial

from cloverpit.core.machine import Setup
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.screens.question import QuestionScreen


def begin_run(context: ScreenContext, seed: str | None, setup: Setup) -> None:
    """Asks first where that would throw a played run away."""
    start = partial(context.start_run, seed, setup)
    if context.session.save_slot("descent").unfinished():
        text = "The run in progress will end. Anything that it has unlocked is kept."
        context.open(QuestionScreen(context, "Start again?", text, "New run", start))
    else:
        start()
