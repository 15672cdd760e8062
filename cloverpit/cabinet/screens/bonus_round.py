"""What is shown during and after a bonus round, which the screen calls a side go."""

from collections.abc import Callable

from cloverpit.cabinet.screens.results import WIDTH, draw_figure
from cloverpit.core.messages import Message, msg_n
from cloverpit.graphics.palette import INK
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.charts import draw_gauge
from cloverpit.ui.page import Page
from cloverpit.ui.screen import BonusTerms, Screen, ScreenContext, View
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


def add_banner(page: Page, context: ScreenContext, terms: BonusTerms) -> None:
    """The spins left and the score, across the top of the free area."""
    x, top = page.free.centre[0], page.free.y0 + 6
    rect = Rect.around(x, top + 14, min(460, page.free.width - 16), 28)
    page.canvas.plaque(rect, theme.NOTE)
    label = page.canvas.text(
        *rect.centre, "", theme.BODY.tinted(INK), Align.CENTRE, rect.width - 16
    )

    def progress() -> Message:
        state = context.shown
        # Translators: a side go is a bonus round at another cabinet.
        return msg_n(
            "Side go: {count:money} spin left. Score {score:money} of {par:money}.",
            "Side go: {count:money} spins left. Score {score:money} of {par:money}.",
            max(0, terms.spins - state.spins_played),
            score=state.score,
            par=terms.par,
        )

    page.keep_written(label, progress)
    page.free = page.free._replace(y0=rect.y1)


class BonusDoneScreen(Screen):
    name = "side_go_done"
    view = View.REELS
    guard_seconds = 0.6

    def __init__(
        self,
        context: ScreenContext,
        score: int,
        par: int,
        home: Message | str,
        go_back: Callable[[], None],
    ) -> None:
        super().__init__(context)
        self._score, self._par, self._home, self._go_back = score, par, home, go_back

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Side go over"), WIDTH, side=1)
        body, share = sheet.body, min(1.0, self._score / self._par)
        draw_figure(body, tr("Score"), money_text(self._score))
        draw_gauge(body.canvas, body.take(12, 10), share)
        if share == 1:
            text = tr("Par is {par:money}. You earn the whole reward.", par=self._par)
        else:
            text = tr(
                "Par is {par:money}. You earn {share:.0%} of the reward.",
                par=self._par,
                share=int(share * 100) / 100,
            )
        body.paragraph(text, align=Align.CENTRE)
        label, key = tr("Back to {game}", game=self._home), self.context.prompt(Intent.CONFIRM)
        sheet.finish([Button("continue", label, self._go_back, True, key)])

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self._go_back()
        return intent in (Intent.BACK, Intent.PULL)
