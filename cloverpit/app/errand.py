"""A short go at a side cabinet, on behalf of a run elsewhere. It is saved apart from all else."""

from typing import Any

from cloverpit.app.tables.table import Errand, Table
from cloverpit.session import Session

_LONGEST_HOME_ID = 60  # a stored id has at most 80 characters


class Visit:
    def __init__(self, session: Session, home: Table[Any, Any], errand: Errand) -> None:
        self.home = home.seat.game.id
        self.errand = errand
        self.seat = session.errand_seat(errand.game)
        self.ended = False
        # The id names the errand, so leaving and coming back finds the same go, not a new one.
        run_id = f"{home.seat.run_id:.{_LONGEST_HOME_ID}}-{errand.key}"
        self._earlier = next((run for run in self.seat.history(1) if run.id == run_id), None)
        if not self._earlier and self.seat.run_id != run_id:
            self.seat.start(f"{errand.key} {home.machine.state.seed}", run_id=run_id)

    @property
    def was_played(self) -> bool:
        """It came to its Game Over before the game was last closed."""
        return self._earlier is not None

    @property
    def score(self) -> int:
        if self._earlier:
            return self._earlier.score
        return int(self.seat.machine.state.score) if self.seat.machine else 0

    def is_done(self, table: Table[Any, Any]) -> bool:
        state = table.shown.state
        played = state.spins_played >= self.errand.spins and table.between_turns
        return self.ended or (not table.busy and (state.is_over or played or table.spent))
