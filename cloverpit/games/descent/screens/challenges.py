"""The challenges: set builds, each with a twist."""

from functools import partial

from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import make_setup
from cloverpit.core.messages import Message
from cloverpit.games.descent.career import career
from cloverpit.games.descent.names import machine_picture, machine_text, unlock_text
from cloverpit.games.descent.screens.new_run import begin_run
from cloverpit.graphics.mesh import brighten
from cloverpit.graphics.palette import GOLD, IVORY, MINT, SAGE
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

_PICTURE = 52


class ChallengesScreen(Screen):
    name = "challenges"

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._rules: DescentRules = context.session.save_slot("descent").config.rules
        self._career = career(context.session)

    def build(self, page: Page) -> None:
        names, progress = self._rules.challenges, self._career
        won = sum(bool(progress.stake_on.get(name)) for name in names)
        sheet = Sheet(page, tr("Challenges {won}/{total}", won=won, total=len(names)), 720)
        for name in sorted(names, key=lambda name: name not in progress.challenges):
            self._draw(sheet.body, name)
        sheet.finish([back_button(self.context)])

    def _draw(self, body: Column, name: str) -> None:
        rules, canvas, backing = self._rules, body.canvas, body.canvas.layer()
        is_open, is_won = name in self._career.challenges, self._career.stake_on.get(name)
        left, top, width = body.left + _PICTURE + 20, body.y, body.width - _PICTURE - 32
        title = rules.machine_name(name)
        text = render(tr("{goal} · won", goal=title) if is_won else title).upper()
        style = theme.NAME.tinted(MINT if is_won else GOLD if is_open else SAGE)
        canvas.text(left, top + 18, text, style, width=width)
        text = render(machine_text(rules, name) if is_open else self._how_to_unlock(name))
        style = theme.SMALL.tinted(IVORY if is_open else SAGE)
        words = canvas.text(left, top + 40, text, style, width=width, wrap=True)
        card = body.take(words.height + 40, 5)
        backing.plaque(card, theme.BUTTON if is_open else theme.CARD)
        x, y = card.x0 + 10 + _PICTURE / 2, card.centre[1]
        brighten(
            canvas.picture(machine_picture(rules, name, canvas.kit.pictures), x, y, _PICTURE),
            1 if is_open else 0.16,
        )
        body.add(Control(f"challenge_{name}", card, canvas, partial(self._start, name)))

    def _how_to_unlock(self, name: str) -> Message:
        deed = self._rules.challenges[name].deed
        assert deed
        return unlock_text(self._rules, self._career, deed)

    def _start(self, name: str) -> None:
        if name in self._career.challenges:
            begin_run(self.context, None, make_setup(machine=name))
        else:
            self.context.refuse(render(self._how_to_unlock(name)))
