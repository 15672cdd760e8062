"""Records, lifetime statistics and the latest runs."""

from cloverpit.core.catalogue import Entry
from cloverpit.core.money import money_text
from cloverpit.graphics.palette import IVORY
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.storage.history import RunSummary
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.host import Host, Screen
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import GAP, Button, Column

_RUNS_LISTED = 20
_OUTCOMES = {
    "won": "Won",
    "cashed_out": "Cashed out",
    "game_over": "Game over",
    "abandoned": "Abandoned",
}


class RecordsScreen(Screen):
    name = "records"

    def __init__(self, host: Host, game: Entry) -> None:
        super().__init__(host)
        self._game = game

    def build(self, page: Page) -> None:
        session = self.host.session.seat(self._game.id)
        records, totals = session.records, session.statistics
        sheet = Sheet(page, "Records", 640)
        body = sheet.body
        row = body.take(84, GAP)
        bests = zip(("Best score", "Most rounds", "Best spin"), records, strict=True)
        for index, (name, value) in enumerate(bests):
            card = row._replace(
                x0=row.x0 + index * row.width / 3, x1=row.x0 + (index + 1) * row.width / 3
            )
            body.canvas.plaque(card.grown(-3), theme.CARD)
            x, y = card.centre
            style = theme.FIGURE._replace(size=36)
            body.canvas.text(x, y - 10, money_text(value), style, Align.CENTRE, card.width - 24)
            body.canvas.text(x, y + 23, name.upper(), theme.CAPTION, Align.CENTRE)

        body.heading("Lifetime")
        names = (
            "Runs",
            "Spins",
            "Rounds cleared",
            "Jackpots",
            "Cash outs",
            "Items bought",
            "Won",
            "Spent",
        )
        facts, half = list(zip(names, totals, strict=True)), (body.width - 4 * GAP) / 2
        for left, part in ((body.left, facts[:4]), (body.right - half, facts[4:])):
            column = Column(page, body.canvas, left, half)
            column.y = body.y
            for name, value in part:
                column.fact(name, money_text(value))
        body.y = column.y + GAP

        body.heading("Latest runs", (0.66, "ending"), (0.82, "rounds"), (1, "score"))
        runs = session.history(_RUNS_LISTED)
        for run in runs:
            _draw_run(body, run)
        if not runs:
            body.paragraph("Finished runs will be listed here.", theme.SMALL)
        if any(not run.sets_records for run in runs):
            body.paragraph("* Modded, or used a developer command: sets no record.", theme.SMALL)
        sheet.finish([Button("back", "Back", self.host.close, key=self.host.prompt(Intent.BACK))])


def _draw_run(body: Column, run: RunSummary) -> None:
    y, style = body.take(22).centre[1], theme.SMALL.tinted(IVORY)
    seed = shortened(run.seed, 14)
    when = f"{run.ended[:10]} {run.ended[11:16]}   {seed}{'' if run.sets_records else ' *'}"
    body.canvas.text(body.left, y, when, theme.SMALL, width=body.width * 0.45)
    cells = (_OUTCOMES[run.outcome], money_text(run.rounds_cleared), money_text(run.score))
    for share, text in zip((0.66, 0.82, 1), cells, strict=True):
        body.canvas.text(body.left + share * body.width, y, text, style, Align.RIGHT)
