"""Watching a recorded run. It is the same at every cabinet."""

from collections.abc import Hashable

from cloverpit.cabinet.playback import Playback
from cloverpit.cabinet.screens.results import WIDTH, draw_figure
from cloverpit.core.catalogue import BONUS_ROUND
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.ledger import Figure, Gauge, Ledger, add_ledger
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import PRACTICE
from cloverpit.ui.screen import Screen, ScreenContext, View
from cloverpit.ui.screens.question import ask_to_start
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.toolbar import Tool, add_toolbar
from cloverpit.ui.widgets import Button


class WatchScreen(Screen):
    name = "watching"
    view = View.REELS
    first_focus = "pause"

    def __init__(self, context: ScreenContext, playback: Playback) -> None:
        super().__init__(context)
        self._playback = playback

    def contents(self) -> Hashable:
        """With the shot, as a minigame or a trick moves the camera."""
        playback = self._playback
        return playback.paused, playback.speed, playback.controller.shot(View.REELS)

    def build(self, page: Page) -> None:
        add_ledger(page, self._ledger(), owner=self)
        add_toolbar(page, "watch", self._tools(), self.context.prompt, widest=150, owner=self)

    def take_intent(self, intent: Intent) -> bool:
        wanted = Intent.PAUSE if intent is Intent.PULL else intent
        tool = next((tool for tool in self._tools() if tool.intent is wanted), None)
        if tool:
            self.context.sound("ui_press")
            tool.activate()
        return tool is not None

    def _ledger(self) -> Ledger:
        slot, controller = self._playback.slot, self._playback.controller
        final = slot.recorded.machine.state
        gauge = Gauge(
            lambda: slot.progress,
            lambda: tr("Paused") if self._playback.paused else "",
            lambda: tr("Ends on {score:money}", score=final.score),
        )
        figures = (
            Figure(tr("Money"), lambda: money_text(controller.shown.state.money)),
            Figure(tr("Spin"), lambda: money_text(controller.shown.state.spins_played)),
            Figure(tr("Spins in all"), lambda: money_text(final.spins_played)),
        )
        score = Figure(tr("Score"), lambda: money_text(controller.shown.state.score))
        return Ledger(render(slot.game.name), tr("REPLAY"), score, figures, gauge)

    def _tools(self) -> list[Tool]:
        playback = self._playback
        pause = tr("Resume") if playback.paused else tr("Pause")
        speed = tr("Speed {speed}×", speed=number_text(playback.speed))
        return [
            Tool("pause", pause, playback.toggle_pause, Intent.PAUSE),
            Tool("speed", speed, playback.next_speed, Intent.SPEED),
            Tool("end", tr("To the end"), playback.jump_to_end),
            Tool("back", tr("Back"), self.context.show_menu, Intent.BACK),
        ]


class WatchedScreen(Screen):
    name = "watched"
    view = View.REELS
    first_focus = "back"
    guard_seconds = 0.4

    def __init__(self, context: ScreenContext, playback: Playback) -> None:
        super().__init__(context)
        self._slot = playback.slot

    def build(self, page: Page) -> None:
        context, recorded = self.context, self._slot.recorded
        state = recorded.machine.state
        sheet = Sheet(page, tr("End of the replay"), WIDTH, side=1)
        draw_figure(sheet.body, tr("Recorded score"), money_text(state.score))
        sheet.body.fact(tr("Spins played"), money_text(state.spins_played))
        sheet.body.fact(tr("Seed"), shortened(state.seed, 24))
        if self._slot.strayed:
            note = tr("A rule has been corrected since, so not all of this run can be shown.")
            sheet.body.paragraph(note, theme.SMALL, Align.CENTRE)
        sheet.body.take(6)
        again = Button("again", tr_in("verb", "Watch again"), lambda: context.watch(recorded))
        practise = Button(
            "practise",
            tr("Practise this seed"),
            lambda: ask_to_start(context, recorded.game, state.seed, recorded.header.setup),
            tip=render(PRACTICE),
        )
        back = Button("back", tr("Back"), context.show_menu, True, context.prompt(Intent.BACK))
        sheet.finish([again] if recorded.game.mode == BONUS_ROUND else [again, practise], [back])

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.BACK:
            self.context.show_menu()
        return intent in (Intent.BACK, Intent.PULL)
