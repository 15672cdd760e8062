"""At a cabinet: the lever, the toolbar and the hints, which are the same at all of them."""

from functools import partial

from cloverpit.cabinet.screens.base import CabinetScreen, ControllerT
from cloverpit.cabinet.screens.bonus_round import add_banner
from cloverpit.cabinet.screens.stage_goals import StageGoals, add_stages_button
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import tr, tr_in
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.hints import Hint, draw_hint, mark_seen
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.toolbar import Tool, add_toolbar

_MAX_SPEED = 4


class PlayScreen(CabinetScreen[ControllerT]):
    name = "playing"
    view: View | None = View.REELS
    at_controls = True
    first_focus: str | None = "lever"
    fades_in = False
    rests_on_first = True

    def __init__(self, context: ScreenContext, controller: ControllerT) -> None:
        super().__init__(context, controller)
        self._hint: Hint | None = None
        self._drawn: Hint | None = None  # on this page, which an action may replace
        self._followed: Hint | None = None
        self._moves = controller.moves
        run, ring = controller.stage_run, partial(context.sound, "ticket")
        self._goals = StageGoals(controller, run, ring) if run else None

    def add_controls(self, page: Page) -> None:
        """Add the cabinet's own controls and the ledger."""

    def add_panels(self, page: Page) -> None:
        """Add whatever must keep clear of the toolbar."""

    def tools(self) -> list[Tool]:
        """The toolbar's buttons between Pull and Help."""
        return []

    def pull_text(self) -> str:
        return tr("Skip") if self.controller.busy else tr("Pull")

    def hint(self) -> Hint | None:
        """The hint that is due. It counts as seen once the player acts with it up."""
        return None

    def build(self, page: Page) -> None:
        self._add_lever(page)
        self.add_controls(page)
        if terms := self.context.bonus_round:
            add_banner(page, self.context, terms)
        if self._goals:
            self._goals.add_to(page)
        elif (game := self.controller.save_slot.game).has_stages and not terms:
            add_stages_button(page, self.context, game.id)
        add_toolbar(page, "tools", self._all_tools(), self.context.prompt, owner=self)
        self.add_panels(page)
        self._drawn = None
        page.live.append(partial(self._refresh_hint, page, page.canvas.layer()))

    def take_intent(self, intent: Intent) -> bool:
        shortcuts = {tool.intent: tool.activate for tool in self._all_tools()}
        shortcuts |= {Intent.BACK: self.pause, Intent.PAUSE: self.pause}
        if intent not in shortcuts:
            return False
        if intent is not Intent.PULL:  # the lever has sounds of its own
            self.context.sound("ui_press")
        shortcuts[intent]()
        return True

    def pause(self) -> None:
        self.context.open(PauseScreen(self.context))

    def _all_tools(self) -> list[Tool]:
        context = self.context
        pause_intent = Intent.PAUSE if context.device is Device.GAMEPAD else Intent.BACK
        speed = tr("Speed {speed}×", speed=context.session.settings.speed)
        return [
            Tool("pull", self._pull_or_finish, self.controller.pull, Intent.PULL),
            *self.tools(),
            Tool("help", tr("Help"), context.open_help, Intent.HELP),
            Tool("speed", speed, self._next_speed, Intent.SPEED),
            Tool("pause", tr("Pause"), self.pause, pause_intent),
        ]

    def _pull_or_finish(self) -> str:
        run = self.controller.stage_run
        if run and not (run.spins_left or self.controller.busy) and run.hooks.at_rest(run.cabinet):
            return tr_in("verb", "Finish")
        return self.pull_text()

    def _add_lever(self, page: Page) -> None:
        controller, scale = self.controller, page.kit.scale
        lever = page.add_room_control("lever", controller.spot, controller.pull)
        lever.pointer_only, lever.release = False, controller.release
        lever.hit = lambda x, y: controller.is_under(x * scale, y * scale)
        lever.press = lambda x, y: controller.grab(x * scale, y * scale)
        lever.drag = lambda x, y: controller.drag(x * scale, y * scale)

    def _refresh_hint(self, page: Page, layer: Canvas) -> None:
        controller = self.controller
        if self._followed:  # a frame after the action, so that no frame makes two saves
            mark_seen(self.context, self._followed.id)
        self._followed = (
            self._hint if controller.moves != self._moves and self._answered() else None
        )
        self._moves = controller.moves
        hint = (
            self.hint() if controller.in_place and not (controller.busy or self._followed) else None
        )
        self._hint = hint
        if hint == self._drawn:
            return
        self._drawn = hint
        layer.clear()
        if hint:
            draw_hint(
                page, layer, hint, [controller.view.lever.outline().scaled(1 / page.kit.scale)]
            )

    def _answered(self) -> bool:
        """Whether the move just made was the one that the hint asked for."""
        hint = self._hint
        return not (hint and hint.until_pull) or self.controller.busy or self.hint() != hint

    def _next_speed(self) -> None:
        self.context.change_settings(speed=self.context.session.settings.speed % _MAX_SPEED + 1)
