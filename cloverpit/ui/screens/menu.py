"""The menu, with the attract mode playing behind it."""

from cloverpit.core.money import money_text
from cloverpit.core.pit.state import Ending, Phase
from cloverpit.graphics.palette import BRASS, CORAL, GOLD, IVORY, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.ui import theme
from cloverpit.ui.host import Screen, View
from cloverpit.ui.page import Page
from cloverpit.ui.screens.help import HelpScreen
from cloverpit.ui.screens.question import ask_to_restart
from cloverpit.ui.screens.records import RecordsScreen
from cloverpit.ui.screens.settings import SettingsScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button, Column

_WIDTH = 350


class MenuScreen(Screen):
    name = "menu"
    view = View.ROOM

    def build(self, page: Page) -> None:
        kit, whole = page.kit, page.free
        if not kit.portrait:  # low down, under the room's neon
            page.free = whole._replace(x0=kit.width * 0.03, y0=max(0, whole.y1 - 480))
        sheet = Sheet(page, "", _WIDTH, side=-1)
        self._draw_title(sheet.body)
        self._add_buttons(sheet.body)
        for text, colour in self._footnotes():
            sheet.body.paragraph(text, theme.SMALL.tinted(colour), Align.CENTRE)
            sheet.body.y -= 6
        sheet.finish()
        if not kit.portrait:
            page.free = whole._replace(x0=page.panels[-1].x1 + 70)

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.HELP:
            self.host.open(HelpScreen(self.host))
        return intent in (Intent.BACK, Intent.HELP)

    def _draw_title(self, column: Column) -> None:
        canvas = column.canvas
        x, y = column.take(72).centre
        for drop, colour in ((3, (0.3, 0.17, 0.04, 1)), (0, GOLD)):
            canvas.text(
                x,
                y + drop,
                "CLOVER PIT",
                theme.LOGO.tinted(colour),
                Align.CENTRE,
                column.width - 16,
            )
        y = column.take(24, 12).centre[1]
        tagline = canvas.text(x, y, "MIND THE DEBT", theme.CAPTION.tinted(IVORY), Align.CENTRE)
        for side in (-1, 1):
            near, far = x + side * (tagline.width / 2 + 18), x + side * column.width / 2
            canvas.fill(Rect(min(near, far), y, max(near, far), y + 1), faded(BRASS, 0.7))
            canvas.diamond(near, y + 0.5, 11, GOLD)

    def _add_buttons(self, column: Column) -> None:
        host, machine = self.host, self.host.session.machine
        if machine and host.session.can_continue:
            text = f"Continue round {machine.state.round + 1}"
            column.buttons(Button("continue", text, host.continue_run, primary=True))
            column.buttons(Button("play", "New run", lambda: ask_to_restart(host)))
        else:
            column.buttons(Button("play", "Play", host.start_run, primary=True))
        column.buttons(Button("help", "How to play", lambda: host.open(HelpScreen(host))))
        column.buttons(
            Button("records", "Records", lambda: host.open(RecordsScreen(host))),
            Button("settings", "Settings", lambda: host.open(SettingsScreen(host))),
        )
        column.buttons(Button("quit", "Quit", host.quit))

    def _footnotes(self) -> list[tuple[str, Colour]]:
        session, machine = self.host.session, self.host.session.machine
        notes = []
        if machine and machine.state.phase is Phase.GAME_OVER:
            lacking = "spins" if machine.state.ending is Ending.OUT_OF_SPINS else "money"
            notes.append((f"Your last run ran out of {lacking}.", CORAL))
        elif best := session.records.best_score:
            notes.append((f"Best score {money_text(best)}", GOLD))
        modded = "Modded rules: no records. " if session.config.modded else ""
        return [*notes, (f"{modded}Play money only.", IVORY if modded else theme.SMALL.colour)]
