"""The trace's `ready` events."""

from cloverpit.app.flow import Flow
from cloverpit.storage.trace import Trace
from cloverpit.ui.interface import Interface
from cloverpit.ui.page import Page


class Reporter:
    def __init__(self, trace: Trace, flow: Flow, interface: Interface) -> None:
        self._trace = trace
        self._flow = flow
        self._interface = interface
        self._due = True
        self._frames = 0
        self._seen: object = None

    def update(self, settled: bool, page: Page) -> None:
        """Reports a frame late, so that the window already shows what is reported."""
        if not self._trace.is_on:  # finding the hotspots takes milliseconds
            return
        flow = self._flow
        run = None if flow.in_menu else (flow.table.shown, flow.table.moves)
        seen = page, run, page.scroll and page.scroll.offset, self._interface.sign.text
        if not settled or seen != self._seen:
            self._due, self._frames, self._seen = True, 0, seen
        elif self._due:
            self._frames += 1
            if self._frames >= 2:
                self._due = False
                self._write()

    def _write(self) -> None:
        flow, machine = self._flow, self._flow.session.pit.machine
        if not flow.in_menu:
            money = flow.table.shown.state.money
        elif machine and flow.session.pit.can_continue:
            money = machine.state.money
        else:
            money = flow.session.config.pit.economy.starting_money
        self._trace.write(
            "ready",
            state=flow.screen.name,
            game=None if flow.in_menu else flow.game,
            money=money,
            hotspots=self._interface.hotspots(),
            focus=flow.screen.focus,
            practice=not flow.in_menu and flow.table.seat.is_practice,
            unsaved=bool(self._interface.sign.text),
            **({} if flow.in_menu else flow.table.report()),
        )
