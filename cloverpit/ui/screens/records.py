"""The statistics board: the whole arcade, then each game's records, chart and latest runs."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import takewhile

from cloverpit.core.catalogue import GAMES, GameInfo, StageLabels
from cloverpit.core.messages import named
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import day_text, money_text
from cloverpit.ui import theme
from cloverpit.ui.charts import Bar, draw_columns, draw_rows
from cloverpit.ui.page import Page
from cloverpit.ui.screens.past_runs import COLUMNS, draw_row, list_runs
from cloverpit.ui.screens.settings import ADAPTATION_NAMES
from cloverpit.ui.screens.tabbed import TabbedScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP, Column

_RUNS_LISTED, _RUNS_CHARTED, _DAYS_CHARTED = 12, 30, 21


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
        self._draw_hall(body)
        body.heading(tr("Spins at each game"))
        draw_rows(body, [Bar(render(GAMES[game].name), totals[game].spins) for game in GAMES])
        body.heading(tr("Runs finished each day"))
        days = [date.today() - timedelta(ago) for ago in reversed(range(_DAYS_CHARTED))]
        ended = Counter(
            run.ended[:10]
            for history in session.histories.values()
            for run in takewhile(lambda run: run.ended >= days[0].isoformat(), history)
        )
        bars = [Bar(day_text(day), ended[day.isoformat()]) for day in days]
        draw_columns(body, bars, _DAYS_CHARTED)

    def _draw_hall(self, body: Column) -> None:
        rewards, stars = self.context.session.rewards, self.context.session.stars.total
        secrets = len(rewards.rules.secrets)
        body.heading(tr("The hall"))
        body.fact(tr("Stars from stages"), money_text(stars))
        coming = [(it.stars, name) for name, it in rewards.rules.attractions.items()]
        if due := min((pair for pair in coming if pair[0] > stars), default=None):
            name = named("attractions", due[1], rewards.rules.attractions[due[1]].name)
            text = tr_n("{name}, at {count} star", "{name}, at {count} stars", due[0], name=name)
            body.fact(tr("Next to arrive"), text)
        found = secrets - len(rewards.unfound_secrets())
        body.fact(tr("Secrets found on foot"), f"{found} / {secrets}")

    def _draw_game(self, body: Column, game: GameInfo) -> None:
        session, stages = self.context.session, game.stage_labels
        history = session.histories[game.id]
        records, totals = session.records(game.id), session.standing(game.id).statistics
        cards = [
            (tr("Best score"), records.best_score),
            (tr("Best win"), records.best_pay),
            (render(stages.most), records.most_rounds) if stages else (tr("Runs"), totals.runs),
        ]
        _draw_cards(body, [(name, money_text(value)) for name, value in cards])

        captions = (tr("best score"), render(stages.column) if stages else "", tr("best win"))
        former = session.records(game.id, former_rules=True)
        for title, overall, bests in (
            (tr("By adaptation"), None, history.totals.bests),
            (tr("Under the rules of 1.0.0"), any(former) and former, history.totals.former_bests),
        ):
            rows = [(tr("All runs"), overall)] if overall else []
            rows += [
                (render(ADAPTATION_NAMES.get(setting, setting)), its_records)
                for setting, its_records in sorted(bests.by_setting.items())
            ]
            if rows:
                body.heading(title, *zip(COLUMNS, captions, strict=True))
            for name, (score, rounds, pay) in rows:
                cells = money_text(score), money_text(rounds) if stages else "", money_text(pay)
                draw_row(body, name, cells)

        runs = history.newest(_RUNS_CHARTED)
        if runs:
            body.heading(render(stages.each_run) if stages else tr("Score in each run"))
            bars = [
                Bar(run.ended[:10], run.rounds_cleared if stages else run.score)
                for run in reversed(runs)
            ]
            draw_columns(body, bars, _RUNS_CHARTED)
        _draw_lifetime(body, totals, stages)
        list_runs(self.context, body, tr("Latest runs"), game, runs[:_RUNS_LISTED])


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


def _draw_cards(body: Column, cards: Sequence[tuple[str, str]]) -> None:
    row = body.take(84, GAP)
    width = row.width / len(cards)
    for index, (name, value) in enumerate(cards):
        card = row._replace(x0=row.x0 + index * width, x1=row.x0 + (index + 1) * width)
        body.canvas.plaque(card.grown(-3), theme.CARD)
        x, y = card.centre
        body.canvas.text(x, y - 10, value, theme.FIGURE._replace(size=36), Align.CENTRE, width - 24)
        body.canvas.text(x, y + 23, name.upper(), theme.CAPTION, Align.CENTRE)
