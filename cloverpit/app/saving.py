"""Keeps saving caught up, and shows when it is not."""

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.text.messages import tr
from cloverpit.tween import Tween
from cloverpit.ui.notes import Sign
from cloverpit.ui.screens.waiting import WaitingScreen

_RETRY_SECONDS = 0.25


class Saving:
    def __init__(self, screens: ScreenStack, sign: Sign) -> None:
        self._screens = screens
        self._sign = sign
        self._retry = Tween(_RETRY_SECONDS)
        self._history_is_checked = False

    def update(self, dt: float) -> None:
        screens, session = self._screens, self._screens.session
        self._retry.update(dt)
        if not self._retry.running:
            self._retry.start()
            session.catch_up()
            # Only after a second try, as a virus scanner holds a file for a moment.
            why = session.unsaved
            self._sign.text = tr("Not saved: {why}", why=why) if why else ""
        if session.is_waiting:
            if not isinstance(screens.screen, WaitingScreen):
                screens.show_menu()
                screens.open(WaitingScreen(screens))
        elif not (self._history_is_checked or screens.controller.against_clock):
            self._history_is_checked = not session.check_history()
