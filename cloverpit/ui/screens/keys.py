"""Key bindings."""

from collections.abc import Hashable
from functools import partial

from cloverpit.graphics.palette import GOLD, MINT
from cloverpit.graphics.text import Align
from cloverpit.input.bindings import FIXED_KEYS, Bindings
from cloverpit.input.intents import Device, Intent
from cloverpit.ui import theme
from cloverpit.ui.host import Host, Screen
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button

_NAMES = {
    Intent.PULL: "Pull, stop or skip",
    Intent.STORE: "Store, or multiplier",
    Intent.ODDS: "Odds, or best roll",
    Intent.PAY: "Pay the debt",
    Intent.SUM: "The sum",
    Intent.HELP: "How to play",
    Intent.SPEED: "Speed",
    Intent.PAUSE: "Pause",
}


class KeysScreen(Screen):
    name = "keys"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._waiting_for: Intent | None = None

    @property
    def _bindings(self) -> Bindings:
        return Bindings(self.host.session.settings.keys)

    def contents(self) -> Hashable:
        return self._waiting_for

    def build(self, page: Page) -> None:
        host, bindings = self.host, self._bindings
        sheet = Sheet(page, "Key bindings", 500)
        body = sheet.body
        body.heading("Action", (0.5, "gamepad"), (0.83, "key"))
        for intent, name in _NAMES.items():
            control, field = body.setting(f"key_{intent}", name)
            control.activate = partial(self._wait_for, intent)
            button = bindings.prompt(intent, Device.GAMEPAD)
            body.canvas.text(
                body.left + body.width / 2 - 4, field.centre[1], button, theme.SMALL, Align.RIGHT
            )
            waiting = intent is self._waiting_for
            text = "Press a key…" if waiting else bindings.prompt(intent, Device.KEYBOARD)
            style = theme.BODY.tinted(MINT if waiting else GOLD)
            body.canvas.text(*field.centre, text, style, Align.CENTRE, field.width - 12)
        body.take(8)
        body.paragraph(
            "The arrow keys, Tab, Enter and Esc always move, choose and go back.", theme.SMALL
        )
        defaults = Button("defaults", "Use the defaults", lambda: host.change_settings(keys={}))
        sheet.finish([defaults, back_button(host)])

    def take_key(self, key: str) -> bool:
        intent, self._waiting_for = self._waiting_for, None
        if intent and key not in FIXED_KEYS:
            self.host.change_settings(keys=self._bindings.changes_with(intent, key))
        return intent is not None

    def take_intent(self, intent: Intent) -> bool:
        waiting, self._waiting_for = self._waiting_for, None
        return waiting is not None or super().take_intent(intent)

    def _wait_for(self, intent: Intent) -> None:
        self._waiting_for = intent
