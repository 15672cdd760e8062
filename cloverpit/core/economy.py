"""Rounds: their debt, spins, costs and goals. Rounds count from 0."""

from typing import Annotated

from pydantic import Field

from cloverpit.core.fixed import Fixed, scale
from cloverpit.core.schema import Count, PositiveMoney, Ratio, Rule


class Economy(Rule):
    starting_money: PositiveMoney
    spins: Count
    extra_spins: Annotated[int, Field(ge=0, le=1000)]
    spin_cost: PositiveMoney
    debt_growth: Annotated[int, Field(ge=1, le=1000)]
    goal: PositiveMoney
    goal_step: PositiveMoney
    goal_margin_spins: Count
    jackpot_spins: Count
    unused_spin_bonus: Annotated[Fixed, Ratio(0, 100)] = 0

    def debt(self, round_number: int) -> int:
        return int(self.debt_growth**round_number)

    def paid_spins(self, round_number: int) -> int:
        return self.spins + self.extra_spins * round_number

    def round_cost(self, round_number: int) -> int:
        """The cost of a spin before the director's tuning."""
        cost: int = self.spin_cost * self.debt_growth**round_number
        return cost

    def jackpot(self, round_number: int) -> int:
        return self.jackpot_spins * self.round_cost(round_number)

    def bonus(self, round_number: int, unused_spins: int) -> int:
        return scale(unused_spins * self.round_cost(round_number), self.unused_spin_bonus)

    def listed_goal(self, round_number: int) -> int:
        return self.goal + self.goal_step * round_number

    def goal_for(self, round_number: int, money: int) -> int:
        """The listed goal, unless the money carried in would make that one trivial."""
        margin = money + self.goal_margin_spins * self.round_cost(round_number)
        return max(self.listed_goal(round_number), -(-margin // self.goal_step) * self.goal_step)
