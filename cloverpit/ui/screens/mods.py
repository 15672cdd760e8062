"""The mods: which are on, in what order, and what is wrong with them."""

from collections.abc import Hashable
from functools import partial

from cloverpit.graphics.palette import AMBER, CORAL, GOLD, IVORY, SAGE
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import Intent
from cloverpit.session.mod_list import ModEntry, ModList
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button, Column, draw_button

_ROW, _PADDING = 32, 12
_SWITCH_WIDTH, _ARROW_WIDTH = 86, 36
_MAX_NOTES = 4


class ModsScreen(Screen):
    name = "mods"

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._mods = ModList(context.session)

    def contents(self) -> Hashable:
        return self._mods.revision

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Mods"), 640, fills=True)
        body, mods = sheet.body, self._mods
        where = tr(
            "Put a mod's zip or folder in {folder}. Where two change the same thing, the lower one "
            "in this list wins.",
            folder=str(self.context.session.mods_folder or ""),
        )
        body.paragraph(where, theme.SMALL)
        for entry in mods.entries:
            self._draw_entry(body, entry)
        page.live.append(mods.look_for_new)
        key = self.context.prompt(Intent.BACK)
        leave = tr("Apply") if mods.has_changed else tr("Back")
        sheet.finish(
            [
                Button("open_folder", tr("Open the folder"), self.context.open_mods_folder),
                Button("back", leave, self._leave, primary=mods.has_changed, key=key),
            ]
        )

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self._leave()
        return intent is Intent.BACK

    def _leave(self) -> None:
        if self._mods.has_changed:
            self.context.change_mods()
        else:
            self.context.close()

    def _draw_entry(self, body: Column, entry: ModEntry) -> None:
        plaque, top = body.canvas.layer(), body.y
        card = body.narrowed(_PADDING)
        card.y += GAP
        row = card.take(_ROW, GAP / 2)
        right = self._add_controls(body, row, entry)
        title, description = entry.words()
        style = theme.BODY.tinted(GOLD if entry.is_on else IVORY)
        card.canvas.text(row.x0, row.centre[1], title, style, width=right - row.x0)
        if description:
            card.paragraph(description, theme.SMALL.tinted(SAGE))
        notes = [(error, CORAL) for error in entry.errors]
        notes += [(render(note), AMBER) for note in entry.notes]
        for text, colour in notes[:_MAX_NOTES]:
            card.paragraph(text, theme.SMALL.tinted(colour))
        if (more := len(notes) - _MAX_NOTES) > 0:
            card.paragraph(tr("And {more} more.", more=more), theme.SMALL)
        plaque.plaque(Rect(body.left, top, body.right, card.y + GAP / 2), theme.CARD)
        body.y = card.y + 1.5 * GAP

    def _add_controls(self, body: Column, row: Rect, entry: ModEntry) -> float:
        """Returns where they begin. Their ids follow the mod, so that the focus does too."""
        mods, key, right = self._mods, entry.key, row.x1
        switch = tr_in("a mod", "On") if entry.is_on else tr_in("a mod", "Off")
        buttons = [Button(f"mod_{key}", switch, partial(self._switch, entry), primary=entry.is_on)]
        if entry.is_on and len(mods.on) > 1:
            buttons += [
                Button(f"down_{key}", "↓", partial(mods.move, key, 1), tip=tr("Move it down")),
                Button(f"up_{key}", "↑", partial(mods.move, key, -1), tip=tr("Move it up")),
            ]
        for button in buttons:
            width = _ARROW_WIDTH if button.tip else _SWITCH_WIDTH
            rect = row._replace(x0=right - width, x1=right)
            body.add(draw_button(body.canvas, rect, button, theme.NAME._replace(size=16))[0])
            right = rect.x0 - GAP
        return right

    def _switch(self, entry: ModEntry) -> None:
        if not self._mods.switch(entry.key):
            self.context.refuse(tr("It cannot be switched on until its errors are mended."))
