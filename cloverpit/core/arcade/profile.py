"""What a player has won and bought. Ids that the rules no longer have are kept, and ignored."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from cloverpit.core.arcade.rules import ArcadeRules, Finish, Prize, Tune
from cloverpit.core.id_set import IdSet
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import msg_n

Amount = Annotated[int, Field(ge=0, le=10**18)]


@dataclass(slots=True)
class Profile:
    tickets: Amount = 0
    tickets_won: Amount = 0
    earned: dict[str, str] = field(default_factory=dict)  # achievement: the day it was earned
    owned: list[str] = field(default_factory=list)
    in_use: list[str] = field(default_factory=list)
    unlocks: dict[str, list[str]] = field(default_factory=dict)  # Descent's, by mod; "" is none
    paid: dict[str, IdSet] = field(default_factory=dict)  # each game's runs that have paid
    stars: dict[str, Amount] = field(default_factory=dict)  # those paid for, by "GAME STAGE"
    initials: str = ""  # those entered last, with which each new score is signed
    signed: dict[str, str] = field(default_factory=dict)  # run: the initials beside its score
    secrets: list[str] = field(default_factory=list)  # those found in the hall

    def covers(self, other: "Profile") -> bool:
        """Whether it has all that `other` has won. Only tickets are ever spent."""
        return (
            self.tickets_won >= other.tickets_won
            and self.earned.keys() >= other.earned.keys()
            and self.signed.keys() >= other.signed.keys()
            and {*self.secrets} >= {*other.secrets}
            and {*self.owned} >= {*other.owned}
            and all({*self.unlocks.get(mod, ())} >= {*keys} for mod, keys in other.unlocks.items())
            and all(len(self.paid.get(game, ())) >= len(ids) for game, ids in other.paid.items())
        )

    def take_in(self, other: "Profile", rules: ArcadeRules) -> None:
        """From a profile that the same runs paid into. Its prizes are paid for, if possible."""
        new = [name for name in other.owned if name not in self.owned]
        cost = sum(rules.prizes[name].price for name in new if name in rules.prizes)
        self.tickets -= min(self.tickets, cost)
        self.earned = other.earned | self.earned
        self.take_prizes(other)
        for name in other.in_use:
            if name in new and name in rules.prizes:
                self.choose(rules, name)

    def take_prizes(self, other: "Profile") -> None:
        self.owned = [*dict.fromkeys(self.owned + other.owned)]

    def pay(self, tickets: int) -> None:
        self.tickets += tickets
        self.tickets_won += tickets

    def choose(self, rules: ArcadeRules, prize_id: str) -> Refusal | None:
        """Buy it and put it to use; or, if it is owned, switch it on or off."""
        prize = rules.prizes[prize_id]
        if prize_id not in self.owned:
            if (short := prize.price - self.tickets) > 0:
                return Refusal(
                    msg_n("You need {count} more ticket.", "You need {count} more tickets.", short)
                )
            self.tickets -= prize.price
            self.owned.append(prize_id)
        if prize_id in self.in_use:
            self.in_use.remove(prize_id)
        else:
            using = self.using(rules)
            rivals = [name for name, other in using.items() if _rivals(other, prize)]
            self.in_use = [*(name for name in self.in_use if name not in rivals), prize_id]
        return None

    def using(self, rules: ArcadeRules) -> dict[str, Prize]:
        return {name: rules.prizes[name] for name in self.in_use if name in rules.prizes}


def _rivals(one: Prize, other: Prize) -> bool:
    """Whether using one replaces the other. A cabinet has one finish, and the hall one tune."""
    if isinstance(one, Finish) and isinstance(other, Finish):
        return one.cabinet == other.cabinet
    return isinstance(one, Tune) and isinstance(other, Tune)
