"""What a player has won and bought. Ids that the rules no longer have are kept, and ignored."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from cloverpit.core.arcade.rules import ArcadeRules, Finish, Prize, Tune
from cloverpit.core.machine import Refusal

Amount = Annotated[int, Field(ge=0, le=10**18)]


@dataclass(slots=True)
class Profile:
    tickets: Amount = 0
    tickets_won: Amount = 0
    runs_paid: dict[str, Amount] = field(default_factory=dict)  # of each game's history
    earned: dict[str, str] = field(default_factory=dict)  # achievement: the day it was earned
    owned: list[str] = field(default_factory=list)
    in_use: list[str] = field(default_factory=list)

    def pay(self, tickets: int) -> None:
        self.tickets += tickets
        self.tickets_won += tickets

    def choose(self, rules: ArcadeRules, prize_id: str) -> Refusal | None:
        """Buy it and put it to use; or, if it is owned, switch it on or off."""
        prize = rules.prizes[prize_id]
        if prize_id not in self.owned:
            if (short := prize.price - self.tickets) > 0:
                return Refusal(f"You need {short:,} more ticket{'s' * (short != 1)}.")
            self.tickets -= prize.price
            self.owned.append(prize_id)
        if prize_id in self.in_use:
            self.in_use.remove(prize_id)
        else:
            rivals = [name for name, its in self.using(rules).items() if _rivals(its, prize)]
            self.in_use = [*(name for name in self.in_use if name not in rivals), prize_id]
        return None

    def using(self, rules: ArcadeRules) -> dict[str, Prize]:
        return {name: rules.prizes[name] for name in self.in_use if name in rules.prizes}


def _rivals(one: Prize, other: Prize) -> bool:
    """A cabinet has one finish, and the hall one tune."""
    if isinstance(one, Finish) and isinstance(other, Finish):
        return one.cabinet == other.cabinet
    return isinstance(one, Tune) and isinstance(other, Tune)
