"""The attract mode: a bot plays a run that nobody keeps, behind the menu."""

from cloverpit.app.table import PitTable
from cloverpit.core.pit.actions import Pull
from cloverpit.lab.bots import make_bot
from cloverpit.storage.trace import Trace

_PAUSE_SECONDS = 1.4


class Attract:
    def __init__(self, table: PitTable) -> None:
        self._table = table
        self._bot = make_bot("greedy", "attract")
        self._wait = _PAUSE_SECONDS

    def update(self, dt: float) -> None:
        table, machine = self._table, self._table.session.machine
        self._wait = self._wait - dt if table.settled else _PAUSE_SECONDS
        if self._wait > 0:
            return
        self._wait = _PAUSE_SECONDS
        if machine is None or machine.state.is_over:
            table.session.start()
            table.seat(table.session, Trace(None))
        elif (action := self._bot.choose(machine)) == Pull():
            table.pull()
        else:
            table.act(action)
