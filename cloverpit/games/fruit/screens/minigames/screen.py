"""A minigame's screen: its announcement, then the field with a toolbar under it."""

from collections.abc import Hashable

from cloverpit.games.fruit.screens.minigames.announcement import add_announcement
from cloverpit.games.fruit.view.minigames.view import MinigameView
from cloverpit.input.intents import DIRECTIONS, Device, Intent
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
    guard_seconds = 0.5  # the presses that stopped the pins must not start the game

    def __init__(self, context: ScreenContext, show: MinigameView) -> None:
        super().__init__(context)
        self._show = show
        self._pointer = context.pointer

    def contents(self) -> Hashable:
        return self._show.announcing

    def build(self, page: Page) -> None:
        announcing = self._show.announcing
        self.name, self.first_focus = (
            ("announcing", "start") if announcing else ("minigame", "field")
        )
        if announcing:
            add_announcement(page, self.context, self._show, self._start)
            return
        self.rests_on_first = True
        controls, scale = self._show.controls, page.kit.scale
        field = page.add_room_control("field", lambda _: controls.spot(), lambda: None)
        field.press = lambda x, y: controls.click(x * scale, y * scale)
        field.drag = lambda x, y: None  # with one, the press is spared the interface's click
        add_toolbar(page, "minigame", self._tools(), self.context.prompt, widest=150, owner=self)
        page.live.append(self._follow_hands)

    def take_intent(self, intent: Intent) -> bool:
        if intent in (Intent.BACK, Intent.PAUSE):
            self._pause()
        elif intent is Intent.HELP:
            self.context.open_help()
        elif self._show.announcing:
            if intent is Intent.CONFIRM:
                self._show.controls.use_keys()
            # The lever's key was just being mashed, so it does not start the game.
            return intent is Intent.PULL
        elif intent is Intent.STORE:
            self._ask_to_end()
        elif intent in (Intent.CONFIRM, Intent.PULL):
            self._show.controls.act()
        elif intent in DIRECTIONS:
            across, down = DIRECTIONS[intent]
            self._show.controls.nudge(across, -down)
        return True

    def _tools(self) -> list[Tool]:
        pause_intent = Intent.PAUSE if self.context.device is Device.GAMEPAD else Intent.BACK
        return [
            Tool("end_early", "End early", self._ask_to_end, Intent.STORE),
            Tool("pause", "Pause", self._pause, pause_intent),
        ]

    def _follow_hands(self) -> None:
        controls, pointer = self._show.controls, self.context.pointer
        controls.steer(self.context.steering[0])
        if pointer and pointer != self._pointer:
            self._pointer = pointer
            controls.point(*pointer)

    def _start(self) -> None:
        self._pointer = self.context.pointer
        self._show.start()

    def _pause(self) -> None:
        self.context.sound("ui_press")
        self.context.open(PauseScreen(self.context))

    def _ask_to_end(self) -> None:
        """It asks, since the button lies just under a field that is being clicked at in haste."""
        if not self._show.state.is_over:
            text = f"You keep your {self._show.state.score} points."
            self.context.open(
                QuestionScreen(self.context, "End early?", text, "End now", self._show.end_early)
            )
