"""Settings. Each is applied at once, and kept."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cloverpit.core.difficulty import Adaptation
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen
from cloverpit.ui.screens.keys import KeysScreen
from cloverpit.ui.screens.question import ask_to_start_afresh
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column

_OFF_ON = {False: "Off", True: "On"}
_ADAPTATION_TIP = (
    "Off: the odds stay put.\nRules: a little harder after a win, a little easier after a loss.\n"
    "Agent: a trained director also tunes costs, pays and the store.\n"
    "The odds panel shows every change.\n"
    "A run keeps the one that it began with, and each has its own records."
)


class SettingsScreen(Screen):
    name = "settings"

    def build(self, page: Page) -> None:
        context = self.context
        sheet = Sheet(page, "Settings", 500)
        body, choice = sheet.body, partial(self._choice, sheet.body)
        body.heading("Sound")
        for name in ("master", "music", "effects"):
            field = f"{name}_volume"
            value = getattr(context.session.settings, field)
            body.slider(field, f"{name.capitalize()} volume", value, partial(self._change, field))
        body.heading("Picture")
        choice("fullscreen", "Display", {False: "Window", True: "Full screen"})
        tiers = {
            "auto": f"Auto ({context.quality[1]})" if context.quality[0] == "auto" else "Auto",
            "low": "Low",
            "medium": "Medium",
            "high": "High",
        }
        choice("quality", "Quality", tiers, "Low needs no graphics card. Medium and High do.")
        choice("frame_cap", "Frame cap", {30: "30", 60: "60", 120: "120", 144: "144", 0: "None"})
        choice("text_size", "Text size", {100: "100%", 115: "115%", 130: "130%", 150: "150%"})
        choice(
            "reduced_motion",
            "Reduced motion",
            _OFF_ON,
            "No camera drift or travel, bounce or sparks.",
        )
        choice("reduced_flashing", "Reduced flashing", _OFF_ON, "Bulbs and neon burn steadily.")
        body.heading("Game")
        choice("speed", "Speed", {speed: f"{speed}×" for speed in (1, 2, 3, 4)})
        choice("rumble", "Gamepad rumble", _OFF_ON)
        adaptations = {its: its.capitalize() for its in Adaptation}
        choice("adaptation", "Clover Pit's adaptation", adaptations, _ADAPTATION_TIP)
        if context.session.keeps_other_settings():
            body.paragraph("From your next run. The one in play keeps its own.", theme.SMALL)
        body.heading("Progress")
        body.buttons(Button("start_afresh", "Start afresh", partial(ask_to_start_afresh, context)))
        body.take(4)
        keys = Button("keys", "Keys and buttons", lambda: context.open(KeysScreen(context)))
        sheet.finish([keys, back_button(context)])

    def _choice(
        self, body: Column, field: str, name: str, options: Mapping[Any, str], tip: str = ""
    ) -> None:
        value = getattr(self.context.session.settings, field)
        if field == "quality":
            value = self.context.quality[0]
        options = {**options, value: options.get(value, str(value))}  # a file may hold another
        values, texts = list(options), list(options.values())
        control = body.choice(
            field, name, texts, values.index(value), lambda at: self._change(field, values[at])
        )
        control.tip = tip

    def _change(self, field: str, value: object) -> None:
        self.context.change_settings(**{field: value})
