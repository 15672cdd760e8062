"""Changes that give or take money, spins, charms and the like."""

from typing import TYPE_CHECKING, Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from cloverpit.core import rng
from cloverpit.core.descent.changes.base import Change, Target
from cloverpit.core.descent.count_words import extra_charges, extra_spins
from cloverpit.core.fixed import Fixed, percent_message, scale
from cloverpit.core.messages import Listed, Message, msg, msg_n
from cloverpit.core.schema import Id, Ratio, RuleError
from cloverpit.core.store import MAX_OFFERS

if TYPE_CHECKING:
    from cloverpit.core.descent.firing import Firing
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun

_Amount = Annotated[int, Field(ge=-100, le=100)]
_SignedShare = Annotated[Fixed, Ratio(-100, 100)]


class MoneyChange(Change):
    kind: Literal["money"]
    share: _SignedShare
    of: Literal["debt", "money"] = "debt"

    @property
    def can_rescue(self) -> bool:
        return self.share > 0

    def amount(self, run: "DescentRun") -> int:
        whole = run.listed_debt if self.of == "debt" else run.state.money
        return max(-run.state.money, scale(whole, self.share))

    def make(self, firing: "Firing", target: Target) -> None:
        if (amount := self.amount(firing.run)) > 0:
            firing.earn(amount)
        else:
            firing.take(-amount)

    def words_now(self, run: "DescentRun") -> Message:
        amount = self.amount(run)
        if self.share > 0:
            return msg("gain {amount:money}", amount=amount)
        return msg("lose {amount:money}", amount=-amount)

    def words(self, rules: "DescentRules") -> Message:
        share = percent_message(abs(self.share))
        match self.of, self.share > 0:
            case "money", True:
                return msg("gain {share} of your money", share=share)
            case "money", False:
                return msg("lose {share} of your money", share=share)
            case _, True:
                return msg("gain {share} of the floor's debt", share=share)
        return msg("lose money worth {share} of the floor's debt", share=share)


class DebtChange(Change):
    kind: Literal["debt"]
    share: _SignedShare

    moments = frozenset(("rest", "spin"))

    @property
    def can_rescue(self) -> bool:
        return self.share < 0

    def make(self, firing: "Firing", target: Target) -> None:
        firing.add_debt(max(1 - firing.run.debt, scale(firing.run.listed_debt, self.share)))

    def words(self, rules: "DescentRules") -> Message:
        share = percent_message(abs(self.share))
        if self.share > 0:
            return msg("the debt grows by {share}", share=share)
        return msg("the debt falls by {share}", share=share)


class ChargesChange(Change):
    kind: Literal["charges"]
    amount: _Amount

    moments = frozenset(("rest", "spin"))

    def make(self, firing: "Firing", target: Target) -> None:
        firing.give_charges(self.amount)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        is_full = self.amount > 0 and run.state.charges >= run.rules.tricks.most_charges
        return msg("You can hold no more charges.") if is_full else None

    def words(self, rules: "DescentRules") -> Message:
        if self.amount > 0:
            return extra_charges(self.amount)
        return msg_n("lose {count:d} charge", "lose {count:d} charges", -self.amount)


class SpinsChange(Change):
    kind: Literal["spins"]
    amount: _Amount

    moments = frozenset(("rest",))

    @property
    def can_rescue(self) -> bool:
        return self.amount > 0

    def make(self, firing: "Firing", target: Target) -> None:
        firing.give_spins(self.amount)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        return run.too_many_spins(self.amount)

    def words(self, rules: "DescentRules") -> Message:
        if self.amount > 0:
            return extra_spins(self.amount)
        return msg_n("lose {count:d} spin", "lose {count:d} spins", -self.amount)


class StartModifier(Change):
    """For some spins, for some floors, or else for the run. It can start `after` some floors."""

    kind: Literal["modifier"]
    modifier: Id
    spins: Annotated[int, Field(ge=1, le=100)] | None = None
    floors: Annotated[int, Field(ge=1, le=20)] | None = None
    after: Annotated[int, Field(ge=0, le=20)] = 0

    @model_validator(mode="after")
    def _has_one_length(self) -> Self:
        if self.spins and (self.floors or self.after):
            raise RuleError(("spins",), "expected either spins, or floors and after")
        return self

    def first_floor(self, run: "DescentRun") -> int:
        return run.state.floor + self.after + (run.is_paid and bool(self.floors or self.after))

    def make(self, firing: "Firing", target: Target) -> None:
        first = self.first_floor(firing.run)
        last = first + self.floors - 1 if self.floors else None
        firing.start_modifier(self.modifier, first, last, self.spins)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        if self.after and not run.is_won and self.first_floor(run) > run.last_floor:
            return msg("It is too late in the run for that.")
        if not run.has_room_under(self.modifier):
            return msg("It needs more room. Sell a charm first.")
        return None

    def words_now(self, run: "DescentRun") -> Message:
        if not (self.floors or self.after):
            return self.words(run.rules)
        first, terms = self.first_floor(run), run.rules.modifier_words(self.modifier)
        if not self.floors:
            return msg("from floor {first:d} on: {terms}", first=first, terms=terms)
        if self.floors == 1:
            return msg("on floor {first:d} only: {terms}", first=first, terms=terms)
        last = first + self.floors - 1
        return msg("on floors {first:d} to {last:d}: {terms}", first=first, last=last, terms=terms)

    def words(self, rules: "DescentRules") -> Message:
        terms: Message | Listed = rules.modifier_words(self.modifier)
        if self.spins:
            return msg_n(
                "{terms} for one spin", "{terms} for {count:d} spins", self.spins, terms=terms
            )
        if self.after:
            if self.floors:
                terms = msg_n(
                    "{terms}, on that floor",
                    "{terms}, for {count:d} floors",
                    self.floors,
                    terms=terms,
                )
            return msg_n(
                "after {count:d} more floor: {terms}",
                "after {count:d} more floors: {terms}",
                self.after,
                terms=terms,
            )
        if self.floors:
            return msg_n(
                "for one floor: {terms}", "for {count:d} floors: {terms}", self.floors, terms=terms
            )
        return msg("for the rest of the run: {terms}", terms=terms)


