"""The bindings of keys and of a gamepad's buttons."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.messages import msg
from cloverpit.graphics.palette import GOLD, MINT
from cloverpit.graphics.text import Align
from cloverpit.input.bindings import DEFAULT_BUTTONS, WALK_KEYS
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button

_NAMES = {
    Intent.PULL: msg("Pull, stop or skip"),
    Intent.STORE: msg("Store, multiplier or modifier"),
    Intent.ODDS: msg("Odds"),
    Intent.PAY: msg("Pay up, collect or end early"),
    Intent.SUM: msg("The sum"),
    Intent.ROLL: msg("Auto roll"),
    Intent.AIM: msg("Aim an exact shift"),
    Intent.WORKBENCH: msg("Open the reels"),
    Intent.HELP: msg("How to play"),
    Intent.SPEED: msg("Speed"),
    Intent.PAUSE: msg("Pause"),
    Intent.LEAN_LEFT: msg("Lean left"),
    Intent.LEAN_RIGHT: msg("Lean right"),
    Intent.LOOK_LEFT: msg("Look left"),
    Intent.LOOK_RIGHT: msg("Look right"),
    Intent.WALK_FORWARD: msg("Walk forward"),
    Intent.WALK_BACK: msg("Walk back"),
    Intent.WALK_LEFT: msg("Step left"),
    Intent.WALK_RIGHT: msg("Step right"),
}


class KeysScreen(Screen):
    """Choosing a row binds its action to the next key or button that is pressed."""

    name = "keys"

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._waiting_for: Intent | None = None

    def contents(self) -> Hashable:
        return self._waiting_for

    def build(self, page: Page) -> None:
        context = self.context
        sheet = Sheet(page, tr("Keys and buttons"), 500)
        body = sheet.body
        body.heading(tr("Action"), (0.71, tr_in("keyboard", "key")), (0.945, tr("gamepad")))
        for intent, name in _NAMES.items():
            control, field = body.setting(f"key_{intent}", render(name))
            control.activate = partial(self._wait_for, intent)
            if intent is self._waiting_for and intent not in DEFAULT_BUTTONS:
                texts, colour = [tr("Press a key…")], MINT
            elif intent is self._waiting_for:
                texts, colour = [tr("Press a key or a button…")], MINT
            else:
                texts, colour = [context.prompt(intent, device) for device in Device], GOLD
            width, style = field.width / len(texts), theme.BODY.tinted(colour)
            for at, text in enumerate(texts):
                x = field.x0 + (at + 0.5) * width
                body.canvas.text(x, field.centre[1], text, style, Align.CENTRE, width - 12)
        body.take(8)
        choose, back = (
            context.prompt(fixed, Device.GAMEPAD) for fixed in (Intent.CONFIRM, Intent.BACK)
        )
        note = tr(
            "The arrow keys, Tab, Enter and Esc always move, choose and go back."
            " So do the stick, the D-pad, {choose} and {back}.",
            choose=choose,
            back=back,
        )
        body.paragraph(note, theme.SMALL)
        reset = partial(context.change_settings, keys={}, walk_keys={}, buttons={})
        sheet.finish([Button("defaults", tr("Use the defaults"), reset), back_button(context)])

    def take_key(self, key: str) -> bool:
        return self._bind(Device.KEYBOARD, key)

    def take_button(self, button: str) -> bool:
        return self._bind(Device.GAMEPAD, button)

    def take_intent(self, intent: Intent) -> bool:
        waiting, self._waiting_for = self._waiting_for, None
        return waiting is not None or super().take_intent(intent)

    def _wait_for(self, intent: Intent) -> None:
        self._waiting_for = intent

    def _bind(self, device: Device, control: str) -> bool:
        intent, self._waiting_for = self._waiting_for, None
        bindings = self.context.bindings(device, walking=intent in WALK_KEYS)
        fixed = device is Device.GAMEPAD and intent not in DEFAULT_BUTTONS
        if intent and not fixed and bindings.can_bind(control):
            changes = bindings.changes_with(intent, control)
            if device is Device.GAMEPAD:
                self.context.change_settings(buttons=changes)
            elif intent in WALK_KEYS:
                self.context.change_settings(walk_keys=changes)
            else:
                self.context.change_settings(keys=changes, keys_by_position=True)
        return intent is not None
