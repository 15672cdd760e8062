"""Entering a seed: by typing, by pasting, or with on-screen keys for a pointer or a gamepad."""

import string
from collections.abc import Callable
from functools import partial

from cloverpit.core.descent.share import is_code, read_code
from cloverpit.core.machine import Refusal
from cloverpit.graphics.fonts import can_draw
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.bindings import FIXED_KEYS
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP, Button, draw_button

_CHARACTERS = string.digits + string.ascii_uppercase + "-"
_ACROSS, _KEY_HEIGHT = 10, 40
_MAX_LENGTH = 200  # as on the command line
_MAX_SHOWN = 32


class SeedScreen(Screen):
    name = "seed"
    first_focus = "done"
    takes_text = True

    def __init__(self, context: ScreenContext, seed: str, on_done: Callable[[str], None]) -> None:
        super().__init__(context)
        self._seed, self._on_done = seed, on_done

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Seed or code"), 520)
        body = sheet.body
        field = body.take(56, GAP)
        body.canvas.plaque(field, theme.CARD)
        typed = body.canvas.text(*field.centre, "", theme.TITLE, Align.CENTRE, field.width - 20)
        page.live.append(lambda: typed.write(f"{self._shown()}_"))
        text = tr("A seed fixes the reels. A code, which begins PIT-, fixes the whole run.")
        body.paragraph(text, theme.SMALL, Align.CENTRE)
        pitch, row = (body.width + 4) / _ACROSS, Rect(0, 0, 0, 0)
        for at, character in enumerate(_CHARACTERS):
            if at % _ACROSS == 0:
                row = body.take(_KEY_HEIGHT, 4)
            rect = Rect.sized(row.x0 + at % _ACROSS * pitch, row.y0, pitch - 4, _KEY_HEIGHT)
            key = Button(f"key_{character}", character, partial(self._type, character))
            body.add(draw_button(body.canvas, rect, key)[0])
        rect = Rect(rect.x1 + 4, row.y0, row.x1, row.y1)
        body.add(draw_button(body.canvas, rect, Button("delete", tr("Delete"), self._delete))[0])
        cancel = back_button(self.context, tr("Cancel"))
        sheet.finish([Button("done", tr("Done"), self._done, primary=True), cancel])

    def take_key(self, key: str) -> bool:
        if key == "backspace":
            self._delete()
            self.focus = "done"
        return key not in FIXED_KEYS

    def take_text(self, text: str, pasted: bool) -> None:
        """Seeds are case-sensitive. Typing gives capitals, but pasted text is kept as it is."""
        text = text.strip() if pasted else text.upper()
        if not text:
            self.context.refuse(tr("There is no text to paste."))
        elif not text.isprintable():
            self.context.refuse(tr("A seed is one line of plain text."))
        elif self._type(text):
            self.focus = "done"

    def contents(self) -> bool:
        return self.focus == "done"  # typing moves the focus, so its ring must be redrawn

    def _shown(self) -> str:
        """The end of the seed, where the cursor is."""
        end = "".join(char if can_draw(char) else "?" for char in self._seed[-_MAX_SHOWN:])
        return f"…{end}" if len(self._seed) > _MAX_SHOWN else end

    def _type(self, text: str) -> bool:
        """Adds all of `text` or none, since a truncated seed would give another run."""
        if len(self._seed + text) > _MAX_LENGTH:
            text = tr_n(
                "A seed has at most {count} character.",
                "A seed has at most {count} characters.",
                _MAX_LENGTH,
            )
            self.context.refuse(text)
            return False
        self._seed += text
        return True

    def _delete(self) -> None:
        self._seed = self._seed[:-1]

    def _done(self) -> None:
        rules = self.context.session.save_slot("descent").config.rules
        if is_code(self._seed) and isinstance(found := read_code(rules, self._seed), Refusal):
            self.context.refuse(render(found.reason))
            return
        self._on_done(self._seed.strip())
        self.context.close()
