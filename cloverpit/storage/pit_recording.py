"""A Classic run also carries a tally, the order of its tables, and the director's policy."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from itertools import dropwhile
from typing import TYPE_CHECKING, Annotated, Any, Self, cast

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.machine import State
from cloverpit.core.pit.actions import Action, Pull, SetAdaptation
from cloverpit.core.pit.events import Bought, Spun
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase, PitState
from cloverpit.core.schema import Rule
from cloverpit.storage.formats import DamagedError
from cloverpit.storage.recording import Header, Recording
from cloverpit.storage.summary import Amount, Moment, RunSummary

if TYPE_CHECKING:
    from cloverpit.core.pit.agent import PolicyData


@dataclass(slots=True)
class Tally:
    """What the statistics need and the rules do not."""

    jackpots: Amount = 0
    items_bought: Amount = 0
    total_paid: Amount = 0
    total_spent: Amount = 0

    def count(self, events: Iterable[object]) -> None:
        for event in events:
            if isinstance(event, Spun):
                self.jackpots += event.jackpot
                self.total_paid += event.pay
                self.total_spent += event.cost - event.refund
            elif isinstance(event, Bought):
                self.items_bought += 1
                self.total_spent += event.price


class _Order(BaseModel):
    """The draws depend on the order of the rules' tables, which a JSON object does not promise."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    symbols: list[str]
    lines: list[str]
    items: list[str]

    def restore(self, rules: PitRules) -> PitRules:
        store = rules.store.model_copy(update={"items": _ordered(rules.store.items, self.items)})
        symbols, lines = _ordered(rules.symbols, self.symbols), _ordered(rules.lines, self.lines)
        return rules.model_copy(update={"symbols": symbols, "lines": lines, "store": store})


def _ordered(table: Mapping[str, object], ids: list[str]) -> dict[str, object]:
    if sorted(ids) != sorted(table):
        raise DamagedError("order: it does not list what the rules have")
    return {key: table[key] for key in ids}


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)

    run: Header
    state: PitState
    tally: Tally
    actions: list[Annotated[Action, Field(discriminator="kind")]]
    rules: PitRules
    order: _Order
    policy: dict[str, Any] | None
    ended: Moment | None = None


class PitRecording(Recording[PitMachine]):
    def __init__(
        self, game: GameInfo, header: Header, rules: Rule, state: State | None = None
    ) -> None:
        super().__init__(game, header, rules, state)
        self.tally = Tally()
        self._changed_adaptation = False  # in mid-run, as release 1.0.0 allowed
        pit = cast(PitRules, rules)
        order = _Order(symbols=[*pit.symbols], lines=[*pit.lines], items=[*pit.store.items])
        self._order_json = order.model_dump_json().encode()
        self._policy_json = b"null"
        _tallies()

    @classmethod
    def parse(cls, game: GameInfo, fields: dict[str, Any]) -> Self:
        stored = _Stored.model_validate(fields)
        rules = stored.order.restore(stored.rules)
        recording = cls._resume(game, stored.run, rules, stored.state, stored.actions)
        recording.tally = stored.tally
        played = dropwhile(lambda action: not isinstance(action, Pull), stored.actions)
        recording._changed_adaptation = any(isinstance(its, SetAdaptation) for its in played)
        if stored.policy is not None:
            from cloverpit.core.pit.agent import PolicyData

            recording.adopt(PolicyData.model_validate(stored.policy))
        return recording

    def adopt(self, policy: "PolicyData") -> None:
        """From its first use, a policy belongs to the run, whatever is trained or shipped later."""
        from cloverpit.core.pit.agent import Agent  # NumPy is slow to import, and few runs need it

        self.machine.agent = Agent(policy)
        self._policy_json = policy.model_dump_json().encode()

    @property
    def setting(self) -> str:
        return "" if self._changed_adaptation else self.machine.state.adaptation.value

    def anew(self) -> Self:
        again = super().anew()
        again.machine.agent = self.machine.agent
        return again

    def ending(self) -> list[Any]:
        return [self.machine.state, self.tally]

    def apply(self, action: object) -> Sequence[object]:
        events = super().apply(action)
        self.tally.count(events)
        return events

    def pack(self, **more: bytes) -> bytes:
        tally = _tallies().dump_json(self.tally)
        return super().pack(tally=tally, order=self._order_json, policy=self._policy_json, **more)

    def summary(self) -> RunSummary:
        state = self.machine.state
        own: dict[str, object] = {**asdict(self.tally), "used_commands": state.commands_used > 0}
        if state.phase is Phase.CASHED_OUT:
            own["outcome"] = "cashed_out"
        return super().summary().model_copy(update=own)


@cache
def _tallies() -> TypeAdapter[Tally]:
    return TypeAdapter(Tally)
