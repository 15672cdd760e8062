"""The statistics board: the whole arcade, then each game's records, chart and latest runs."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import takewhile

from cloverpit.core.catalogue import GAMES, GameInfo, StageLabels
from cloverpit.core.messages import msg, msg_in
from cloverpit.graphics.palette import IVORY
from cloverpit.graphics.text import Align
from cloverpit.storage.summary import RunSummary
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import date_text, money_text
from cloverpit.ui import theme
from cloverpit.ui.charts import Bar, draw_columns, draw_rows
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Page
from cloverpit.ui.screens.settings import ADAPTATION_NAMES
from cloverpit.ui.screens.tabbed import TabbedScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP, Column

_RUNS_LISTED, _RUNS_CHARTED, _DAYS_CHARTED = 12, 30, 21
_COLUMNS = (0.66, 0.82, 1)  # where each ends, as a share of the width
_OUTCOMES = {
    "won": msg_in("run's ending", "Won"),
    "cashed_out": msg("Cashed out"),
    "game_over": msg("Game over"),
    "abandoned": msg("Abandoned"),
}


class RecordsScreen(TabbedScreen):
    name = "records"

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Records"), 700, fills=True)
        if game := self.add_game_tabs(sheet.body):
            self._draw_game(sheet.body, game)
        else:
            self._draw_arcade(sheet.body)
        sheet.finish([back_button(self.context)])

    def _draw_arcade(self, body: Column) -> None:
        session = self.context.session
        totals = {game: session.standing(game).statistics for game in GAMES}
        profile = session.rewards.profile
        earned = len(profile.earned.keys() & session.rewards.rules.achievements.keys())
        _draw_cards(
            body,
            [
                (tr("Runs"), money_text(sum(total.runs for total in totals.values()))),
                (tr("Tickets won"), money_text(profile.tickets_won)),
                (tr("Achievements"), f"{earned} / {len(session.rewards.rules.achievements)}"),
            ],
        )
        body.heading(tr("Spins at each game"))
        draw_rows(body, [Bar(render(GAMES[game].name), totals[game].spins) for game in GAMES])
        body.heading(tr("Runs finished each day"))
        days = [date.today() - timedelta(ago) for ago in reversed(range(_DAYS_CHARTED))]
        ended = Counter(
            run.ended[:10]
            for history in session.histories.values()
            for run in takewhile(lambda run: run.ended >= days[0].isoformat(), history)
        )
        bars = [Bar(date_text(day, "d MMM"), ended[day.isoformat()]) for day in days]
        draw_columns(body, bars, _DAYS_CHARTED)

    def _draw_game(self, body: Column, game: GameInfo) -> None:
        session, stages = self.context.session, game.stage_labels
        standing, history = session.standing(game.id), session.histories[game.id]
        records, totals = standing.records, standing.statistics
        cards = [
            (tr("Best score"), records.best_score),
            (tr("Best win"), records.best_pay),
            (render(stages.most), records.most_rounds) if stages else (tr("Runs"), totals.runs),
        ]
        _draw_cards(body, [(name, money_text(value)) for name, value in cards])

        if by_setting := history.totals.records_by_setting:
            captions = (tr("best score"), render(stages.column) if stages else "", tr("best win"))
            body.heading(tr("By adaptation"), *zip(_COLUMNS, captions, strict=True))
            for setting, bests in sorted(by_setting.items()):
                name = render(ADAPTATION_NAMES.get(setting, setting))
                _draw_row(body, name, list(map(money_text, bests)))

        runs = history.newest(_RUNS_CHARTED)
        if runs:
            body.heading(render(stages.each_run) if stages else tr("Score in each run"))
            bars = [
                Bar(run.ended[:10], run.rounds_cleared if stages else run.score)
                for run in reversed(runs)
            ]
            draw_columns(body, bars, _RUNS_CHARTED)
        _draw_lifetime(body, totals, stages)
        _draw_latest(body, runs[:_RUNS_LISTED], stages)


def _draw_lifetime(body: Column, totals: Sequence[int], stages: StageLabels | None) -> None:
    """Runs and spins are always listed, and the other totals once they are above 0."""
    names = [
        tr("Runs"),
        tr("Spins"),
        render(stages.cleared) if stages else tr("Stages cleared"),
        tr("Jackpots"),
        tr("Cash outs"),
        tr("Items bought"),
        tr_in("money", "Won"),
        tr_in("money", "Spent"),
    ]
    facts = zip(names, totals, strict=True)
    body.heading(tr("Lifetime"))
    body.facts_side_by_side(
        [(name, money_text(value)) for at, (name, value) in enumerate(facts) if value or at < 2]
    )


def _draw_latest(body: Column, runs: Sequence[RunSummary], stages: StageLabels | None) -> None:
    captions = (tr("ending"), render(stages.column) if stages else tr("spins"), tr("score"))
    body.heading(tr("Latest runs"), *zip(_COLUMNS, captions, strict=True))
    for run in runs:
        _draw_run(body, run, run.rounds_cleared if stages else run.spins)
    if not runs:
        body.paragraph(tr("Finished runs will be listed here."), theme.SMALL)
    if any(not run.sets_records for run in runs):
        note = tr("* Practice, modded, or used a developer command: sets no record.")
        body.paragraph(note, theme.SMALL)


def _draw_cards(body: Column, cards: Sequence[tuple[str, str]]) -> None:
    row = body.take(84, GAP)
    width = row.width / len(cards)
    for index, (name, value) in enumerate(cards):
        card = row._replace(x0=row.x0 + index * width, x1=row.x0 + (index + 1) * width)
        body.canvas.plaque(card.grown(-3), theme.CARD)
        x, y = card.centre
        body.canvas.text(x, y - 10, value, theme.FIGURE._replace(size=36), Align.CENTRE, width - 24)
        body.canvas.text(x, y + 23, name.upper(), theme.CAPTION, Align.CENTRE)


def _draw_run(body: Column, run: RunSummary, length: int) -> None:
    seed = shortened(run.seed, 14)
    when = f"{run.ended[:10]} {run.ended[11:16]}   {seed}{'' if run.sets_records else ' *'}"
    _draw_row(
        body, when, (render(_OUTCOMES[run.outcome]), money_text(length), money_text(run.score))
    )


def _draw_row(body: Column, title: str, cells: Sequence[str]) -> None:
    y, style = body.take(22).centre[1], theme.SMALL.tinted(IVORY)
    body.canvas.text(body.left, y, title, theme.SMALL, width=body.width * 0.45)
    for share, text in zip(_COLUMNS, cells, strict=True):
        body.canvas.text(body.left + share * body.width, y, text, style, Align.RIGHT)