class Gift(Change):
    """Lays out some wares, from which the player takes one or more for nothing."""

    kind: Literal["gift"]
    wares: Literal["charms", "tools"]
    rarity: Literal["common", "uncommon", "rare"] | None = None
    offers: Annotated[int, Field(ge=1, le=MAX_OFFERS)] = 3
    take: Annotated[int, Field(ge=1, le=MAX_OFFERS)] = 1

    moments = frozenset(("landing",))

    def make(self, firing: "Firing", target: Target) -> None:
        firing.gift = self

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        if not run.wares_left(self.wares, self.rarity):
            return msg("There is nothing left to give.")
        return None

    def words(self, rules: "DescentRules") -> Message:
        names = {
            ("charms", None): msg("charms"),
            ("charms", "common"): msg("common charms"),
            ("charms", "uncommon"): msg("uncommon charms"),
            ("charms", "rare"): msg("rare charms"),
            ("tools", None): msg("tools"),
            ("tools", "common"): msg("common tools"),
            ("tools", "uncommon"): msg("uncommon tools"),
            ("tools", "rare"): msg("rare tools"),
        }
        wares = names[self.wares, self.rarity]
        return msg(
            "take {take:d} of {offers:d} {wares}", take=self.take, offers=self.offers, wares=wares
        )


class FindTool(Change):
    kind: Literal["find_tool"]
    rarity: Literal["common", "uncommon", "rare"] = "common"

    def aim(self, run: "DescentRun") -> Target:
        found = rng.pick(run.wares_left("tools", self.rarity), run.dice("tool", 1))
        return Target(name=found[0] if found else "")

    def make(self, firing: "Firing", target: Target) -> None:
        firing.give_tool(target.name)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        return self.idle_reason(run) or run.pocket_is_full()

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return None if run.wares_left("tools", self.rarity) else msg("This machine takes no tools.")

    def words(self, rules: "DescentRules") -> Message:
        return msg("get a random tool, if your pocket has room")


class LoseTool(Change):
    kind: Literal["lose_tool"]

    def make(self, firing: "Firing", target: Target) -> None:
        firing.take_tool(0)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        return None if run.state.pocket else msg("Your pocket is empty.")

    def words(self, rules: "DescentRules") -> Message:
        return msg("lose the first tool in your pocket")


class LoseCharm(Change):
    kind: Literal["lose_charm"]
    which: Literal["first", "best"] = "first"

    moments = frozenset(("landing",))

    def aim(self, run: "DescentRun") -> Target:
        charms = run.charms_by_income() if self.which == "best" else run.loadout.charms
        return Target(name=charms[0] if charms else "")

    def make(self, firing: "Firing", target: Target) -> None:
        firing.take_charm(target.name)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        return None if target.name else msg("You have no charm.")

    def words(self, rules: "DescentRules") -> Message:
        if self.which == "best":
            return msg("lose the charm that has earned most")
        return msg("lose the first charm in your case")

    def aimed_words(self, rules: "DescentRules", target: Target) -> Message:
        if not target.name:
            return self.words(rules)
        return msg("lose your {charm}", charm=rules.ware_name(target.name))


class Feed(Change):
    """Raises the levels of the charms that have any."""

    kind: Literal["feed"]
    by: Annotated[int, Field(ge=1, le=1000)] = 1
    whom: Literal["all", "neighbours"] = "all"

    def make(self, firing: "Firing", target: Target) -> None:
        own = firing.source.slot
        for slot in firing.run.growing_slots():
            if self.whom == "all" or (own is not None and abs(slot - own) == 1):
                firing.raise_level(slot, self.by)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        return self.idle_reason(run)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return None if run.growing_slots() else msg("None of your charms has levels.")

    def words(self, rules: "DescentRules") -> Message:
        if self.whom == "all":
            return msg_n(
                "every charm with levels gains one",
                "every charm with levels gains {count:d}",
                self.by,
            )
        return msg_n("its neighbours gain a level", "its neighbours gain {count:d} levels", self.by)


GainKinds: TypeAlias = (
    MoneyChange
    | DebtChange
    | ChargesChange
    | SpinsChange
    | StartModifier
    | Gift
    | FindTool
    | LoseTool
    | LoseCharm
    | Feed
)
