"""The list of a cabinet's stages, with the stars of each and the goals of the one in focus."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from cloverpit.core.catalogue import GAMES
from cloverpit.core.stages.hooks import StageHooks
from cloverpit.core.stages.order import open_stages
from cloverpit.core.stages.rules import Stage
from cloverpit.core.stages.wording import goal_text, limit_text, stage_text, stage_title
from cloverpit.graphics.palette import BRASS, GOLD, IVORY, MINT, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import NARROWEST, Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import number_text
from cloverpit.ui import theme
from cloverpit.ui.charts import draw_gauge
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import Screen, ScreenContext, View
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.stars import draw_star, draw_stars
from cloverpit.ui.widgets import GAP, Button, Column

_COLUMNS, _PER_PAGE = 5, 20
_WIDTH, _WIDTH_SIDE_BY_SIDE = 480, 760
_TILE_HEIGHT, _DETAILS_HEIGHT, _GOAL_HEIGHT = 56, 220, 33
_TWO_LINES = theme.BODY._replace(size=13)
_PERFECT = theme.BUTTON._replace(lines=((0, 2, GOLD),))


class StagesScreen(Screen):
    name = "stages"
    view = View.REELS
    guard_seconds = 0.35  # a double click on the way in chooses nothing

    def __init__(self, context: ScreenContext, game: str) -> None:
        super().__init__(context)
        slot = context.session.stage_slot(game)
        self._game = GAMES[game]
        self._stages: dict[str, Stage[Any]] = slot.config.rules.stages
        self._stars = context.session.stars.by_stage(game)
        self._in_play = slot.unfinished() and slot.setup.get("stage")
        self._open = open_stages(self._stages, self._stars)
        self._open += [stage for stage in self._stages if stage == self._in_play]
        uncleared = (stage for stage in self._open if stage not in self._stars)
        likeliest = (self._in_play, *uncleared, slot.setup.get("stage"), *self._open)
        self._chosen = next((str(stage) for stage in likeliest if stage in self._open), "")
        self._page = list(self._stages).index(self._chosen) // _PER_PAGE if self._chosen else 0
        self.focus = f"stage_{self._chosen}"

    def contents(self) -> Hashable:
        return self._page

    def take_intent(self, intent: Intent) -> bool:
        if intent in (Intent.BACK, Intent.PAUSE):
            self.context.show_menu()
        return intent in (Intent.BACK, Intent.PAUSE)

    def build(self, page: Page) -> None:
        context, side_by_side = self.context, page.kit.short and not page.kit.portrait
        title = tr("{game} stages", game=self._game.name)
        sheet = Sheet(page, title, _WIDTH_SIDE_BY_SIDE if side_by_side else _WIDTH, 1, tall=True)
        body = sheet.body
        self._draw_total(body)
        self._add_pages(body)
        ids = list(self._stages)[self._page * _PER_PAGE :][:_PER_PAGE]
        grid = body.take(-(-len(ids) // _COLUMNS) * (_TILE_HEIGHT + GAP))
        if side_by_side:
            grid = grid._replace(x1=grid.x0 + 0.52 * grid.width)
            details = Rect(grid.x1 + GAP, grid.y0, body.right, grid.y0 + _DETAILS_HEIGHT + 30)
            body.y = max(body.y, details.y1)
        else:
            details = body.take(_DETAILS_HEIGHT, 2)
        width = (grid.width + GAP) / _COLUMNS - GAP
        for index, stage_id in enumerate(ids):
            row, column = divmod(index, _COLUMNS)
            x, y = grid.x0 + column * (width + GAP), grid.y0 + row * (_TILE_HEIGHT + GAP)
            self._add_tile(body, Rect.sized(x, y, width, _TILE_HEIGHT), stage_id)
        self._add_details(page, body, details)
        endless = Button("endless", tr("Endless game"), partial(context.enter, self._game.id))
        hall = Button("menu", tr("Hall"), context.show_menu, key=context.prompt(Intent.BACK))
        sheet.finish([endless, hall])

    def _draw_total(self, body: Column) -> None:
        stars, row = self.context.session.stars, body.take(26, GAP)
        earned, most, y = stars.at(self._game.id), stars.most_at(self._game.id), row.centre[1]
        draw_star(body.canvas, row.x0 + 12, y, 26)
        count = tr("{reached:money} / {need:money}", reached=earned, need=most)
        text = body.canvas.text(row.x0 + 32, y, count, theme.NAME)
        bar = Rect(row.x0 + text.width + 44, y - 4, row.x1, y + 4)
        draw_gauge(body.canvas, bar, min(1.0, earned / max(1, most)), GOLD)

    def _add_pages(self, body: Column) -> None:
        count = len(self._stages)
        if count > _PER_PAGE:
            spans = [
                tr("{first:d} to {last:d}", first=at + 1, last=min(count, at + _PER_PAGE))
                for at in range(0, count, _PER_PAGE)
            ]
            body.choice("page", tr("Stages"), spans, self._page, self._turn_to)
            body.take(GAP)

    def _turn_to(self, page: int) -> None:
        self._page = page

    def _add_tile(self, body: Column, rect: Rect, stage_id: str) -> None:
        canvas, (x, y), is_open = body.canvas, rect.centre, stage_id in self._open
        earned, most = self._stars.get(stage_id, 0), len(self._stages[stage_id].goals)
        canvas.plaque(rect, _PERFECT if earned >= most else theme.BUTTON if is_open else theme.CARD)
        number = number_text(list(self._stages).index(stage_id) + 1, "d")
        colour = MINT if stage_id == self._in_play else IVORY if is_open else faded(SAGE, 0.5)
        canvas.text(x, y - 10 * is_open, number, theme.AMOUNT.tinted(colour), Align.CENTRE)
        if is_open:
            draw_stars(canvas, x, y + 15, min(19, rect.width / 3.5), earned, most)
        body.add(Control(f"stage_{stage_id}", rect, canvas, partial(self._choose, stage_id)))

    def _choose(self, stage_id: str) -> None:
        if stage_id in self._open:
            self.context.play_stage(stage_id)
        else:
            self.context.refuse(tr("Clear an earlier stage to open this one."))

    def _add_details(self, page: Page, body: Column, card: Rect) -> None:
        """They follow the focus on a layer of their own, so the tiles are drawn only once."""
        body.canvas.plaque(card, theme.CARD)
        layer, drawn = body.canvas.layer(), ""

        def refresh() -> None:
            nonlocal drawn
            if (pointed_at := (self.focus or "").removeprefix("stage_")) != self.focus:
                self._chosen = pointed_at if pointed_at in self._stages else self._chosen
            if drawn != self._chosen:
                drawn = self._chosen
                layer.clear()
                column = Column(page, layer, card.x0 + 14, card.width - 28)
                self._draw_details(column, card)

        refresh()
        page.live.append(refresh)

    def _draw_details(self, column: Column, card: Rect) -> None:
        stage_id, hooks = self._chosen, self._game.ruleset.stages
        stage, canvas = self._stages[stage_id], column.canvas
        title = render(stage_title(self._stages, stage_id), "upper")
        canvas.text(column.left, card.y0 + 21, title, theme.NAME.tinted(GOLD), width=column.width)
        column.y = card.y0 + 37
        column.paragraph(render(stage_text(self._stages, stage_id)), theme.SMALL.tinted(IVORY))
        if hooks is None:
            return
        column.y = card.y1 - 32 - 3 * _GOAL_HEIGHT
        canvas.fill(Rect(column.left, column.y - 5, column.right, column.y - 4), faded(BRASS, 0.35))
        _list_goals(column, hooks, stage, self._stars.get(stage_id, 0))
        if stage_id == self._in_play:
            note, colour = tr("Your try goes on from where you left it."), MINT
        elif stage_id in self._open:
            note, colour = render(limit_text(hooks, stage)), SAGE
        else:
            note, colour = tr("Clear an earlier stage to open this one."), SAGE
        canvas.text(column.left, card.y1 - 17, note, theme.SMALL.tinted(colour), width=column.width)


def _list_goals(column: Column, hooks: StageHooks, stage: Stage[Any], earned: int) -> None:
    for star, goal in enumerate(stage.goals):
        y = column.take(_GOAL_HEIGHT).centre[1]
        draw_star(column.canvas, column.left + 10, y, 21, star < earned)
        text, x, width = render(goal_text(hooks, goal)), column.left + 28, column.width - 28
        if column.canvas.kit.measure(text, theme.BODY) * NARROWEST <= width:
            column.canvas.text(x, y, text, theme.BODY, width=width)
        else:
            column.canvas.text(x, y - 8, text, _TWO_LINES, width=width, wrap=True)
