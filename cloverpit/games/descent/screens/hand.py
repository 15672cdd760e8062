"""The way from any screen to the pocket, the strips and the workbench."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import PlayCharm, UseTool
from cloverpit.core.descent.odds import mean_pay
from cloverpit.core.descent.text import picture_of
from cloverpit.core.symbols import COLUMNS
from cloverpit.games.descent.draft import Use
from cloverpit.games.descent.screens.cards import ware_tip
from cloverpit.games.descent.screens.strip_chart import PADDING, StripChart, rows_for
from cloverpit.games.descent.screens.tool import ToolScreen
from cloverpit.games.descent.screens.window_picks import WindowPicksScreen
from cloverpit.games.descent.screens.workbench import WorkbenchScreen
from cloverpit.games.descent.strip_plan import plan_of
from cloverpit.graphics.palette import CORAL, GOLD
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.hints import mark_seen
from cloverpit.ui.kit import Kit
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool
from cloverpit.ui.widgets import GAP, Button, Column, draw_button

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_CELL, _BUTTON, _CHIP = 23, 30, 38
_ROOM_FOR_CHART = 1100  # in a narrower window, the trick keys need all of the width


class Hand:
    """A screen puts `contents()` in its own, calls `add_pocket`, and offers `tools()`."""

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        self._context = context
        self._controller = controller
        self._charted: object = None

    def contents(self) -> Hashable:
        state = self._controller.shown.state
        return tuple(state.pocket), max(map(len, state.strips or [()]))

    def tools(self) -> list[Tool]:
        """The toolbar's button for the workbench, unless the reels are loose."""
        if not self._controller.shown.state.strips:
            return []
        return [Tool("workbench", tr("Reels"), self.open_workbench, Intent.WORKBENCH)]

    def add_pocket(self, page: Page) -> None:
        run = self._controller.shown
        empty = tr("An empty pouch\nTools and timed items wait in your pocket until you use them.")
        for slot in range(len(run.state.pocket), run.pocket_size):
            page.add_room_control(f"pocket_{slot}", self._controller.spot, None, empty)
        for slot in range(len(run.state.pocket)):
            take, tip = partial(self.take, UseTool(slot)), partial(self._tip, UseTool(slot))
            control = page.add_room_control(f"pocket_{slot}", self._controller.spot, take, tip)
            control.pointer_only = False

    def draw_pocket(self, body: Column) -> None:
        """For a sheet that hides the pouches. An empty pocket takes no room."""
        run, canvas = self._controller.shown, body.canvas
        if not (held := len(run.state.pocket)):
            return
        row, style = body.take(_CHIP, GAP), theme.CAPTION.tinted(GOLD)
        heading = tr("Your pocket, {held} of {size}", held=held, size=run.pocket_size).upper()
        label = canvas.text(row.x0, row.centre[1], heading, style, width=row.width / 2)
        row = row._replace(x0=row.x0 + label.width + 2 * GAP)
        pitch = min(_CHIP + GAP, (row.width + GAP) / held)
        for slot, ware in enumerate(run.state.pocket):
            chip, use = Rect.sized(row.x0 + slot * pitch, row.y0, pitch - GAP, _CHIP), UseTool(slot)
            canvas.plaque(chip, theme.CARD if pocket.unavailable(run, use) else theme.BUTTON)
            canvas.picture(picture_of(run.rules, ware), *chip.centre, chip.width - 6)
            take, tip = partial(self.take, use), partial(self._tip, use)
            body.add(Control(f"use_tool_{slot}", chip, canvas, take, tip=tip))

    def has_chart(self, kit: Kit) -> bool:
        return bool(self._controller.shown.state.strips) and kit.width >= _ROOM_FOR_CHART

    def add_chart(self, page: Page) -> None:
        """Down the right of the free area, with a button for the workbench."""
        run, canvas, free = self._controller.shown, page.canvas, page.free.grown(-GAP)
        if not (self.has_chart(page.kit) and (plan := plan_of(run))):
            return
        rows, foot = rows_for(plan), _BUTTON + GAP + 2 * PADDING
        width = COLUMNS * _CELL + 2 * PADDING
        height = min(free.height - GAP, rows * _CELL + foot)
        panel = Rect.sized(free.x1 - width, free.y1 - GAP - height, width, height)
        canvas.plaque(panel, theme.PANEL)
        page.panels.append(panel)
        page.free = page.free._replace(x1=panel.x0)
        inner = panel.grown(-PADDING)
        faces = inner._replace(y1=inner.y1 - _BUTTON - GAP)
        tip = tr(
            "The five strips, with the window framed in gold. A nudge brings in the next face.\n"
            "Red is what the boss is aiming at. A grey reel is stuck."
        )
        page.controls.append(
            Control("strips", faces, canvas, self.open_workbench, tip=tip, pointer_only=True)
        )
        key = self._context.prompt(Intent.WORKBENCH)
        button = Button("workbench", tr("Reels"), self.open_workbench, key=key)
        rect, style = inner._replace(y0=inner.y1 - _BUTTON), theme.NAME._replace(size=15)
        page.controls.append(draw_button(canvas, rect, button, style)[0])
        self._charted = None
        page.live.append(partial(self._redraw, StripChart(canvas, run.rules, faces, rows)))

    def _redraw(self, chart: StripChart) -> None:
        run = self._controller.shown
        state = run.state
        key = state.strips, state.drums, state.phase, state.intent, state.hexes, state.house_rule
        if (work := self._controller.view.parts.bench.work) and work.plan:  # an edit is on show
            self._charted = None
            chart.show(work.plan, work.pointed)
        elif key != self._charted and (plan := plan_of(run)):
            self._charted = key
            chart.show(plan)

    def open_workbench(self, action: Use | None = None) -> None:
        context, controller = self._context, self._controller
        if controller.busy:
            controller.hurry()
        elif controller.shown.state.strips:
            mark_seen(context, "descent_strips")
            controller.estimates.of(controller.shown, mean_pay)  # ready by the time it is open
            context.open(WorkbenchScreen(context, controller, self.take, action))

    def take(self, action: Use) -> None:
        """A tool that needs no picks, or cannot be used now, shows its card first."""
        context, controller, run = self._context, self._controller, self._controller.shown
        if controller.busy:
            controller.hurry()
            return
        is_tool = isinstance(action, UseTool)
        mark_seen(context, "descent_pocket" if is_tool else "descent_playable")
        use = partial(controller.act, action)
        if pocket.unavailable(run, action) or not (picks := pocket.picks_of(run, action)):
            if is_tool:
                context.open(ToolScreen(context, controller, action.slot, use))
            else:
                use()
            return
        context.sound("descent/take_tool")
        if picks[0] == "cell":
            context.open(WindowPicksScreen(context, controller, action))
        else:
            self.open_workbench(action)

    def play_row(self, body: Column, slot: int) -> list[list[Button]]:
        """For a charm's card: a row with its Play button, or else the reason that it has none."""
        run, action = self._controller.shown, PlayCharm(slot)
        held = run.state.shelf[slot]
        if not (play := run.rules.charms[held.charm].play):
            return []
        if why_not := pocket.unavailable(run, action):
            body.paragraph(render(why_not), theme.SMALL.tinted(CORAL), Align.CENTRE)
            return []

        def close_and_play() -> None:
            self._context.close()
            self.take(action)

        text = tr_n("Play: {count} use left", "Play: {count} uses left", play.uses - held.uses)
        return [[Button("play", text, close_and_play, primary=True)]]

    def _tip(self, use: UseTool) -> str:
        run = self._controller.shown
        tip, why_not = ware_tip(run.rules, run.state.pocket[use.slot]), pocket.unavailable(run, use)
        return f"{tip}\n{render(why_not)}" if why_not else tip
