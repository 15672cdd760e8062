"""Effects that change the machine or the run for as long as they are in force."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias, assert_never

from pydantic import Field

from cloverpit.core import effects as classic
from cloverpit.core.descent.effects.base import MAX_SLOTS, Effect
from cloverpit.core.fixed import ONE, Fixed, decimal_message, percent_message
from cloverpit.core.messages import Message, listed, msg, msg_n
from cloverpit.core.paylines import SHORTEST_RUN
from cloverpit.core.schema import Id, Ratio
from cloverpit.core.symbols import COLUMNS

if TYPE_CHECKING:
    from cloverpit.core.descent.build import Build
    from cloverpit.core.descent.parts import Feature
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun
    from cloverpit.core.descent.sources import Bound

Stat: TypeAlias = Literal[
    "spins",
    "charges",
    "slots",
    "purchases",
    "pocket",
    "nudge_cost",
    "roll_cost",
    "hold_cost",
    "free_tricks",
    "tricks",
    "wilds",
    "patience",
]
RateName: TypeAlias = Literal[
    "debt", "prices", "interest", "interest_cap", "early_reward", "bite", "lift", "toll", "bribe"
]

Ids = Annotated[tuple[Id, ...], Field(min_length=1, max_length=20)]

_NEEDS: dict[Stat | RateName, "Feature"] = {
    "pocket": "tools",
    "wilds": "strips",
    "patience": "bosses",
    "bribe": "bosses",
    "toll": "landings",
    "lift": "lift",
}
_COSTLY_SIGN = {"debt": 1, "prices": 1, "interest": -1, "interest_cap": -1, "early_reward": -1}


class PayUpgrade(classic.PayUpgrade, Effect):
    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.upgrades[self.length - SHORTEST_RUN] += self.amount

    def words(self, rules: "DescentRules") -> Message:
        return self.describe(rules.symbols)


class Open(Effect):
    kind: Literal["open"]
    lines: Ids

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.opened += self.lines

    @property
    def shapes(self) -> tuple[str, ...]:
        return self.lines

    def words(self, rules: "DescentRules") -> Message:
        lines = listed(self._line_words(rules, line) for line in self.lines)
        return msg_n(
            "New way to win: {lines}", "New ways to win: {lines}", len(self.lines), lines=lines
        )

    @staticmethod
    def _line_words(rules: "DescentRules", line: str) -> Message:
        name, factor = rules.line_name(line), rules.paylines[line][0].multiplier
        if factor == ONE:
            return name
        return msg("{line} (×{factor})", line=name, factor=decimal_message(factor))


class Shut(Effect):
    kind: Literal["shut"]
    lines: Ids

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.shut.update(self.lines)

    def words(self, rules: "DescentRules") -> Message:
        return msg("{lines} wins pay nothing", lines=listed(map(rules.line_name, self.lines)))


class Jam(Effect):
    kind: Literal["jam"]
    reels: Annotated[
        tuple[Annotated[int, Field(ge=1, le=COLUMNS)], ...],
        Field(min_length=1, max_length=COLUMNS - 1),
    ]

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.jammed |= {reel - 1 for reel in self.reels}

    def words(self, rules: "DescentRules") -> Message:
        return msg_n(
            "Reel {numbers} cannot be nudged or spun again",
            "Reels {numbers} cannot be nudged or spun again",
            len(self.reels),
            numbers=listed(self.reels),
        )


class Adjust(Effect):
    kind: Literal["adjust"]
    stat: Stat
    by: Annotated[int, Field(ge=-100, le=100)]

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.add_change(self.stat, self.by)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return run.lacks(_NEEDS[self.stat]) if self.stat in _NEEDS else None

    def words(self, rules: "DescentRules") -> Message:
        return self._raised(self.by) if self.by > 0 else self._lowered(-self.by)

    def _raised(self, by: int) -> Message:
        match self.stat:
            case "spins":
                return msg_n("+{count} spin on each floor", "+{count} spins on each floor", by)
            case "charges":
                return msg_n("+{count} charge on each floor", "+{count} charges on each floor", by)
            case "slots":
                return msg_n("+{count} place in the case", "+{count} places in the case", by)
            case "pocket":
                return msg_n("+{count} place in the pocket", "+{count} places in the pocket", by)
            case "purchases":
                return msg_n(
                    "The store sells {count} charm more on each floor",
                    "The store sells {count} charms more on each floor",
                    by,
                )
            case "nudge_cost":
                return msg_n(
                    "Nudges cost {count} charge more", "Nudges cost {count} charges more", by
                )
            case "roll_cost":
                return msg_n(
                    "Rolls cost {count} charge more", "Rolls cost {count} charges more", by
                )
            case "hold_cost":
                return msg_n(
                    "Holds cost {count} charge more", "Holds cost {count} charges more", by
                )
            case "free_tricks":
                return msg_n(
                    "The first trick of each spin is free",
                    "The first {count} tricks of each spin are free",
                    by,
                )
            case "tricks":
                return msg_n(
                    "A spin allows {count} more trick", "A spin allows {count} more tricks", by
                )
            case "wilds":
                return msg_n(
                    "Each strip takes {count} more wild", "Each strip takes {count} more wilds", by
                )
            case "patience":
                return msg_n(
                    "Bosses wait {count} spin longer", "Bosses wait {count} spins longer", by
                )
            case _:
                assert_never(self.stat)

    def _lowered(self, by: int) -> Message:
        match self.stat:
            case "spins":
                return msg_n(
                    "{count} fewer spin on each floor", "{count} fewer spins on each floor", by
                )
            case "charges":
                return msg_n(
                    "{count} fewer charge on each floor", "{count} fewer charges on each floor", by
                )
            case "slots":
                return msg_n(
                    "{count} fewer place in the case", "{count} fewer places in the case", by
                )
            case "pocket":
                return msg_n(
                    "{count} fewer place in the pocket", "{count} fewer places in the pocket", by
                )
            case "purchases":
                return msg_n(
                    "The store sells {count} charm less on each floor",
                    "The store sells {count} charms less on each floor",
                    by,
                )
            case "nudge_cost":
                return msg_n(
                    "Nudges cost {count} charge less", "Nudges cost {count} charges less", by
                )
            case "roll_cost":
                return msg_n(
                    "Rolls cost {count} charge less", "Rolls cost {count} charges less", by
                )
            case "hold_cost":
                return msg_n(
                    "Holds cost {count} charge less", "Holds cost {count} charges less", by
                )
            case "free_tricks":
                return msg_n(
                    "{count} fewer free trick on each spin",
                    "{count} fewer free tricks on each spin",
                    by,
                )
            case "tricks":
                return msg_n(
                    "A spin allows {count} fewer trick", "A spin allows {count} fewer tricks", by
                )
            case "wilds":
                return msg_n(
                    "Each strip takes {count} fewer wild",
                    "Each strip takes {count} fewer wilds",
                    by,
                )
            case "patience":
                return msg_n(
                    "Bosses act {count} spin sooner", "Bosses act {count} spins sooner", by
                )
            case _:
                assert_never(self.stat)


class Rate(Effect):
    kind: Literal["rate"]
    of: RateName
    amount: Annotated[Fixed, Ratio(-1, 100)]

    @property
    def is_lasting_cost(self) -> bool:
        """The player chooses when these fall due, and could dodge them by selling first."""
        return self.amount * _COSTLY_SIGN.get(self.of, 0) > 0

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        build.add_change(self.of, self.amount)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return run.lacks(_NEEDS[self.of]) if self.of in _NEEDS else None

    def words(self, rules: "DescentRules") -> Message:
        change = percent_message(self.amount, signed=True)
        match self.of:
            case "debt":
                return msg("Debts {change}", change=change)
            case "prices":
                return msg("Prices {change}", change=change)
            case "interest":
                return msg("Interest {change}", change=change)
            case "interest_cap":
                return msg("The cap on interest {change}", change=change)
            case "early_reward":
                return msg("The reward for paying early {change}", change=change)
            case "lift":
                return msg("What the lift carries {change}", change=change)
            case "toll":
                return msg("Tolls on landings {change}", change=change)
            case "bribe":
                return msg("The price of bribes {change}", change=change)
            case "bite":
                return msg("The debt from bites {change}", change=change)
            case _:
                assert_never(self.of)


class Echo(Effect):
    kind: Literal["echo"]
    side: Literal["left", "right"]

    needs_charm = True

    @property
    def has_income(self) -> bool:
        return True

    @property
    def echo_offset(self) -> int:
        return 1 if self.side == "right" else -1

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        """Nothing to do: `sources.in_force` lists the copied effects, which install themselves."""

    def words(self, rules: "DescentRules") -> Message:
        if self.side == "right":
            return msg("Copies what the next charm in the case does to the pay")
        return msg("Copies what the previous charm in the case does to the pay")


class Mute(Effect):
    kind: Literal["mute"]
    slot: Annotated[int, Field(ge=1, le=MAX_SLOTS)]

    def install(self, build: "Build", bound: "Bound[Any]") -> None:
        """Nothing to do: `sources.in_force` leaves out the effects of a muted charm."""

    @property
    def muted_slot(self) -> int:
        return self.slot - 1

    def words(self, rules: "DescentRules") -> Message:
        return msg("The charm in place {slot} of the case does nothing", slot=self.slot)


StandingKinds: TypeAlias = PayUpgrade | Open | Shut | Jam | Adjust | Rate | Echo | Mute
