"""A Classic run also saves its counters, the order of its rules, and the director's policy."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import dropwhile
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from cloverpit.core.extras import RunExtras
from cloverpit.core.pit.actions import Pull, SetAdaptation
from cloverpit.core.pit.events import Bought, Rerolled, RoundWon, Spun
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase

_Amount = Annotated[int, Field(ge=0)]


@dataclass(slots=True)
class RunCounters:
    """What the statistics need and the rules do not."""

    jackpots: _Amount = 0
    items_bought: _Amount = 0
    total_paid: _Amount = 0
    total_spent: _Amount = 0


class _Order(BaseModel):
    """The draws depend on the order of these mappings, which a JSON object does not promise."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    symbols: list[str]
    lines: list[str]
    items: list[str]


class PitExtras(RunExtras):
    machine: PitMachine
    fields: ClassVar = {"tally": RunCounters, "order": _Order, "policy": dict[str, Any] | None}

    def __init__(self, machine: PitMachine) -> None:
        super().__init__(machine)
        rules = machine.rules
        order = _Order(symbols=[*rules.symbols], lines=[*rules.lines], items=[*rules.store.items])
        self._counters = RunCounters()
        self._policy: object = None
        self._fixed_json = {"order": order.model_dump_json().encode(), "policy": b"null"}
        self._changed_adaptation = False  # in mid-run, as release 1.0.0 allowed

    @classmethod
    def restore_rules(cls, rules: PitRules, stored: Mapping[str, Any]) -> PitRules:
        order: _Order = stored["order"]
        store = rules.store.model_copy(update={"items": _ordered(rules.store.items, order.items)})
        symbols, lines = _ordered(rules.symbols, order.symbols), _ordered(rules.lines, order.lines)
        return rules.model_copy(update={"symbols": symbols, "lines": lines, "store": store})

    def restore(self, stored: Mapping[str, Any], actions: Sequence[Any]) -> None:
        self._counters = stored.get("tally", self._counters)
        played = dropwhile(lambda action: not isinstance(action, Pull), actions)
        self._changed_adaptation = any(isinstance(action, SetAdaptation) for action in played)
        # The policy belongs to the run, whatever is trained or shipped later.
        if stored.get("policy") is not None:
            from cloverpit.core.pit.agent import Agent, PolicyData  # NumPy is slow to import

            self._policy = policy = PolicyData.model_validate(stored["policy"])
            self.machine.agent = Agent(policy)
            self._fixed_json["policy"] = policy.model_dump_json().encode()

    def at_start(self) -> Mapping[str, Any]:
        return {"policy": self._policy}

    def record(self, action: object, events: Sequence[object]) -> None:
        counters = self._counters
        for event in events:
            if isinstance(event, Spun):
                counters.jackpots += event.jackpot
                counters.total_paid += event.pay
                counters.total_spent += event.cost - event.refund
            elif isinstance(event, Bought):
                counters.items_bought += 1
                counters.total_spent += event.price
            elif isinstance(event, Rerolled):
                counters.total_spent += event.price
            elif isinstance(event, RoundWon):
                counters.total_paid += event.bonus

    def encode(self) -> dict[str, bytes]:
        return {"tally": to_json(self._counters), **self._fixed_json}

    def ending(self) -> list[Any]:
        return [self._counters]

    @property
    def setting(self) -> str:
        return "" if self._changed_adaptation else self.machine.state.adaptation.value

    def summary(self) -> dict[str, object]:
        state = self.machine.state
        ending = {"outcome": "cashed_out"} if state.phase is Phase.CASHED_OUT else {}
        return {**asdict(self._counters), "used_commands": state.commands_used > 0, **ending}


def _ordered(entries: Mapping[str, object], ids: list[str]) -> dict[str, object]:
    if sorted(ids) != sorted(entries):
        raise ValueError("order: it does not list what the rules have")
    return {key: entries[key] for key in ids}
