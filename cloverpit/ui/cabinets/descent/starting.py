"""Starting a run from the screens between runs, while another may be waiting."""

from functools import partial

from cloverpit.core.machine import Setup
from cloverpit.ui.host import Host
from cloverpit.ui.screens.question import QuestionScreen


def begin_run(host: Host, seed: str | None, setup: Setup) -> None:
    """Asks first where that would throw a played run away."""
    start = partial(host.start_run, seed, setup)
    if host.session.seat("descent").unfinished():
        text = "The run in progress will end. Anything that it has unlocked is kept."
        host.open(QuestionScreen(host, "Start again?", text, "New run", start))
    else:
        start()
