"""A minigame's screen: its announcement, then the field with a toolbar under it."""

from collections.abc import Hashable

from cloverpit.games.fruit.screens.minigames.announcement import add_announcement
from cloverpit.games.fruit.view.minigames.view import MinigameView
from cloverpit.input.intents import DIRECTIONS, Device, Intent
from cloverpit.text.messages import tr, tr_n
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext, View
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import QuestionScreen
from cloverpit.ui.toolbar import Tool, add_toolbar


class MinigameScreen(Screen):
    name = "announcing"
    view = View.CLOSE_UP
    at_controls = True
    first_focus = "start"
    guard_seconds = 0.5  # the presses that stopped the reels must not start the game

    def __init__(self, context: ScreenContext, view: MinigameView) -> None:
        super().__init__(context)
        self._view = view
        self._pointer = context.pointer

    def contents(self) -> Hashable:
        return self._view.announcing

    def build(self, page: Page) -> None:
        announcing = self._view.announcing
        self.name, self.first_focus = (
            ("announcing", "start") if announcing else ("minigame", "field")
        )
        if announcing:
            add_announcement(page, self.context, self._view, self._start)
            return
        self.rests_on_first = True
        controls, scale = self._view.controls, page.kit.scale
        field = page.add_room_control("field", lambda _: controls.spot(), lambda: None)
        field.press = lambda x, y: controls.click(x * scale, y * scale)
        field.drag = lambda x, y: None  # a control with a drag makes no click sound
        add_toolbar(page, "minigame", self._tools(), self.context.prompt, widest=150, owner=self)
        page.live.append(self._follow_input)

    def take_intent(self, intent: Intent) -> bool:
        if intent in (Intent.BACK, Intent.PAUSE):
            self._pause()
        elif intent is Intent.HELP:
            self.context.open_help()
        elif self._view.announcing:
            if intent is Intent.CONFIRM:
                self._view.controls.use_keys()
            # The lever's key was just being mashed, so it does not start the game.
            return intent is Intent.PULL
        elif intent is Intent.PAY:
            self._ask_to_end()
        elif intent in (Intent.CONFIRM, Intent.PULL):
            self._view.controls.act()
        elif intent in DIRECTIONS:
            across, down = DIRECTIONS[intent]
            self._view.controls.nudge(across, -down)
        return True

    def _tools(self) -> list[Tool]:
        pause_intent = Intent.PAUSE if self.context.device is Device.GAMEPAD else Intent.BACK
        return [
            Tool("end_early", tr("End early"), self._ask_to_end, Intent.PAY),
            Tool("pause", tr("Pause"), self._pause, pause_intent),
        ]

    def _follow_input(self) -> None:
        controls, pointer = self._view.controls, self.context.pointer
        controls.steer(self.context.steering[0])
        if pointer and pointer != self._pointer:
            self._pointer = pointer
            controls.point(*pointer)

    def _start(self) -> None:
        self._pointer = self.context.pointer
        self._view.start()

    def _pause(self) -> None:
        self.context.sound("ui_press")
        self.context.open(PauseScreen(self.context))

    def _ask_to_end(self) -> None:
        """Asks first, as a hasty click on the field can hit the button just under it."""
        if not self._view.state.is_over:
            score = self._view.state.score
            text = tr_n("You keep your {count:d} points.", "You keep your {count:d} points.", score)
            self.context.open(
                QuestionScreen(
                    self.context, tr("End early?"), text, tr("End now"), self._view.end_early
                )
            )
