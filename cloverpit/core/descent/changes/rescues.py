"""Changes to the stopped reels, for one spin. They leave the strips as they are."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Literal, TypeAlias

from cloverpit.core.descent.changes.base import Change, Pick, Target
from cloverpit.core.descent.reels import Place, StoppedReels
from cloverpit.core.messages import Message, msg
from cloverpit.core.symbols import COLUMNS, ROWS

if TYPE_CHECKING:
    from cloverpit.core.descent.firing import Firing
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun

_CELLS = [Place(reel, row) for reel in range(COLUMNS) for row in range(ROWS)]


class Rescue(Change):
    """Its result can be seen beforehand."""

    moments = frozenset(("spin",))

    @abstractmethod
    def window_after(self, run: "DescentRun", places: tuple[Place, ...]) -> StoppedReels: ...

    def make(self, firing: "Firing", target: Target) -> None:
        firing.set_window(self.window_after(firing.run, target.places))

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        is_same = self.window_after(run, target.places) == run.state.drums
        return msg("That would change nothing.") if is_same else None


class Paint(Rescue):
    kind: Literal["paint"]
    at: Literal["chosen", "hazard"] = "chosen"

    @property
    def picks(self) -> tuple[Pick, ...]:
        return ("cell",) if self.at == "chosen" else ()

    def aim(self, run: "DescentRun") -> Target:
        drums, hazard = run.state.drums, run.rules.hazard.symbol
        return Target(tuple(cell for cell in _CELLS if drums.face(cell).symbol == hazard))

    def window_after(self, run: "DescentRun", places: tuple[Place, ...]) -> StoppedReels:
        drums, wild = run.state.drums, run.rules.wild
        return drums.painted({cell: drums.face(cell)._replace(symbol=wild) for cell in places})

    def words(self, rules: "DescentRules") -> Message:
        wild, hazard = rules.symbol_name(rules.wild), rules.symbol_name(rules.hazard.symbol)
        if self.at == "chosen":
            return msg("make one symbol in the window {wild} for this spin", wild=wild)
        return msg("make every {old} in the window {wild} for this spin", old=hazard, wild=wild)


class Juggle(Rescue):
    kind: Literal["juggle"]

    @property
    def picks(self) -> tuple[Pick, ...]:
        return "cell", "cell"

    def window_after(self, run: "DescentRun", places: tuple[Place, ...]) -> StoppedReels:
        drums, (one, other) = run.state.drums, places
        return drums.painted({one: drums.face(other), other: drums.face(one)})

    def words(self, rules: "DescentRules") -> Message:
        return msg("swap two symbols in the window for this spin")


class Flood(Rescue):
    kind: Literal["flood"]

    @property
    def picks(self) -> tuple[Pick, ...]:
        return ("cell",)

    def window_after(self, run: "DescentRun", places: tuple[Place, ...]) -> StoppedReels:
        drums, (cell,) = run.state.drums, places
        column, symbol = [Place(cell.reel, row) for row in range(ROWS)], drums.face(cell).symbol
        return drums.painted({one: drums.face(one)._replace(symbol=symbol) for one in column})

    def words(self, rules: "DescentRules") -> Message:
        return msg("make one symbol in the window fill its column for this spin")


class Turn(Rescue):
    kind: Literal["turn"]

    needs_strips = True

    @property
    def picks(self) -> tuple[Pick, ...]:
        return ("face",)

    def window_after(self, run: "DescentRun", places: tuple[Place, ...]) -> StoppedReels:
        drums, ((reel, at),) = run.state.drums, places
        return drums.nudged(reel, drums.stops[reel] + ROWS // 2 - at)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        if target.places[0].reel in run.jammed:
            return msg("That reel is jammed.")
        return super().refusal(run, target)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return run.lacks("strips")

    def words(self, rules: "DescentRules") -> Message:
        return msg("turn a stopped reel to bring any face to the middle row")


class Respin(Change):
    kind: Literal["respin"]

    moments = Rescue.moments

    def make(self, firing: "Firing", target: Target) -> None:
        firing.respin()

    def words(self, rules: "DescentRules") -> Message:
        return msg("spin the reels again, for no spin")


RescueKinds: TypeAlias = Paint | Juggle | Flood | Turn | Respin
