"""What is shown during and after a short go at a side cabinet."""

from collections.abc import Callable

from cloverpit.cabinet.screens.results import WIDTH, draw_figure
from cloverpit.graphics.palette import INK
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.charts import draw_gauge
from cloverpit.ui.figures import counted
from cloverpit.ui.page import Page
from cloverpit.ui.screen import BonusTerms, Screen, ScreenContext, View
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


def add_banner(page: Page, context: ScreenContext, go: BonusTerms) -> None:
    """Across the top of the free area."""
    x, top = page.free.centre[0], page.free.y0 + 6
    rect = Rect.around(x, top + 14, min(460, page.free.width - 16), 28)
    page.canvas.plaque(rect, theme.NOTE)
    label = page.canvas.text(
        *rect.centre, "", theme.BODY.tinted(INK), Align.CENTRE, rect.width - 16
    )

    def refresh() -> None:
        state = context.shown
        left = counted(max(0, go.spins - state.spins_played), "spin")
        label.write(
            f"Side go: {left} left. Score {money_text(state.score)} of {money_text(go.par)}."
        )

    page.live.append(refresh)
    page.free = page.free._replace(y0=rect.y1)


class BonusDoneScreen(Screen):
    name = "side_go_done"
    view = View.REELS
    guard_seconds = 0.6

    def __init__(
        self, context: ScreenContext, score: int, par: int, home: str, go_back: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._score, self._par, self._home, self._go_back = score, par, home, go_back

    def build(self, page: Page) -> None:
        sheet = Sheet(page, "Side go over", WIDTH, side=1)
        body, share = sheet.body, min(1.0, self._score / self._par)
        draw_figure(body, "Score", money_text(self._score))
        draw_gauge(body.canvas, body.take(12, 10), share)
        earned = "the whole reward" if share == 1 else f"{int(share * 100)}% of the reward"
        body.paragraph(f"Par is {money_text(self._par)}. You earn {earned}.", align=Align.CENTRE)
        key = self.context.prompt(Intent.CONFIRM)
        sheet.finish([Button("continue", f"Back to {self._home}", self._go_back, True, key)])

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self._go_back()
        return intent in (Intent.BACK, Intent.PULL)
