"""Each game's top ten and its daily run, beside its cabinet."""

from collections.abc import Hashable
from datetime import date
from functools import partial

from cloverpit.core.catalogue import CLASSIC, DAILY_SEED, GAMES, GameInfo
from cloverpit.graphics.palette import GOLD, IVORY, MINT, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.session.daily import counted_go, daily_run, streak
from cloverpit.session.top_ten import Entry, Par, entries, with_par
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.run_marks import DAILY_PRACTICE
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.past_runs import PastRunsScreen, RunScreen
from cloverpit.ui.screens.question import ask_to_start
from cloverpit.ui.screens.tabbed import TabbedScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column

_ROW, _PAR_ROW = 27, 20


class TopTenScreen(TabbedScreen):
    name = "top_ten"
    view = View.HALL

    def __init__(self, context: ScreenContext, game: str) -> None:
        super().__init__(context)
        self.tab = list(GAMES).index(game)
        self.focus = f"tab_{self.tab}"

    @property
    def game(self) -> GameInfo:
        return list(GAMES.values())[self.tab]

    def contents(self) -> Hashable:
        return self.tab, self.context.session.rewards.signings

    def build(self, page: Page) -> None:
        context, game = self.context, self.game
        sheet = Sheet(page, tr("Top ten"), 580, side=1, fills=True, tall=True)
        body = sheet.body
        self.add_tabs(body, [render(game.name) for game in GAMES.values()])
        self._add_daily(body)
        body.heading(tr("Best scores"))
        for row in with_par(context.session, game.id):
            if isinstance(row, Par):
                _draw_par(body, row)
            else:
                self._add_entry(body, "place", row)
        if not entries(context.session, game.id):
            body.paragraph(tr("No score yet. The first is yours."), theme.SMALL, Align.CENTRE)
        if former := entries(context.session, game.id, former_rules=True):
            body.heading(tr("Under the rules of 1.0.0"))
            for entry in former:
                self._add_entry(body, "former", entry)
        past = partial(context.open, PastRunsScreen(context, game))
        sheet.finish([Button("past_runs", tr("Watch a past run"), past)], [back_button(context)])

    def _add_daily(self, body: Column) -> None:
        context, game, today = self.context, self.game, date.today()
        slot, history = context.session.save_slot(game.id), context.session.histories[game.id]
        seed, setup = daily_run(today)
        start = partial(ask_to_start, context, game, seed, setup)
        if game.mode != CLASSIC:  # its start screen also chooses the day's machine
            start = partial(context.open_lobby, game.id)
        if slot.can_continue and slot.machine and slot.machine.state.seed == seed:
            button = Button("daily", tr("Go on with the daily"), partial(context.enter, game.id))
            note = tr("Today's run is in play.")
        elif slot.would_be_practice(seed, setup):
            button = Button("daily", tr("Practise the daily"), start, tip=render(DAILY_PRACTICE))
            go = counted_go(history, today)
            note = tr("Today you scored {score:money}.", score=go.score if go else 0)
        else:
            button = Button("daily", tr("Daily run"), start, primary=True)
            note = tr("One seed for everyone today. Your first go counts.")
        body.buttons(button)
        if (days := streak(history, today)) > 1:
            note = tr_n(
                "{note} {count} day in a row.", "{note} {count} days in a row.", days, note=note
            )
        body.paragraph(note, theme.SMALL, Align.CENTRE)

    def _add_entry(self, body: Column, name: str, entry: Entry) -> None:
        canvas, row, run = body.canvas, body.take(_ROW, 2), entry.run
        canvas.plaque(row, theme.CARD)
        y, style = row.centre[1], theme.NAME.tinted(GOLD if entry.place == 1 else IVORY)
        canvas.text(row.x0 + 30, y, number_text(entry.place), style.tinted(SAGE), Align.RIGHT)
        canvas.text(row.x0 + 46, y, entry.initials, style)
        day = run.ended[:10]
        when = tr("{day} · daily", day=day) if run.seed.startswith(DAILY_SEED) else day
        canvas.text(row.x0 + 110, y, when, theme.SMALL, width=row.width - 220)
        canvas.text(row.x1 - 12, y, money_text(run.score), style, Align.RIGHT)
        details = partial(self.context.open, RunScreen(self.context, self.game, run))
        body.add(Control(f"{name}_{entry.place}", row, canvas, details))


def _draw_par(body: Column, par: Par) -> None:
    row, style = body.take(_PAR_ROW, 2), theme.SMALL.tinted(MINT)
    y = row.centre[1]
    name = body.canvas.text(row.x0 + 46, y, tr("Par: {bot}", bot=par.bot), style)
    score = body.canvas.text(row.x1 - 12, y, money_text(par.score), style, Align.RIGHT)
    line = Rect(row.x0 + 56 + name.width, y, row.x1 - 22 - score.width, y + 1)
    body.canvas.fill(line, faded(MINT, 0.35))
