"""A run with all that it takes to resume it or play it again. Saves and replays are both this."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import Action
from cloverpit.core.pit.events import Bought, Event, Spun
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.pit.state import Phase, PitState, new_run
from cloverpit.storage.consistency import check_state
from cloverpit.storage.formats import DamagedError, Format
from cloverpit.storage.history import Amount, Outcome, RunSummary

if TYPE_CHECKING:
    from cloverpit.core.agent import PolicyData

RUN = Format("cloverpit-run", 1)
_OUTCOMES: dict[Phase, Outcome] = {Phase.CASHED_OUT: "cashed_out", Phase.GAME_OVER: "game_over"}


class Header(BaseModel):
    """What is settled when a run starts."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,80}$")]  # it names the replay's file
    machine: Literal["pit"] = "pit"
    mode: Literal["classic"] = "classic"
    release: str
    seed: str
    adaptation: Adaptation
    modded: bool


@dataclass(slots=True)
class Tally:
    """What the statistics need and the rules do not."""

    jackpots: Amount = 0
    items_bought: Amount = 0
    total_paid: Amount = 0
    total_spent: Amount = 0

    def count(self, events: Iterable[Event]) -> None:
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


class Recording:
    def __init__(self, header: Header, rules: PitRules, state: PitState | None = None) -> None:
        self.header = header
        self.machine = PitMachine(rules, state or new_run(rules, header.seed, header.adaptation))
        self.tally = Tally()
        self.actions: list[Action] = []
        # Kept as JSON, so that a save encodes only the state and the newest action.
        self._header_json = header.model_dump_json().encode()
        self._rules_json = rules.model_dump_json().encode()
        order = _Order(symbols=[*rules.symbols], lines=[*rules.lines], items=[*rules.store.items])
        self._order_json = order.model_dump_json().encode()
        self._policy_json = b"null"
        self._actions_json = bytearray()
        _adapters()  # built now, not in the frame of the first pull

    @classmethod
    def parse(cls, fields: dict[str, Any]) -> "Recording":
        stored = _Stored.model_validate(fields)
        rules = stored.order.restore(stored.rules)
        check_state(stored.state, rules)
        recording = cls(stored.run, rules, stored.state)
        recording.tally, recording.actions = stored.tally, stored.actions
        recording._actions_json += _adapters()[0].dump_json(stored.actions)[1:-1]
        if stored.policy is not None:
            from cloverpit.core.agent import PolicyData

            recording.adopt(PolicyData.model_validate(stored.policy))
        return recording

    def adopt(self, policy: "PolicyData") -> None:
        """From its first use, a policy belongs to the run, whatever is trained or shipped later."""
        from cloverpit.core.agent import Agent  # NumPy is slow to import, and few runs need it

        self.machine.agent = Agent(policy)
        self._policy_json = policy.model_dump_json().encode()

    def apply(self, action: Action) -> list[Event]:
        events = self.machine.apply(action)
        self.tally.count(events)
        self._actions_json += b"," * bool(self.actions) + _adapters()[0].dump_json([action])[1:-1]
        self.actions.append(action)
        return events

    def pack(self) -> bytes:
        _, states, tallies = _adapters()
        return RUN.pack(
            run=self._header_json,
            state=states.dump_json(self.machine.state),
            tally=tallies.dump_json(self.tally),
            actions=b"[" + self._actions_json + b"]",
            rules=self._rules_json,
            order=self._order_json,
            policy=self._policy_json,
        )

    def summary(self) -> RunSummary:
        """The run as the history would list it, if it ended now."""
        header, state, tally = self.header, self.machine.state, self.tally
        return RunSummary(
            id=header.id,
            machine=header.machine,
            mode=header.mode,
            ended=datetime.now().astimezone().isoformat(timespec="seconds"),
            seed=header.seed,
            outcome=_OUTCOMES.get(state.phase, "abandoned"),
            score=state.score,
            rounds_cleared=state.rounds_cleared,
            spins=state.spins_played,
            best_pay=state.best_pay,
            jackpots=tally.jackpots,
            items_bought=tally.items_bought,
            total_paid=tally.total_paid,
            total_spent=tally.total_spent,
            modded=header.modded,
            used_commands=state.commands_used > 0,
        )


@cache
def _adapters() -> tuple[TypeAdapter[list[Action]], TypeAdapter[PitState], TypeAdapter[Tally]]:
    return TypeAdapter(list[Action]), TypeAdapter(PitState), TypeAdapter(Tally)
