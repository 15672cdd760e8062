"""A question before something that cannot be undone."""

from collections.abc import Callable

from cloverpit.core.money import money_text
from cloverpit.graphics.text import Align, unmarked
from cloverpit.ui.host import Host, Screen
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


class QuestionScreen(Screen):
    name = "question"
    first_focus = "cancel"

    def __init__(
        self, host: Host, title: str, text: str, yes: str, then: Callable[[], object]
    ) -> None:
        super().__init__(host)
        self._title, self._text, self._yes, self._then = title, text, yes, then

    def build(self, page: Page) -> None:
        sheet = Sheet(page, self._title, 420)
        sheet.body.paragraph(self._text, align=Align.CENTRE)
        cancel = Button("cancel", "Cancel", self.host.close, primary=True)
        sheet.finish([Button("confirm", self._yes, self._confirm), cancel])

    def _confirm(self) -> None:
        self.host.close()
        self._then()


def ask_to_restart(host: Host) -> None:
    """Starts a new run, but asks first where that would throw a played one away."""
    seat = host.table.seat
    if seat.machine and seat.can_continue and seat.machine.state.spins_played:
        score = seat.machine.state.score
        kept = f"with its score of {money_text(score)}" if score else "and score nothing"
        text = f"The run in progress will end, {kept}."
        host.open(QuestionScreen(host, "Start again?", text, "New run", host.start_run))
    else:
        host.start_run()


def ask_to_start_afresh(host: Host) -> None:
    text = (
        "Your runs, records, tickets, prizes and unlocks are set aside in the data folder, "
        "and you begin as a new player. Your settings stay."
    )
    host.open(QuestionScreen(host, "Start afresh?", text, "Start afresh", host.start_afresh))


class UnsavedScreen(QuestionScreen):
    name = "unsaved"

    def __init__(self, host: Host, leave: Callable[[], object]) -> None:
        text = (
            f"Some of your progress is not saved: {unmarked(host.session.unsaved)}. "
            "Put that right, and the game saves by itself. If you quit now, it is lost."
        )
        super().__init__(host, "Not saved", text, "Quit anyway", leave)
