"""The opened cabinet: turning the reels to read them, and working on them with a tool."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import UseTool
from cloverpit.core.descent.odds import Mean, mean_pay
from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.text import picture_of
from cloverpit.core.messages import Message, msg
from cloverpit.core.paylines import RUN_LENGTHS
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.draft import Draft, Use, all_uses, mean_with, new_faces
from cloverpit.games.descent.screens.cards import ware_tip
from cloverpit.games.descent.screens.picking import (
    WIDTH,
    Outcome,
    PickingScreen,
    add_outcome,
    change_colour,
)
from cloverpit.games.descent.screens.strip_chart import PADDING, StripChart, rows_for
from cloverpit.games.descent.strip_plan import StripPlan, plan_of
from cloverpit.graphics.palette import IVORY, SAGE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import DIRECTIONS, Device, Intent
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import mean_text
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_CELL, _CHART_SHARE, _COUNTS = 40, 0.27, 22  # the share is of the room beside the panel
_READING_WIDTH = 340
_SLIP = 8  # how far a press may wander, in interface units, and still be a click


class WorkbenchScreen(PickingScreen):
    """Its controls are `drum_REEL_BELOW` for the faces in sight, and `face_REEL_AT` on the chart.

    Opened with a tool, it closes when that is done. `take` is for choosing one here.
    """

    name = "workbench"
    view = View.INSIDE
    first_focus = f"drum_{COLUMNS // 2}_0"

    def __init__(
        self,
        context: ScreenContext,
        controller: DescentController,
        take: Callable[[Use], object],
        action: Use | None = None,
    ) -> None:
        super().__init__(context, controller, action)
        self._take = take
        self._stays_open = action is None
        self._drums = self._parts.bench.drums
        self._grip: tuple[float, float] | None = None  # the pointer's y, and the drum's position
        self._dragged = False
        self._followed = ""
        self._turn_to: list[Place] = []
        self._read: tuple[object, Outcome] | None = None

    def contents(self) -> Hashable:
        return self.controller.shown, self.controller.busy, self.action

    def build(self, page: Page) -> None:
        plan, draft = self._plan(), self.draft
        for reel, strip in enumerate(plan.strips):
            reach = min(2, (len(strip) - 3) // 4)
            for below in range(-reach, reach + 1):
                self._add_face(page, reel, below)
        in_spin = self.controller.shown.moment == "spin"
        caption = tr("This spin pays") if in_spin and draft else tr("Mean pay of a spin")
        if draft:
            self.add_panel(page, draft, caption, self._outcome)
        else:
            self._add_choice_of_tools(page, caption)
        page.live.insert(0, partial(self._refresh, plan, self._add_chart(page, plan)))
        self._add_reading(page, plan)

    def focus_on(self, place: Place) -> None:
        self.focus, self._turn_to = f"drum_{place.reel}_0", [place]

    def put_away(self) -> None:
        if self._stays_open and self.controller.shown.moment != "spin":
            self.action, self.focus = None, "back"
        else:
            super().put_away()

    def pick(self, place: Place) -> None:
        before = self.action
        super().pick(place)
        if (draft := self.draft) and not draft.next_pick and self.action != before:
            self._turn_to = self._in_sight(draft)

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.WORKBENCH and not self.action:
            self.context.close()
        elif intent in (Intent.UP, Intent.DOWN) and (pointed := self._pointed()):
            self.focus = f"drum_{pointed.reel}_0"
            self._drums[pointed.reel].goal += DIRECTIONS[intent][1]
        else:
            if intent in DIRECTIONS and (pointed := self._pointed()):
                self.focus = f"drum_{pointed.reel}_0"  # the keys go on from where the pointer was
            return super().take_intent(intent)
        return True

    def take_scroll(self, steps: float) -> bool:
        if is_on_drum := (self.focus or "").startswith("drum_"):
            drum = self._drums[int((self.focus or "").split("_")[1])]
            drum.goal += round(steps) or (1 if steps > 0 else -1)
        return is_on_drum

    def _plan(self) -> StripPlan:
        plan, draft = plan_of(self.controller.shown), self.draft
        assert plan
        if not (draft and draft.places):
            return plan
        if draft.run.moment == "spin":
            return plan._replace(stops=draft.drums.stops, new=frozenset(draft.places))
        after = draft.strips or plan.strips
        new, sizes = new_faces(plan.strips, after), list(map(len, after))
        is_in_place = sizes == list(map(len, plan.strips))
        if not draft.next_pick:
            stops = tuple(stop % size for stop, size in zip(plan.stops, sizes, strict=True))
            return plan._replace(strips=after, stops=stops, new=new)
        if draft.next_pick == "reel":
            faces = (face for reel, _ in draft.places for face in plan.faces_of(reel))
            return plan._replace(new=frozenset(faces))
        # Until the last pick, the strips show only those changes that move no face.
        shown = after if is_in_place and new <= set(draft.places) else plan.strips
        return plan._replace(strips=shown, picked=draft.places)

    def _in_sight(self, draft: Draft) -> list[Place]:
        """The faces to turn to the front, so that the result is seen."""
        if draft.change.picks[0] == "reel":
            return []
        strips = self._plan().strips
        return [Place(reel, min(at, len(strips[reel]) - 1)) for reel, at in draft.places]

    def _pointed(self) -> Place | None:
        match (self.focus or "").split("_"):
            case ["drum", reel, below]:
                drum = self._drums[int(reel)]
                return Place(int(reel), (drum.front + int(below)) % drum.size)
            case ["face", reel, at]:
                return Place(int(reel), int(at))
        return None

    def _refresh(self, plan: StripPlan, chart: StripChart) -> None:
        pointed, draft = self._pointed(), self.draft
        faces: tuple[Place, ...] = ()
        if pointed and pointed.at < len(plan.strips[pointed.reel]):
            is_whole = draft is not None and draft.next_pick == "reel"
            faces = (pointed, *plan.faces_of(pointed.reel)) if is_whole else (pointed,)
        self.present(plan, faces)
        chart.show(plan, faces)
        if pointed and self.focus != self._followed and (self.focus or "").startswith("face_"):
            self._turn_to.append(pointed)
        self._followed = self.focus or ""
        if draft and draft.run.moment == "spin":  # the drums must show the window that is paid
            homes = (Place(reel, stop + ROWS // 2) for reel, stop in enumerate(plan.stops))
            self._turn_to += (home for home in homes if not pointed or home.reel != pointed.reel)
        for reel, at in self._turn_to:
            self._drums[reel].turn_to(at)
        self._turn_to = []

    def _add_face(self, page: Page, reel: int, below: int) -> None:
        control = page.add_room_control(f"drum_{reel}_{below}", self.controller.spot, self._press)
        control.pointer_only = below != 0
        control.drag = partial(self._drag, reel, page.kit.scale)
        control.release = partial(self._release, reel)

    def _press(self) -> None:
        if not (pointed := self._pointed()):
            return
        if self.action:
            self.pick(pointed)
        else:
            self._drums[pointed.reel].turn_to(pointed.at)

    def _drag(self, reel: int, scale: float, _: float, y: float) -> None:
        drum = self._drums[reel]
        start, position = self._grip = self._grip or (y, drum.goal)
        self._dragged |= abs(y - start) > _SLIP
        if self._dragged:
            drum.goal = position - (y - start) * scale / self._parts.bench.spot(reel, 0).height

    def _release(self, reel: int) -> None:
        self._drums[reel].goal = round(self._drums[reel].goal)
        if not self._dragged:
            self._press()
        self._grip, self._dragged = None, False

    def _add_chart(self, page: Page, plan: StripPlan) -> StripChart:
        free, rows, canvas = page.free.grown(-GAP), rows_for(plan), page.canvas
        across = min(_CELL, _CHART_SHARE * free.width / COLUMNS)
        down = min(across, (free.height - 2 * PADDING - _COUNTS) / rows)
        width, height = COLUMNS * across + 2 * PADDING, rows * down + 2 * PADDING + _COUNTS
        panel = Rect.sized(free.x1 - width, free.centre[1] - height / 2, width, height)
        canvas.plaque(panel, theme.PANEL)
        page.panels.append(panel)
        page.free = page.free._replace(x1=panel.x0)
        inner = panel.grown(-PADDING)
        chart = StripChart(
            canvas, self.controller.shown.rules, inner._replace(y1=inner.y1 - _COUNTS), rows
        )
        for reel, strip in enumerate(plan.strips):
            x, count = inner.x0 + (reel + 0.5) * across, number_text(len(strip))
            canvas.text(x, inner.y1 - 8, count, theme.CAPTION, Align.CENTRE)
            page.controls += (
                Control(
                    f"face_{reel}_{place.at}",
                    chart.cell(plan, place),
                    canvas,
                    self._press,
                    pointer_only=True,
                )
                for place in plan.faces_of(reel)
            )
        return chart

    def _add_reading(self, page: Page, plan: StripPlan) -> None:
        """The drums cover the pay table, so a plate gives the pays of the face pointed at."""
        free, layer = page.free.grown(-GAP), page.canvas.layer()
        plate = Rect.around(free.centre[0], free.y1 - 16, min(_READING_WIDTH, free.width), 32)
        layer.plaque(plate, theme.CARD)
        label = layer.text(
            *plate.centre, "", theme.SMALL.tinted(IVORY), Align.CENTRE, plate.width - GAP
        )
        page.keep_written(label, partial(self._reading, plan))
        page.free = page.free._replace(y1=plate.y0)

    def _reading(self, plan: StripPlan) -> Message:
        run, pointed = self.controller.shown, self._pointed()
        if not pointed or pointed.at >= len(plan.strips[pointed.reel]):
            return msg("What has changed is green") if plan.new else msg("Point at a face")
        symbol, mark = plan.strips[pointed.reel][pointed.at]
        name = run.rules.symbol_name(symbol)
        if mark:
            name = msg("{symbol} ({mark:lower})", symbol=name, mark=run.rules.mark_name(mark))
        three, four, five = (run.table_pay(symbol, length) for length in RUN_LENGTHS)
        if not five:
            return msg("{face} pays nothing", face=name)
        # Translators: its pays for runs of three, four and five.
        return msg(
            "{face} pays {three:money} / {four:money} / {five:money}",
            face=name,
            three=three,
            four=four,
            five=five,
        )

    def _add_choice_of_tools(self, page: Page, caption: str) -> None:
        run = self.controller.shown
        sheet = Sheet(page, tr("The reels"), WIDTH, side=-1)
        body = sheet.body
        add_outcome(page, body, caption, self._outcome)
        for use in (uses := all_uses(run)):
            self._add_use(page, body, use)
        if self.context.device is Device.GAMEPAD:
            text = tr("Up and down turn a reel.")
        else:
            text = tr("Drag a reel to turn it, or use the wheel or the arrows.")
        body.paragraph(text, theme.SMALL, Align.CENTRE)
        if not uses and run.has("tools"):
            text = tr("Tools rebuild these strips. The store and the workshops sell them.")
            body.paragraph(text, theme.SMALL, Align.CENTRE)
        sheet.finish([back_button(self.context, tr("Close"))])

    def _add_use(self, page: Page, body: Column, use: Use) -> None:
        run, row, canvas = self.controller.shown, body.take(44, GAP), body.canvas
        ware, is_usable = Draft(run, use).ware, not pocket.unavailable(run, use)
        canvas.plaque(row, theme.BUTTON if is_usable else theme.CARD)
        canvas.picture(picture_of(run.rules, ware), row.x0 + 28, row.centre[1], 38)
        name, style = render(run.rules.ware_name(ware)), theme.NAME
        style = style.tinted(IVORY if is_usable else SAGE)
        canvas.text(row.x0 + 56, row.centre[1], name.upper(), style, width=row.width - 64)
        choose, tip = partial(self._choose, use), ware_tip(run.rules, ware)
        body.add(Control(f"{use.kind}_{use.slot}", row, canvas, choose, tip=tip))
        if isinstance(use, UseTool):
            page.add_room_control(f"pocket_{use.slot}", self.controller.spot, choose, tip)

    def _choose(self, use: Use) -> None:
        run = self.controller.shown
        if self.controller.busy:
            self.controller.hurry()
            return
        picks = () if (is_idle := pocket.unavailable(run, use)) else pocket.picks_of(run, use)
        if picks and picks[0] != "cell":
            self.context.sound("descent/take_tool")
            self.action, self.focus = use, self.first_focus
            return
        if picks or not (is_idle or isinstance(use, UseTool)):  # it needs the reels inside
            self.context.close()
        self._take(use)

    def _outcome(self) -> Outcome:
        """It is worked out again only when something else is pointed at."""
        if self.controller.busy:
            return Outcome("…")
        run, tried = self.controller.shown, self.tried(self._pointed())
        key = run, tried and tried.action
        if self._read and self._read[0] == key:
            return self._read[1]
        if tried and run.moment == "spin":
            outcome: Outcome | None = self.pay_outcome(tried)
        elif not (before := self.controller.estimates.of(run, mean_pay)):
            return Outcome("…")
        elif not (outcome := self._mean_outcome(before, tried)):
            return Outcome(tr("{now} › …", now=mean_text(before.value)))
        assert outcome
        self._read = key, outcome
        return outcome

    def _mean_outcome(self, before: Mean, tried: Draft | None) -> Outcome | None:
        """None until the mean after the edit is known."""
        now = mean_text(before.value)
        if not (tried and tried.has_result):
            exact, estimate = tr("Exact, before tricks"), tr("An estimate, before tricks")
            return Outcome(now, exact if before.exact else estimate)
        if reason := tried.refusal:
            return Outcome(now, render(reason), SAGE)
        if not (after := self.controller.estimates.of(tried.run, mean_with, tried.action)):
            return None
        change = after.value / before.value - 1 if before.value else 0
        if before.exact and after.exact:
            note = tr("{change:+,.1%}, exact", change=change)
        else:
            note = tr("About {change:+,.0%}, an estimate", change=change)
        figure = tr("{now} › {then}", now=now, then=mean_text(after.value))
        return Outcome(figure, note, change_colour(before.value, after.value))
