"""A question before something that cannot be undone."""

from collections.abc import Callable
from functools import partial

from cloverpit.core.catalogue import STAGE, GameInfo
from cloverpit.core.machine import Setup
from cloverpit.core.messages import Message, msg
from cloverpit.graphics.text import Align, unmarked
from cloverpit.text.messages import render, tr
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button

Words = Message | str


class QuestionScreen(Screen):
    name = "question"
    first_focus = "cancel"

    def __init__(
        self,
        context: ScreenContext,
        title: Words,
        text: Words,
        yes: Words,
        then: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self._title, self._text, self._yes, self._then = title, text, yes, then

    def build(self, page: Page) -> None:
        sheet = Sheet(page, render(self._title), 420)
        sheet.body.paragraph(render(self._text), align=Align.CENTRE)
        cancel = Button("cancel", tr("Cancel"), self.context.close, primary=True)
        sheet.finish([Button("confirm", render(self._yes), self._confirm), cancel])

    def _confirm(self) -> None:
        self.context.close()
        self._then()


def ask_to_restart(context: ScreenContext) -> None:
    """Starts a new run, but asks first where that would throw a played one away."""
    save_slot = context.save_slot
    if save_slot.game.mode == STAGE:  # a try is short, and keeps its stars
        context.start_run()
    elif save_slot.machine and save_slot.can_continue and save_slot.machine.state.spins_played:
        score = save_slot.machine.state.score
        if score:
            text = msg(
                "The run in progress will end, with its score of {score:money}.", score=score
            )
        else:
            text = msg("The run in progress will end, and score nothing.")
        title, yes = msg("Start again?"), msg("New run")
        context.open(QuestionScreen(context, title, text, yes, context.start_run))
    else:
        context.start_run()


def ask_to_start(context: ScreenContext, game: GameInfo, seed: str, setup: Setup) -> None:
    """Goes to a game and starts this run, but asks first where that would end another."""
    start = partial(context.start_at, game, seed, setup)
    slot_of = context.session.stage_slot if "stage" in setup else context.session.save_slot
    if slot_of(game.id).unfinished():
        text = tr("Your run of {game} that is in progress will end.", game=game.name)
        context.open(QuestionScreen(context, tr("Start again?"), text, tr("New run"), start))
    else:
        start()


def ask_to_start_afresh(context: ScreenContext) -> None:
    text = tr(
        "Your runs, records, tickets, prizes and unlocks are set aside in the data folder, "
        "and you begin as a new player. Your settings stay."
    )
    context.open(
        QuestionScreen(context, tr("Start afresh?"), text, tr("Start afresh"), context.start_afresh)
    )


class UnsavedScreen(QuestionScreen):
    name = "unsaved"

    def __init__(self, context: ScreenContext, leave: Callable[[], object]) -> None:
        text = tr(
            "Some of your progress is not saved: {reason}. "
            "Put that right, and the game saves by itself. If you quit now, it is lost.",
            reason=unmarked(render(context.session.unsaved)),
        )
        super().__init__(context, tr("Not saved"), text, tr("Quit anyway"), leave)
