"""What the player has seen so far. The rules are ahead of it while a show plays."""

from copy import deepcopy

from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Phase


class Figures:
    def __init__(self, run: DescentMachine) -> None:
        self.run = DescentMachine(run.rules, deepcopy(run.state))
        self.state = state = self.run.state
        self.debt = 0 if state.floors_cleared == state.floor else run.debt
        pay = run.standing() if state.phase is Phase.TRICKS else state.last_pay
        self.win = pay.total if pay else 0

    @property
    def in_danger(self) -> bool:
        state = self.state
        return state.spins_left <= 2 and state.money < self.debt and not state.is_over
