"""During a stage: its three goals, how far each has come, and what is left of its limit."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cloverpit.cabinet.controller import CabinetController
from cloverpit.core.messages import Message, joined, msg
from cloverpit.core.stages.machine import StageMachine
from cloverpit.core.stages.rules import AtMost, is_lost
from cloverpit.core.stages.wording import label, progress_text, stage_text, stage_title
from cloverpit.graphics.mesh import Node, brighten
from cloverpit.graphics.palette import BRASS, CORAL, GOLD, IVORY, MINT, SAGE, WHITE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.ledger import WIDTH
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.stars import draw_star, light_star
from cloverpit.ui.theme import MARGIN
from cloverpit.ui.widgets import GAP, Button, draw_button, share_out

_LINE, _BAR, _STAR = 19, 4, 22
_HEAD, _PADDING = 48, 13
_BUTTON_HEIGHT, _STRIP_HEIGHT, _SMALL_STAR = 36, 49, 17
_TITLE = theme.NAME.tinted(GOLD)._replace(size=17)
_TEXT = theme.SMALL._replace(size=14)


def add_stages_button(page: Page, context: ScreenContext, game: str) -> None:
    """In the endless game, where there is room. Keys and pads find it in the pause menu."""
    if rect := _over_ledger(page, _BUTTON_HEIGHT):
        page.section("stages", (game, rect), partial(_draw_stages_button, context, game, rect))


def _draw_stages_button(context: ScreenContext, game: str, rect: Rect, page: Page) -> None:
    button = Button("stages", tr("Stages"), partial(context.show_stages, game))
    control, _ = draw_button(page.canvas, rect, button, _TITLE, padding=_BUTTON_HEIGHT)
    draw_star(page.canvas, rect.x0 + 22, rect.centre[1], _STAR)
    control.pointer_only = True
    page.controls.append(control)


def _over_ledger(page: Page, height: float) -> Rect | None:
    beneath = [panel.y0 for panel in page.panels if panel.x0 < MARGIN + WIDTH]
    top = min(beneath, default=0) - GAP - height
    return Rect.sized(MARGIN, top, WIDTH, height) if top >= GAP / 2 else None


class StageGoals:
    """Over the ledger where there is room, or else across the top of the free area."""

    def __init__(
        self, controller: CabinetController[Any, Any], run: StageMachine, ring: Callable[[], object]
    ) -> None:
        self._controller, self._run, self._ring = controller, run, ring
        self._figures = run.figures_of(controller.shown)
        self._stars = [*run.state.stars]
        self._painted: object = None
        self._painters: list[Callable[[], None]] = []

    def add_to(self, page: Page) -> None:
        heights = [len(goal) * _LINE + _BAR + GAP + 2 for goal in self._run.stage.goals]
        if card := _over_ledger(page, _HEAD + sum(heights) + 2 * _PADDING):
            page.section("goals", (self, card), partial(self._draw_card, card, heights))
        else:
            page.section("goals", self, self._draw_strip)
        page.live.append(self._refresh)

    def _draw_card(self, card: Rect, heights: list[int], page: Page) -> None:
        page.canvas.plaque(card, theme.PANEL)
        inner = card.grown(-_PADDING - 4)
        self._begin(page, card)
        self._draw_title(page.canvas, inner.x0, inner.y0 + 6, inner.width)
        self._draw_limit(page.canvas, inner.x0, inner.y0 + 28, inner.width, Align.LEFT)
        y = inner.y0 + _HEAD - 6
        page.canvas.fill(Rect(inner.x0, y, inner.x1, y + 1), faded(BRASS, 0.5))
        for star, height in enumerate(heights):
            self._draw_goal(page.canvas, Rect(inner.x0, y + 7, inner.x1, y + height), star)
            y += height

    def _draw_strip(self, page: Page) -> None:
        """It has room for one goal: that of the next star."""
        free, canvas, goals = page.free, page.canvas, self._run.stage.goals
        width = min(680, free.width - 2 * GAP)
        strip = Rect.sized(free.centre[0] - width / 2, free.y0 + 4, width, _STRIP_HEIGHT)
        canvas.plaque(strip, theme.CARD)
        left, top, right, foot = strip.grown(-GAP)
        self._begin(page, strip)
        stars_width = len(goals) * _SMALL_STAR + 4
        self._draw_title(canvas, left + stars_width, top + 6, 0.53 * width - stars_width)
        self._draw_limit(canvas, right, top + 6, 0.42 * width, Align.RIGHT)
        row = Rect(left, top + 15, right, foot + 6)
        icons, layers = [], []
        for star, goal in enumerate(goals):
            x = left + (star + 0.5) * _SMALL_STAR
            icons.append(draw_star(canvas, x, top + 5, _SMALL_STAR))
            cells = share_out(row, [self._measure(canvas, *need) for need in goal.items()], GAP)
            layers.append(self._draw_needs(canvas, star, cells, row))

        def paint() -> None:
            left_to_earn = [star for star in range(len(goals)) if star not in self._stars]
            possible = [star for star in left_to_earn if not is_lost(goals[star], self._figures)]
            shown = (*possible, *left_to_earn, len(goals) - 1)[0]
            for star, (icon, layer) in enumerate(zip(icons, layers, strict=True)):
                light_star(icon, star in self._stars)
                layer.detach_node()
            layers[shown].reparent_to(canvas.node)

        self._painters.append(paint)
        page.free = free._replace(y0=strip.y1)

    def _begin(self, page: Page, rect: Rect) -> None:
        self._painters, self._painted = [], None
        page.panels.append(rect)
        text = render(stage_text(self._run.rules.stages, self._run.state.stage))
        page.controls.append(Control("goals", rect, page.canvas, tip=text, pointer_only=True))

    def _draw_title(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        title = render(stage_title(self._run.rules.stages, self._run.state.stage), "upper")
        canvas.text(x, y, title, _TITLE, width=width)

    def _draw_limit(self, canvas: Canvas, x: float, y: float, width: float, align: Align) -> None:
        text = canvas.text(x, y, "", theme.SMALL.tinted(WHITE), align, width)

        def paint() -> None:
            limit, hooks = self._run.stage.limit, self._run.hooks
            left = {figure: max(0, most - self._figures[figure]) for figure, most in limit.items()}
            parts: list[Message] = [
                msg("{figure}: {left:money} left", figure=label(hooks, figure), left=count)
                for figure, count in left.items()
            ]
            text.write(render(joined(parts, " · ")))
            text.node.set_color_scale(CORAL if min(left.values()) <= 1 else IVORY)

        self._painters.append(paint)

    def _draw_goal(self, canvas: Canvas, rect: Rect, star: int) -> None:
        icon = draw_star(canvas, rect.x0 + _STAR / 2, rect.centre[1] - 1, _STAR)
        self._painters.append(lambda: light_star(icon, star in self._stars))
        rect = rect._replace(x0=rect.x0 + _STAR + 5)
        lines = [rect.moved(0, line * _LINE) for line in range(len(self._run.stage.goals[star]))]
        self._draw_needs(canvas, star, lines, rect)

    def _measure(self, canvas: Canvas, figure: str, need: int | AtMost) -> float:
        name = render(label(self._run.hooks, figure))
        return canvas.kit.measure(name, _TEXT) + _widest_progress(canvas, need)

    def _draw_needs(self, canvas: Canvas, star: int, cells: list[Rect], whole: Rect) -> Node:
        """One figure in each cell, and a bar along the foot of the `whole`."""
        canvas, values = canvas.layer(), {}
        for cell, (figure, need) in zip(cells, self._run.stage.goals[star].items(), strict=True):
            y, squeeze = cell.y0 + 0.45 * _LINE, cell.width / self._measure(canvas, figure, need)
            width = min(1.0, squeeze) * _widest_progress(canvas, need)
            name = render(label(self._run.hooks, figure))
            canvas.text(cell.x0, y, name, _TEXT, width=cell.width - width)
            style = _TEXT.tinted(IVORY)
            values[figure] = canvas.text(cell.x1, y, "", style, Align.RIGHT, width - 3)
        track = whole._replace(y0=whole.y1 - _BAR - 2, y1=whole.y1 - 2)
        canvas.fill(track, faded(SAGE, 0.18))
        bar = canvas.layer()
        bar.fill(Rect(0, 0, track.width, track.height), MINT)
        bar.move(track.x0, track.y0)
        self._painters.append(partial(self._paint_needs, star, canvas.node, values, bar.node))
        return canvas.node

    def _paint_needs(self, star: int, whole: Node, values: dict[str, Label], bar: Node) -> None:
        goal, figures, earned = self._run.stage.goals[star], self._figures, star in self._stars
        for figure, need in goal.items():
            values[figure].write(render(progress_text(need, figures[figure], met=earned)))
        shares = [figures[name] / need for name, need in goal.items() if isinstance(need, int)]
        bar.set_sx(1 if earned else min(1.0, max(0.001, min(shares, default=0))))
        brighten(whole, 0.45 if is_lost(goal, figures) and not earned else 1)

    def _refresh(self) -> None:
        """The rules are ahead of an animation, so a star waits until that has shown it."""
        self._figures = self._run.figures_of(self._controller.shown)
        if not self._controller.busy and self._stars != self._run.state.stars:
            self._stars = [*self._run.state.stars]
            self._ring()
        if (self._figures, self._stars) != self._painted:
            self._painted = self._figures, self._stars
            for paint in self._painters:
                paint()


def _widest_progress(canvas: Canvas, need: int | AtMost) -> float:
    reached = need.at_most if isinstance(need, AtMost) else need
    return canvas.kit.measure(render(progress_text(need, reached, met=True)), _TEXT) + 4
