"""Starting a run from the screens between runs, when another may be in progress."""

from functools import partial

from cloverpit.core.machine import Setup
from cloverpit.text.messages import tr
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.screens.question import QuestionScreen


def begin_run(context: ScreenContext, seed: str | None, setup: Setup) -> None:
    """Asks first if that would end a run in progress."""
    start = partial(context.start_run, seed, setup)
    if context.session.save_slot("descent").unfinished():
        text = tr("The run in progress will end. Anything that it has unlocked is kept.")
        context.open(QuestionScreen(context, tr("Start again?"), text, tr("New run"), start))
    else:
        start()
