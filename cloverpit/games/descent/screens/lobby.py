"""Before a run: the machine, the stake and the seed, and the way to the collection and history."""

from __future__ import annotations

from collections.abc import Hashable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import daily, make_setup
from cloverpit.core.descent.share import is_code
from cloverpit.core.descent.text import effects_text, goal_text
from cloverpit.core.messages import joined, msg, msg_n
from cloverpit.games.descent.career import career, open_setup
from cloverpit.games.descent.names import machine_picture, machine_text, stake_name
from cloverpit.games.descent.screens.cards import draw_stake_won
from cloverpit.games.descent.screens.challenges import ChallengesScreen
from cloverpit.games.descent.screens.collection import CollectionScreen
from cloverpit.games.descent.screens.history import HistoryScreen
from cloverpit.games.descent.screens.new_run import begin_guided_run, begin_run, begin_shared_run
from cloverpit.games.descent.screens.seed import SeedScreen
from cloverpit.graphics.mesh import brighten
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, SAGE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Control, Page
from cloverpit.ui.run_marks import DAILY_PRACTICE, PRACTICE
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_WIDTH = 540
_ACROSS = 5
_GUIDE_SEED = "GUIDE"  # a chosen seed makes it practice, as the guide gives a head start


class LobbyScreen(CabinetScreen["DescentController"]):
    name = "lobby"
    view = View.CLOSE_UP
    dims = "store"
    first_focus = "start"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self._save_slot = save_slot = context.session.save_slot("descent")
        self._rules: DescentRules = save_slot.config.rules
        self._career = career(context.session)
        last = open_setup(context.session, save_slot.setup)
        machine = str(last.get("machine"))
        self._machine = machine if machine in self._rules.machines else self._rules.first_machine
        self._stake = int(str(last["stake"]))
        self._seed = context.seed or ""

    def contents(self) -> Hashable:
        return self._machine, self._stake, self._seed, date.today()

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self.context.show_menu()
        elif intent is Intent.HELP:
            self.context.open_help()
        return intent in (Intent.BACK, Intent.HELP)

    def build(self, page: Page) -> None:
        context, save_slot, progress = self.context, self._save_slot, self._career
        sheet = Sheet(page, render(GAMES["descent"].name), _WIDTH, side=1, tall=True)
        body = sheet.body
        record = tr("eight floors, eight debts")
        if progress.runs:
            wins = msg_n("{count} win", "{count} wins", progress.wins)
            record = tr_n("{count} run, {wins}", "{count} runs, {wins}", progress.runs, wins=wins)
        body.heading(tr("Machine"), (1, record))
        self._draw_machines(body)
        self._draw_stake(body)
        control, field = body.setting("seed", tr("Seed or code"))
        seed = shortened(self._seed, 20) or tr_in("seed", "A new one")
        body.canvas.text(
            *field.centre,
            seed,
            theme.BODY.tinted(GOLD if self._seed else SAGE),
            Align.CENTRE,
            field.width - 12,
        )
        control.activate = lambda: context.open(SeedScreen(context, self._seed, self._set_seed))
        body.take(6)
        if self._seed:
            body.paragraph(render(PRACTICE), theme.SMALL.tinted(GOLD))
        start = tr("Practise") if self._seed else tr("Go down")
        sheet.finish(
            [
                Button("start", start, self._start, not self._locked),
                self._daily_button(),
            ],
            [
                Button(
                    "challenges", tr("Challenges"), lambda: context.open(ChallengesScreen(context))
                ),
                Button(
                    "collection", tr("Collection"), lambda: context.open(CollectionScreen(context))
                ),
                Button("history", tr("History"), lambda: context.open(HistoryScreen(context))),
            ],
            [
                Button("continue", tr("Back to the run"), partial(context.enter, "descent"))
                if save_slot.can_continue
                else Button("help", tr("How to play"), context.open_help),
                *[
                    Button(
                        "guide", tr("Guided floor"), partial(begin_guided_run, context, _GUIDE_SEED)
                    )
                ]
                * bool(self._rules.guide),
                Button("menu", tr("Hall"), context.show_menu, key=context.prompt(Intent.BACK)),
            ],
        )

    def _daily_button(self) -> Button:
        """The screen is built again when the date changes."""
        today = date.today().isoformat()
        seed, setup = daily(self._rules, today)
        begin = partial(begin_run, self.context, seed, setup)
        if self._save_slot.would_be_practice(seed, setup):
            return Button("daily", tr("Practise the daily"), begin, tip=render(DAILY_PRACTICE))
        tip = tr(
            "The same run for everyone on {date}, with every charm open. Your first go counts.",
            date=today,
        )
        return Button("daily", tr("Daily run"), begin, tip=tip)

    @property
    def _locked(self) -> bool:
        return self._machine not in self._career.machines or self._stake > self._career.top_stake

    def _draw_machines(self, body: Column) -> None:
        rules, canvas, row = self._rules, body.canvas, Rect(0, 0, 0, 0)
        across = min(_ACROSS, int(body.width // 98))
        pitch = (body.width + GAP) / across
        for at, machine_id in enumerate(rules.machines):
            if at % across == 0:
                row = body.take(72, GAP)
            card = Rect.sized(row.x0 + at % across * pitch, row.y0, pitch - GAP, row.height)
            chosen, is_open = machine_id == self._machine, machine_id in self._career.machines
            canvas.plaque(
                card, theme.BUTTON._replace(lines=((0, 2, GOLD),)) if chosen else theme.CARD
            )
            x, y = card.centre
            picture = canvas.picture(
                machine_picture(rules, machine_id, canvas.kit.pictures), x, y - 9, 44
            )
            brighten(picture, 1 if is_open else 0.16)
            if not is_open:
                canvas.text(x, y - 11, tr("LOCKED"), theme.CAPTION, Align.CENTRE)
            draw_stake_won(canvas, card, self._career.stake_on.get(machine_id, 0))
            style = theme.CAPTION._replace(size=13, colour=GOLD if chosen else SAGE)
            name = render(rules.machine_name(machine_id)).upper()
            canvas.text(x, card.y1 - 12, name, style, Align.CENTRE, card.width - 10)
            body.add(
                Control(
                    f"machine_{machine_id}", card, canvas, partial(self._set_machine, machine_id)
                )
            )
        machine, bottom = rules.machines[self._machine], body.y + 92
        body.paragraph(render(machine_text(rules, self._machine)), theme.SMALL.tinted(IVORY))
        if machine.deed and self._machine not in self._career.machines:
            text = tr("To unlock: {goal}", goal=goal_text(rules.deeds[machine.deed]))
            body.paragraph(text, theme.SMALL.tinted(CORAL))
        body.y = max(body.y, bottom)  # so that nothing moves under the pointer

    def _draw_stake(self, body: Column) -> None:
        rules, at = self._rules, self._stake - 1
        names = [
            tr("{number}: {stake}", number=number, stake=stake_name(rules, number))
            for number in range(1, len(rules.stakes) + 1)
        ]
        body.choice("stake", tr("Stake"), names, at, self._set_stake)
        text, bottom = render(effects_text(rules, rules.stakes[at].effects)), body.y + 68
        body.take(4)
        if at > 1:
            text = render(joined((text, msg("The lower stakes apply too."))))
        body.paragraph(text or tr("The stake is the difficulty. This is the easiest."), theme.SMALL)
        if self._stake > self._career.top_stake:
            body.y -= GAP
            text = tr("To unlock: win at {stake}.", stake=stake_name(rules, self._stake - 1))
            body.paragraph(text, theme.SMALL.tinted(CORAL))
        body.y = max(body.y, bottom)

    def _set_machine(self, machine: str) -> None:
        self._machine = machine

    def _set_stake(self, at: int) -> None:
        self._stake = at + 1

    def _set_seed(self, seed: str) -> None:
        self._seed, self.focus = seed or self.context.seed or "", "start"

    def _start(self) -> None:
        if is_code(self._seed):
            begin_shared_run(self.context, self._seed)
        elif self._locked:
            self.context.refuse(tr("That machine or stake is still locked."))
        else:
            begin_run(self.context, self._seed or None, make_setup(self._stake, self._machine))
