"""The pause menu. Nothing in the room moves while it is open."""

from cloverpit.graphics.text import Align, unmarked
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen
from cloverpit.ui.screens.question import ask_to_restart
from cloverpit.ui.screens.settings import SettingsScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button


class PauseScreen(Screen):
    name = "paused"

    def build(self, page: Page) -> None:
        context = self.context
        sheet = Sheet(page, tr("Paused"), 360)
        body = sheet.body
        body.buttons(Button("resume", tr("Resume"), context.close, primary=True))
        body.buttons(Button("help", tr("How to play"), context.open_help))
        body.buttons(
            Button("settings", tr("Settings"), lambda: context.open(SettingsScreen(context)))
        )
        if context.bonus_round:
            body.buttons(Button("end_side_go", tr("End the side go"), context.end_bonus_round))
        else:
            lobby = [Button("lobby", tr("Start screen"), context.show_lobby)] * context.has_lobby
            if (game := context.save_slot.game).has_stages:
                lobby.append(Button("stages", tr("Stages"), lambda: context.show_stages(game.id)))
            body.buttons(Button("restart", tr("Restart"), lambda: ask_to_restart(context)), *lobby)
        body.buttons(
            Button("menu", tr("Hall"), context.show_menu), Button("quit", tr("Quit"), context.quit)
        )
        if not context.bonus_round:
            seed = tr("Seed {seed}", seed=unmarked(context.shown.seed))
            body.paragraph(seed, theme.SMALL, Align.CENTRE)
        sheet.finish()

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent is Intent.PAUSE else intent)
