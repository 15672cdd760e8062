"""The run as the player has seen it so far. It lags the rules while an animation plays."""

from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Phase


class ShownRun:
    def __init__(self, run: DescentMachine) -> None:
        self.run = DescentMachine(run.rules, run.state.copy(), run.build)
        self.state = state = self.run.state
        self.debt = 0 if state.floors_cleared == state.floor else run.debt
        self.unpaid = state.phase is Phase.TRICKS  # a spin's pay has yet to reach the money
        self.standing = run.standing() if self.unpaid else None
        pay = self.standing or state.last_pay
        self.win = pay.total if pay else 0

    @property
    def in_danger(self) -> bool:
        state = self.state
        return state.spins_left <= 2 and state.money < self.debt and not state.is_over
