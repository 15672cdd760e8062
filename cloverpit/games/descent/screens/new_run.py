"""Starting a run from the screens between runs, when another may be in progress."""

from functools import partial

from cloverpit.core.descent.share import read_code
from cloverpit.core.machine import Refusal, Setup
from cloverpit.games.descent.career import AS_GIVEN, career
from cloverpit.text.messages import render, tr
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


def begin_guided_run(context: ScreenContext, seed: str | None) -> None:
    setup = career(context.session).setup()
    begin_run(context, seed, {**setup, "guided": True, AS_GIVEN: True})


def begin_shared_run(context: ScreenContext, code: str) -> None:
    """As practice, on any profile. A code that cannot be used is refused."""
    found = read_code(context.session.save_slot("descent").config.rules, code)
    if isinstance(found, Refusal):
        context.refuse(render(found.reason))
    else:
        begin_run(context, found[0], {**found[1], AS_GIVEN: True})
