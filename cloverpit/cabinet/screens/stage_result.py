"""The end of a try at a stage: its stars, what they paid, and the way on."""

from functools import partial
from typing import Any

from cloverpit.cabinet.controller import CabinetController
from cloverpit.cabinet.screens.results import ResultScreen
from cloverpit.core.stages.machine import StageMachine
from cloverpit.core.stages.order import next_stage
from cloverpit.core.stages.rules import is_lost
from cloverpit.core.stages.ruleset import best_stars
from cloverpit.core.stages.wording import label, progress_text, stage_title
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import add_light, sprite
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, faded
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.stars import draw_star
from cloverpit.ui.widgets import GAP, Button, Column

_WIDTH = 400
_STAR = 74


class StageResultScreen(ResultScreen[CabinetController[Any, Any]]):
    name = "stage_over"

    def __init__(
        self, context: ScreenContext, controller: CabinetController[Any, Any], run: StageMachine
    ) -> None:
        super().__init__(context, controller)
        self._run = run

    def leave(self) -> None:
        self.context.show_stages(self.controller.save_slot.game.id)

    def build(self, page: Page) -> None:
        run, stars = self._run, len(self._run.state.stars)
        sheet = Sheet(page, tr("Stage cleared") if stars else tr("Not this time"), _WIDTH, side=1)
        body = sheet.body
        title = render(stage_title(run.rules.stages, run.state.stage), "upper")
        body.paragraph(title, theme.NAME, Align.CENTRE)
        self._draw_stars(body, _STAR * (0.6 if page.kit.short else 1))
        self._list_goals(body)
        if verdict := self._verdict():
            body.paragraph(verdict, theme.BODY.tinted(MINT if stars else CORAL), Align.CENTRE)
        self.note_practice(body)
        sheet.finish(*self._buttons())

    def _draw_stars(self, body: Column, size: float) -> None:
        (x, y), most = body.take(size * 1.2, GAP).centre, len(self._run.stage.goals)
        for index in range(most):
            step, earned = index - (most - 1) / 2, index < len(self._run.state.stars)
            at_x, at_y = x + step * size * 1.2, y + (abs(step) - 0.5) * size * 0.16
            if earned:
                at = (at_x, 0, -at_y)
                add_light(sprite(body.canvas.node, textures.glow(), at, size * 2, faded(GOLD, 0.7)))
            draw_star(body.canvas, at_x, at_y, size * (1.12 - 0.16 * abs(step)), earned).set_r(
                12 * step
            )

    def _list_goals(self, body: Column) -> None:
        """An earned star shows its goal as met, as its figures may have moved on since."""
        run, figures = self._run, self._run.figures
        for star, goal in enumerate(run.stage.goals):
            earned = star in run.state.stars
            draw_star(body.canvas, body.left + 10, body.y + 11, 21, earned)
            for figure, need in goal.items():
                y = body.take(23).centre[1]
                text = render(progress_text(need, figures[figure], met=earned))
                style = theme.BODY.tinted(MINT if earned else IVORY)
                value = body.canvas.text(body.right, y, text, style, Align.RIGHT, body.width / 2)
                name, room = render(label(run.hooks, figure)), body.width - value.width - 36
                body.canvas.text(body.left + 28, y, name, theme.BODY.tinted(SAGE), width=room)
            body.take(4)
        body.take(GAP)

    def _verdict(self) -> str:
        run, slot = self._run, self.controller.save_slot
        if not run.state.stars:
            if is_lost(run.stage.goal, run.figures):
                return tr("The goal can no longer be met.")
            if run.state.cabinet.is_over:
                return tr("The game ended before the goal was met.")
            return tr("The limit came before the goal.")
        before = best_stars(slot.lifetime_before.bests).get(run.state.stage, 0)
        new = len(run.state.stars) - before
        if slot.is_practice or new == 0:
            return ""
        if new < 0:
            return tr_n("Your best is {count} star.", "Your best is {count} stars.", before)
        return tr_n("{count} new star!", "{count} new stars!", new)

    def _buttons(self) -> list[list[Button]]:
        """The first has the focus: the next stage after a clear, and otherwise another try."""
        context, slot, state = self.context, self.controller.save_slot, self._run.state
        stages, stars = slot.config.rules.stages, context.session.stars.by_stage(slot.game.id)
        ways = []
        if state.stars and (later := next_stage(stages, stars, state.stage)):
            ways.append(Button("next", tr("Next stage"), partial(context.play_stage, later)))
        if state.stage in stages:  # a saved try may be of a stage that a mod has since dropped
            ways.append(Button("restart", tr("Try again"), context.start_run))
        ways.append(Button("stages", tr("Stages"), self.leave, key=context.prompt(Intent.BACK)))
        first, *others = ways
        first = first._replace(primary=True, key=context.prompt(Intent.CONFIRM))
        return [[first], others] if len(others) > 1 else [[first, *others]]
