"""Behind an event's door: its choices, and then what came of the one that was taken."""

from cloverpit.core.descent import landing_events
from cloverpit.core.descent.actions import Choose, LeaveRoom
from cloverpit.core.descent.encounter_text import event_blurb
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.text import source_name
from cloverpit.games.descent.screens.door_cards import draw_choice
from cloverpit.games.descent.screens.landing_base import LandingBase
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.toolbar import Tool
from cloverpit.ui.widgets import Column


class EventScreen(LandingBase):
    name = "event"
    first_focus = "choice_0"

    def title(self) -> str:
        run = self.controller.shown
        return render(source_name(run.rules, Source("event", run.event_id)))

    def has_choices(self) -> bool:
        return not self.controller.view.parts.landing.outcome

    def draw(self, page: Page, body: Column) -> None:
        run = self.controller.shown
        if not self.has_choices():
            return
        body.paragraph(render(event_blurb(run.rules, run.event_id)), theme.BODY, Align.CENTRE)
        for at in range(len(run.rules.events[run.event_id].choices)):
            card = draw_choice(body, run, run.event_id, at, is_button=True)
            body.add(Control(f"choice_{at}", card, body.canvas, self.doing(Choose(at))))

    def tools(self) -> list[Tool]:
        return [Tool("leave_room", tr("Walk away"), self._leave, Intent.BACK)]

    def _leave(self) -> None:
        run = self.controller.shown
        choices = run.rules.events[run.event_id].choices
        can_choose = any(not landing_events.why_not(run, choice) for choice in choices)
        warning = tr("You cannot come back through this door.") if can_choose else ""
        self.ask_first(LeaveRoom(), tr("Walk away?"), warning, tr("Walk away"))
