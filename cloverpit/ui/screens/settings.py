"""Settings. Each is applied at once, and kept."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.messages import Message, msg, msg_in
from cloverpit.graphics.palette import GOLD
from cloverpit.graphics.text import Align
from cloverpit.text.language import language
from cloverpit.text.languages import language_name
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import number_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen
from cloverpit.ui.screens.keys import KeysScreen
from cloverpit.ui.screens.languages import LanguagesScreen
from cloverpit.ui.screens.mods import ModsScreen
from cloverpit.ui.screens.question import ask_to_start_afresh
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column

ADAPTATION_NAMES: dict[str, Message] = {
    Adaptation.OFF: msg_in("adaptation", "Off"),
    Adaptation.RULES: msg_in("adaptation", "Rules"),
    Adaptation.AGENT: msg_in("adaptation", "Agent"),
}
_VOLUMES = {
    "master_volume": msg("Master volume"),
    "music_volume": msg("Music volume"),
    "effects_volume": msg("Effects volume"),
}
_TIERS = {
    "low": msg_in("quality", "Low"),
    "medium": msg_in("quality", "Medium"),
    "high": msg_in("quality", "High"),
}
_LOOK_SPEEDS = (25, 50, 75, 100, 125, 150, 200, 300)
_OFF_ON = {False: msg("Off"), True: msg("On")}
_ADAPTATION_TIP = msg(
    "Off: the odds stay put.\nRules: a little harder after a win, a little easier after a loss.\n"
    "Agent: a trained director also tunes costs, pays and the store.\n"
    "The odds panel shows every change.\n"
    "A run keeps the one that it began with, and each has its own records."
)


class SettingsScreen(Screen):
    name = "settings"
    first_focus = "master_volume"

    def build(self, page: Page) -> None:
        context = self.context
        sheet = Sheet(page, tr("Settings"), 500)
        body, choice = sheet.body, partial(self._choice, sheet.body)
        row, field_rect = body.setting("language", tr("Language"))
        name = language_name(language().code)
        style = theme.BODY.tinted(GOLD)
        body.canvas.text(*field_rect.centre, name, style, Align.CENTRE, field_rect.width - 8)
        row.activate = lambda: context.open(LanguagesScreen(context))
        body.heading(tr("Sound"))
        for field, volume in _VOLUMES.items():
            value = getattr(context.session.settings, field)
            body.slider(field, render(volume), value, partial(self._change, field))
        body.heading(tr("Picture"))
        choice("fullscreen", tr("Display"), {False: tr("Window"), True: tr("Full screen")})
        asked, in_use = context.quality
        auto = tr("Auto ({tier:lower})", tier=_TIERS[in_use]) if asked == "auto" else tr("Auto")
        tip = tr("Low needs no graphics card. Medium and High do.")
        choice("quality", tr("Quality"), {"auto": auto, **_TIERS}, tip)
        caps = {cap: number_text(cap) for cap in (30, 60, 120, 144)}
        choice("frame_cap", tr("Frame cap"), {**caps, 0: tr_in("frame cap", "None")})
        sizes = {size: number_text(size / 100, ".0%") for size in (100, 115, 130, 150)}
        choice("text_size", tr("Text size"), sizes)
        tip = tr("The camera cuts, and never glides. No bounce or sparks.")
        choice("reduced_motion", tr("Reduced motion"), _OFF_ON, tip)
        tip = tr("Bulbs and neon burn steadily.")
        choice("reduced_flashing", tr("Reduced flashing"), _OFF_ON, tip)
        body.heading(tr("Looking round"))
        angles = {angle: f"{number_text(angle)}°" for angle in range(60, 111, 10)}
        choice("field_of_view", tr("Field of view"), angles, tr("While you walk in the hall."))
        speeds = {speed: number_text(speed / 100, ".0%") for speed in _LOOK_SPEEDS}
        choice("look_speed", tr("Look speed"), speeds)
        tip = tr("Pushing the mouse or the stick forward looks down.")
        choice("inverted_look", tr("Inverted look"), _OFF_ON, tip)
        body.heading(tr("Game"))
        choice("speed", tr("Speed"), {speed: f"{speed}×" for speed in (1, 2, 3, 4)})
        tip = tr("Marks a suggested move, at the cabinets that have one.")
        choice("assists", tr("Assists"), _OFF_ON, tip)
        choice("collector_talks", tr("The Collector's remarks"), _OFF_ON)
        choice("rumble", tr("Gamepad rumble"), _OFF_ON)
        tip = render(_ADAPTATION_TIP)
        choice("adaptation", tr("Clover Pit's adaptation"), ADAPTATION_NAMES, tip)
        if context.session.keeps_other_settings():
            body.paragraph(tr("From your next run. The one in play keeps its own."), theme.SMALL)
        body.heading(tr("Progress"))
        body.buttons(
            Button("start_afresh", tr("Start afresh"), partial(ask_to_start_afresh, context))
        )
        body.take(4)
        keys = Button("keys", tr("Keys and buttons"), lambda: context.open(KeysScreen(context)))
        mods = Button("mods", tr("Mods"), lambda: context.open(ModsScreen(context)))
        sheet.finish([keys, mods, back_button(context)])

    def _choice(
        self,
        body: Column,
        field: str,
        name: str,
        options: Mapping[Any, Message | str],
        tip: str = "",
    ) -> None:
        value = getattr(self.context.session.settings, field)
        if field == "quality":
            value = self.context.quality[0]
        options = {**options, value: options.get(value, str(value))}  # a file may hold another
        values, texts = list(options), [render(text) for text in options.values()]
        control = body.choice(
            field, name, texts, values.index(value), lambda at: self._change(field, values[at])
        )
        control.tip = tip

    def _change(self, field: str, value: object) -> None:
        self.context.change_settings(**{field: value})
