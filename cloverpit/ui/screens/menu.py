"""The menu, with the attract mode playing behind it."""

from cloverpit.core.money import money_text
from cloverpit.core.pit.state import Phase
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.palette import BRASS, GOLD, IVORY, MINT, faded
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
from cloverpit.ui.widgets import Button, Column

_WIDTH = 330
_SHADE = 0.86  # behind the text, so that it reads over any part of the room


class MenuScreen(Screen):
    name = "menu"
    view = View.ROOM

    def build(self, page: Page) -> None:
        kit = page.kit
        backing, canvas = page.canvas.layer(), page.canvas.layer()
        left = (kit.width - _WIDTH) / 2 if kit.portrait else min(72, kit.width * 0.05)
        column = Column(page, canvas, left, _WIDTH)
        roomy = kit.height >= 600
        height = 470 if roomy else 400
        top = kit.height - height - 10 if kit.portrait else (kit.height - height) / 2
        column.y = top
        self._draw_title(column, roomy)
        self._add_buttons(column)
        column.take(4)
        for text, colour in self._footnotes():
            column.paragraph(text, theme.SMALL.tinted(colour), Align.CENTRE)
            column.y -= 6

        if kit.portrait:
            backing.fill(Rect(0, top - 110, kit.width, top), (0, 0, 0, _SHADE), top=(0, 0, 0, 0))
            backing.fill(Rect(0, top, kit.width, kit.height + 1), (0, 0, 0, _SHADE))
            page.free = page.free._replace(y1=top + 60)
        else:
            backing.fill(Rect(0, 0, column.right, kit.height + 1), (0, 0, 0, _SHADE))
            fade = Quads(
                backing.node,
                upright((kit.snap(column.right), -kit.height, column.right + 220, 0), (0, 0, 0, 0)),
                textures.solid(),
            )
            fade.vertices[0, (0, 3), 8] = _SHADE
            fade.upload()
            page.free = page.free._replace(x0=column.right + 60)

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.HELP:
            self.host.open(HelpScreen(self.host))
        return intent in (Intent.BACK, Intent.HELP)

    def _draw_title(self, column: Column, roomy: bool) -> None:
        canvas = column.canvas
        x, y = column.take(84 if roomy else 64).centre
        for drop, colour in ((3, (0.3, 0.17, 0.04, 1)), (0, GOLD)):
            canvas.text(x, y + drop, "CLOVER PIT", theme.LOGO.tinted(colour), Align.CENTRE, _WIDTH)
        y = column.take(36 if roomy else 30).centre[1]
        for start, end in ((column.left, x - 22), (x + 22, column.right)):
            canvas.fill(Rect(start, y, end, y + 1), faded(BRASS, 0.9))
        canvas.picture("clover", x, y, 30)
        if roomy:
            column.paragraph(
                "Every round, the debt doubles.", theme.BODY._replace(size=19), Align.CENTRE
            )
            column.take(14)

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

    def _footnotes(self) -> list[tuple[str, tuple[float, float, float, float]]]:
        session, machine = self.host.session, self.host.session.machine
        notes = []
        if machine and machine.state.phase is Phase.CASHED_OUT:
            record = " A new record!" if "best_score" in session.new_records else ""
            notes.append((f"You cashed out with {money_text(machine.state.score)}.{record}", MINT))
        elif best := session.records.best_score:
            notes.append((f"Best score {money_text(best)}", GOLD))
        modded = "Modded rules: no records. " if session.config.modded else ""
        return [*notes, (f"{modded}Play money only.", IVORY if modded else theme.SMALL.colour)]
