"""The trace's `ready` events."""

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.core.catalogue import default_game
from cloverpit.scene.camera import Camera
from cloverpit.scene.pose import shortest_turn
from cloverpit.storage.trace import Trace
from cloverpit.ui.interface import Interface
from cloverpit.ui.page import Page
from cloverpit.ui.screens.walk import WalkScreen


class Reporter:
    def __init__(
        self, trace: Trace, screens: ScreenStack, interface: Interface, camera: Camera
    ) -> None:
        self._trace = trace
        self._screens = screens
        self._interface = interface
        self._camera = camera
        self._due = True
        self._frames = 0
        self._seen: object = None

    def update(self, settled: bool, page: Page) -> None:
        """Reports a frame late, so that the window already shows what is reported."""
        if not self._trace.is_on:  # finding the hotspots takes milliseconds
            return
        screens = self._screens
        run = None if screens.in_menu else (screens.controller.shown, screens.controller.moves)
        seen = page, run, page.scroll and page.scroll.offset, self._interface.sign.text
        if not settled or seen != self._seen:
            self._due, self._frames, self._seen = True, 0, seen
        elif self._due:
            self._frames += 1
            if self._frames >= 2:
                self._due = False
                self._write()

    def _write(self) -> None:
        screens, pose = self._screens, self._camera.pose
        self._trace.write(
            "ready",
            state=screens.screen.name,
            game=None if screens.in_menu else screens.game,
            money=self._money(),
            hotspots=self._interface.hotspots(),
            eye=[round(metres, 3) for metres in pose.eye],
            heading=round(shortest_turn(pose.heading), 2),
            focus=screens.screen.focus,
            practice=not screens.in_menu and screens.controller.save_slot.is_practice,
            unsaved=bool(self._interface.sign.text),
            **self._details(),
        )

    def _details(self) -> dict[str, object]:
        screens = self._screens
        if isinstance(screens.screen, WalkScreen):
            return {"looking_at": screens.screen.target}
        if screens.in_menu:
            return {}
        run = screens.controller.stage_run
        stage = {"stage": run.state.stage, "stars": len(run.state.stars)} if run else {}
        replay = {"score": screens.shown.score} if screens.playback else {}
        return screens.controller.report() | stage | replay

    def _money(self) -> int:
        """In the hall, that of the default game's saved run, or else of a new one."""
        if not self._screens.in_menu:
            return self._screens.shown.money
        slot = self._screens.session.save_slot(default_game().id)
        if slot.machine and slot.can_continue:
            return int(slot.machine.state.money)
        return int(slot.game.ruleset.new_run(slot.config.rules, "", {}).money)
