"""All that stands over the run: the boss and its hexes, the next boss, and the modifiers."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent import encounter_text as words
from cloverpit.core.descent.actions import Bribe
from cloverpit.core.descent.run import DescentRun
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, Colour
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP, Button, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class TermsScreen(SideScreen):
    name = "terms"
    first_focus: str | None = "back"

    def contents(self) -> Hashable:
        return self.controller.shown

    def build(self, page: Page) -> None:
        run = self.controller.shown
        state, sheet = run.state, Sheet(page, tr("The terms"), WIDTH, side=1)
        body = sheet.body
        if state.hexes:
            body.heading(tr("Hexes, until this debt is paid"))
            for laid in state.hexes:
                _note(body, render(words.hex_text(run.rules, laid)), CORAL)
            body.take(GAP)
        for heading, is_now in ((tr("In force"), True), (tr("Still to come"), False)):
            if listed := [one for one in state.modifiers if one.holds_on(state.floor) == is_now]:
                body.heading(heading)
                for running in listed:
                    _note(body, render(words.running_text(run, running)))
                body.take(GAP)
        if state.boss:
            body.heading(render(words.boss_name(run.rules, state.boss)))
            _draw_boss(body, run, state.boss, state.floor)
        if state.next_boss:
            body.heading(render(words.next_boss_text(run)))
            _draw_boss(body, run, state.next_boss, state.floor + 1)
        sheet.finish([*filter(None, [bribe_button(self.controller)]), back_button(self.context)])


def bribe_button(controller: "DescentController") -> Button | None:
    run = controller.shown
    if not run.coming_move or (price := run.bribe_price) is None:
        return None
    tip = tr("Pay to call off this one move, between spins. The money does not come back.")
    text = tr("Bribe {price:money}", price=price)
    return Button("bribe", text, partial(controller.act, Bribe()), tip=tip)


def _draw_boss(body: Column, run: DescentRun, name: str, floor: int) -> None:
    rules, boss = run.rules, run.rules.bosses[name]
    if run.is_finale(floor):
        body.paragraph(render(words.finale_text(rules)), theme.SMALL.tinted(GOLD))
    elif boss.blurb:
        body.paragraph(render(words.boss_blurb(rules, name)), theme.SMALL)
    pace = tr_n(
        "It shows each move, and makes it after {count} spin.",
        "It shows each move, and makes it after {count} spins.",
        run.pace_of(boss),
    )
    body.paragraph(pace, theme.SMALL)
    for at, move in enumerate(boss.moves):
        move_name, does = words.move_name(rules, name, at), words.move_text(rules, move)
        _note(body, tr("{name}: {text}", name=move_name, text=does))
        body.paragraph(render(words.answer_text(rules, move)), theme.SMALL.tinted(MINT))
    if boss.bribe is None:
        body.paragraph(tr("It takes no bribes."), theme.SMALL)


def _note(body: Column, text: str, colour: Colour = IVORY) -> None:
    body.paragraph(text, theme.SMALL.tinted(colour))
    body.y -= GAP - 2
