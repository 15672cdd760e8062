"""Signing a score: by typing, or with on-screen keys for a pointer or a gamepad."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.arcade.initials import LENGTH, LETTERS, as_initials
from cloverpit.graphics.palette import GOLD, SAGE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.bindings import FIXED_KEYS
from cloverpit.input.intents import Device
from cloverpit.text.messages import tr
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP, Button, Column, draw_button

_ACROSS, _KEY_HEIGHT = 10, 40
_BOX = 64


class InitialsScreen(Screen):
    name = "initials"
    takes_text = True

    def __init__(self, context: ScreenContext, run_id: str) -> None:
        super().__init__(context)
        rewards = context.session.rewards
        self._run_id = run_id
        self._letters = rewards.initials(run_id) or as_initials(rewards.profile.initials)
        self._is_untouched = True  # the first letter then replaces them all
        picks_keys = context.device is Device.GAMEPAD and not self._letters
        self.focus = "key_A" if picks_keys else "done"

    def contents(self) -> Hashable:
        return self._letters, self._is_untouched

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Your initials"), 520)
        self._draw_boxes(sheet.body)
        note = tr("Type them, or choose them here. They will sign your next scores too.")
        sheet.body.paragraph(note, theme.SMALL, Align.CENTRE)
        self._add_keys(sheet.body)
        done = Button("done", tr("Done"), self._done, primary=True)
        delete = Button("delete", tr("Delete"), self._delete)
        sheet.finish([done, delete, back_button(self.context, tr("Cancel"))])

    def take_key(self, key: str) -> bool:
        if key == "backspace":
            self._delete()
        return key not in FIXED_KEYS

    def take_text(self, text: str, pasted: bool) -> None:
        if letters := as_initials(text):
            self._type(letters)
            self.focus = "done"
        elif text.strip():
            self.context.refuse(tr("The board has only the characters shown here."))

    def _draw_boxes(self, body: Column) -> None:
        x, y = body.take(_BOX, GAP).centre
        for at in range(LENGTH):
            box = Rect.around(x + (at - (LENGTH - 1) / 2) * (_BOX + GAP), y, _BOX, _BOX)
            body.canvas.plaque(box, theme.CARD)
            if letter := self._letters[at : at + 1]:
                body.canvas.text(*box.centre, letter, theme.FIGURE, Align.CENTRE)
            is_next = at == (0 if self._is_untouched else len(self._letters))
            rule = Rect(box.x0 + 12, box.y1 - 9, box.x1 - 12, box.y1 - (6 if is_next else 8))
            body.canvas.fill(rule, GOLD if is_next else SAGE)

    def _add_keys(self, body: Column) -> None:
        pitch = (body.width + 4) / _ACROSS
        for start in range(0, len(LETTERS), _ACROSS):
            row = body.take(_KEY_HEIGHT, 4)
            for at, letter in enumerate(LETTERS[start : start + _ACROSS]):
                rect = Rect.sized(row.x0 + at * pitch, row.y0, pitch - 4, _KEY_HEIGHT)
                key = Button(f"key_{letter}", letter, partial(self._type, letter))
                body.add(draw_button(body.canvas, rect, key)[0])

    def _type(self, letters: str) -> None:
        self._letters = as_initials(letters if self._is_untouched else self._letters + letters)
        self._is_untouched = False
        if len(self._letters) == LENGTH:
            self.focus = "done"

    def _delete(self) -> None:
        self._letters, self._is_untouched = self._letters[:-1], False

    def _done(self) -> None:
        if not self._letters:
            self.context.refuse(tr("Choose at least one letter."))
            return
        self.context.session.rewards.sign(self._run_id, self._letters)
        self.context.close()
