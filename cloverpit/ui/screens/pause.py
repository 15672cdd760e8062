"""The pause menu. Nothing in the room moves while it is open."""

from cloverpit.graphics.text import Align, unmarked
from cloverpit.input.intents import Intent
from cloverpit.ui import theme
from cloverpit.ui.host import Screen
from cloverpit.ui.page import Page
from cloverpit.ui.screens.question import ask_to_restart
from cloverpit.ui.screens.settings import SettingsScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


class PauseScreen(Screen):
    name = "paused"

    def build(self, page: Page) -> None:
        host = self.host
        sheet = Sheet(page, "Paused", 360)
        body = sheet.body
        body.buttons(Button("resume", "Resume", host.close, primary=True))
        body.buttons(Button("help", "How to play", host.open_help))
        body.buttons(Button("settings", "Settings", lambda: host.open(SettingsScreen(host))))
        if host.side_go:
            body.buttons(Button("end_side_go", "End the side go", host.end_side_go))
        else:
            lobby = [Button("lobby", "Start screen", host.show_lobby)] * host.table.has_lobby
            body.buttons(Button("restart", "Restart", lambda: ask_to_restart(host)), *lobby)
        body.buttons(Button("menu", "Hall", host.show_menu), Button("quit", "Quit", host.quit))
        if not host.side_go:
            body.paragraph(
                f"Seed {unmarked(host.table.shown.state.seed)}", theme.SMALL, Align.CENTRE
            )
        sheet.finish()

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent is Intent.PAUSE else intent)
