"""Hexes: what a boss does to one part of the build, until its debt is paid."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, NamedTuple, TypeAlias

from cloverpit.core.descent.changes.aims import candidates
from cloverpit.core.descent.changes.base import Change, Target
from cloverpit.core.fixed import ONE, Fixed, decimal_message
from cloverpit.core.messages import Message, msg
from cloverpit.core.schema import Ratio
from cloverpit.core.symbols import COLUMNS

if TYPE_CHECKING:
    from cloverpit.core.descent.firing import Firing
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun

HexKind: TypeAlias = Literal["weld", "hostage", "ban", "tax"]


class Hex(NamedTuple):
    boss: str
    kind: HexKind
    name: str  # a reel's number from 0, or the id of a charm, a line or a symbol
    factor: Fixed = ONE


class HexChange(Change):
    moments = frozenset(("rest",))
    is_hex = True
    lays: ClassVar[HexKind]

    @abstractmethod
    def choices(self, run: "DescentRun") -> Iterable[str]:
        """What it could be laid on, from the one that hurts most."""

    def aim(self, run: "DescentRun") -> Target:
        laid = {laid.name for laid in run.state.hexes if laid.kind == self.lays}
        return Target(name=next((name for name in self.choices(run) if name not in laid), ""))

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        return None if target.name in self.choices(run) else msg("It has nothing to act on.")

    def make(self, firing: "Firing", target: Target) -> None:
        firing.lay(Hex(firing.source.id, self.lays, target.name))


def _by_income(names: Iterable[str], income: Mapping[str, int]) -> list[str]:
    return sorted(names, key=lambda name: (-income.get(name, 0), name))


class Weld(HexChange):
    kind: Literal["weld"]

    lays = "weld"
    needs_strips = True

    def choices(self, run: "DescentRun") -> Iterable[str]:
        """Some reel always stays free."""
        if len(run.jammed) >= COLUMNS - 1:
            return ()
        return dict.fromkeys(str(place.reel) for place in candidates(run, "best"))

    def words(self, rules: "DescentRules") -> Message:
        return msg("weld your best reel where it stands")

    def aimed_words(self, rules: "DescentRules", target: Target) -> Message:
        if not target.name:
            return self.words(rules)
        return msg("weld reel {number:d} where it stands", number=int(target.name) + 1)


class Hostage(HexChange):
    kind: Literal["hostage"]

    lays = "hostage"

    def choices(self, run: "DescentRun") -> Iterable[str]:
        return run.charms_by_income()

    def words(self, rules: "DescentRules") -> Message:
        return msg("take your best charm hostage")

    def aimed_words(self, rules: "DescentRules", target: Target) -> Message:
        if not target.name:
            return self.words(rules)
        return msg("take your {charm} hostage", charm=rules.ware_name(target.name))


class Ban(HexChange):
    kind: Literal["ban"]

    lays = "ban"

    def choices(self, run: "DescentRun") -> Iterable[str]:
        """Some line always stays open."""
        lines = run.build.lines
        return _by_income(lines, run.state.line_income) if len(lines) > 1 else ()

    def words(self, rules: "DescentRules") -> Message:
        return msg("shut your best way to win")

    def aimed_words(self, rules: "DescentRules", target: Target) -> Message:
        if not target.name:
            return self.words(rules)
        return msg("make {line} wins pay nothing", line=rules.line_name(target.name))


class Tax(HexChange):
    kind: Literal["tax"]
    factor: Annotated[Fixed, Ratio(0, 1)]

    lays = "tax"

    def choices(self, run: "DescentRun") -> Iterable[str]:
        return _by_income(run.rules.ladder, run.state.symbol_income)

    def make(self, firing: "Firing", target: Target) -> None:
        firing.lay(Hex(firing.source.id, self.lays, target.name, self.factor))

    def words(self, rules: "DescentRules") -> Message:
        return msg("make your best symbol pay ×{factor}", factor=decimal_message(self.factor))

    def aimed_words(self, rules: "DescentRules", target: Target) -> Message:
        if not target.name:
            return self.words(rules)
        symbol, factor = rules.symbol_name(target.name), decimal_message(self.factor)
        return msg("make {symbol} pay ×{factor}", symbol=symbol, factor=factor)


class Ward(Change):
    """The player's answer to all of the above."""

    kind: Literal["ward"]

    moments = frozenset(("rest",))

    def make(self, firing: "Firing", target: Target) -> None:
        firing.ward()

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        is_threatened = run.state.hexes or (run.state.intent and not run.state.intent.is_answered)
        return None if is_threatened else msg("No boss threatens you.")

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return run.lacks("bosses")

    def words(self, rules: "DescentRules") -> Message:
        return msg("stop a boss's next move, and lift its hexes")


HexKinds: TypeAlias = Weld | Hostage | Ban | Tax | Ward
