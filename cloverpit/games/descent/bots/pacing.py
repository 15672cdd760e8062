"""How close a run's floors were: whether they opened covered, and when the debt was in hand."""

from cloverpit.core.descent.run import DescentRun


class Pacing:
    """Call `look` after each action."""

    def __init__(self, run: DescentRun) -> None:
        self._run = run
        self.opened_covered = 0  # floors after the first
        self.late_floors = 0  # first covered in the second half of their spins
        self._floor, self._is_covered = run.state.floor, False

    def look(self) -> None:
        run, state = self._run, self._run.state
        if state.floor != self._floor:
            self._floor, self._is_covered = state.floor, False
            self.opened_covered += state.money >= run.debt
        if not (self._is_covered or run.has_next_phase) and state.money >= run.debt:
            self._is_covered = True
            self.late_floors += state.spins_used > state.spins_left
