"""A question before something that cannot be undone."""

from collections.abc import Callable

from cloverpit.graphics.text import Align, unmarked
from cloverpit.text.numbers import money_text
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


class QuestionScreen(Screen):
    name = "question"
    first_focus = "cancel"

    def __init__(
        self, context: ScreenContext, title: str, text: str, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__(context)
        self._title, self._text, self._yes, self._then = title, text, yes, then

    def build(self, page: Page) -> None:
        sheet = Sheet(page, self._title, 420)
        sheet.body.paragraph(self._text, align=Align.CENTRE)
        cancel = Button("cancel", "Cancel", self.context.close, primary=True)
        sheet.finish([Button("confirm", self._yes, self._confirm), cancel])

    def _confirm(self) -> None:
        self.context.close()
        self._then()


def ask_to_restart(context: ScreenContext) -> None:
    """Starts a new run, but asks first where that would throw a played one away."""
    save_slot = context.save_slot
    if save_slot.machine and save_slot.can_continue and save_slot.machine.state.spins_played:
        score = save_slot.machine.state.score
        kept = f"with its score of {money_text(score)}" if score else "and score nothing"
        text = f"The run in progress will end, {kept}."
        context.open(QuestionScreen(context, "Start again?", text, "New run", context.start_run))
    else:
        context.start_run()


def ask_to_start_afresh(context: ScreenContext) -> None:
    text = (
        "Your runs, records, tickets, prizes and unlocks are set aside in the data folder, "
        "and you begin as a new player. Your settings stay."
    )
    context.open(
        QuestionScreen(context, "Start afresh?", text, "Start afresh", context.start_afresh)
    )


class UnsavedScreen(QuestionScreen):
    name = "unsaved"

    def __init__(self, context: ScreenContext, leave: Callable[[], object]) -> None:
        text = (
            f"Some of your progress is not saved: {unmarked(context.session.unsaved)}. "
            "Put that right, and the game saves by itself. If you quit now, it is lost."
        )
        super().__init__(context, "Not saved", text, "Quit anyway", leave)
