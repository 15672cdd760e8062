"""A run with all that it takes to resume it or play it again. Saves and replays are both this."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from typing import Annotated, Any, Generic, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, create_model

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.machine import MachineT, State
from cloverpit.core.schema import Rule
from cloverpit.storage.formats import RUN, DamagedError
from cloverpit.storage.summary import Moment, Outcome, RunSummary


class Header(BaseModel):
    """What is settled when a run starts."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: Annotated[str, Field(pattern=r"^[a-z0-9-]{1,80}$")]  # it names the replay's file
    machine: str
    mode: str
    release: str
    seed: str
    modded: bool
    mod: str = ""  # its id
    mod_source: str = ""  # a hash of where its files lay
    practice: bool = False
    setup: dict[str, JsonValue] = {}


class Recording(Generic[MachineT]):
    def __init__(
        self, game: GameInfo, header: Header, rules: Rule, state: State | None = None
    ) -> None:
        self.game = game
        self.header = header
        ruleset = game.ruleset
        state = state or ruleset.new_run(rules, header.seed, header.setup)
        self.machine: MachineT = ruleset.machine(rules, state)
        self.extras = ruleset.extras(self.machine)
        self.actions: list[Any] = []
        self._codec = _codec(game)  # built now, not in the frame of the first pull
        # Kept as JSON, so that a save encodes only the state and the newest action.
        self._header_json = header.model_dump_json().encode()
        self._rules_json = rules.model_dump_json().encode()
        self._actions_json = bytearray()

    @classmethod
    def parse(cls, game: GameInfo, fields: dict[str, Any]) -> Self:
        stored: Any = _stored(game).model_validate(fields)
        extras = {key: getattr(stored, key) for key in game.ruleset.extras.fields}
        if (stored.run.machine, stored.run.mode) != (game.machine, game.mode):
            raise DamagedError(f"run: it is not a run of {game.title}")
        try:
            rules = game.ruleset.extras.restore_rules(stored.rules, extras)
        except ValueError as error:
            raise DamagedError(str(error)) from None
        try:
            game.ruleset.check_state(rules, stored.state)
        except ValueError as error:
            raise DamagedError(f"state: {error}") from None
        recording = cls(game, stored.run, rules, stored.state)
        recording.actions = stored.actions
        recording._actions_json += recording._codec.actions.dump_json(stored.actions)[1:-1]
        recording.extras.restore(extras, stored.actions)
        return recording

    def reworded(self, rules: Rule) -> Self:
        """The same run under `rules`, which differ from its own only in their names."""
        fields = RUN.unpack(self.pack()).fields
        return self.parse(self.game, fields | {"rules": rules.model_dump(mode="json")})

    def anew(self) -> Self:
        """The same run, before its first action."""
        again = type(self)(self.game, self.header, self.machine.rules)
        again.extras.restore(self.extras.at_start(), ())
        return again

    def ending(self) -> list[Any]:
        """The dataclasses that a replay must end with."""
        return [self.machine.state, *self.extras.ending()]

    def apply(self, action: object) -> Sequence[object]:
        events = self.machine.apply(action)
        encoded = self._codec.actions.dump_json([action])[1:-1]
        self._actions_json += b"," * bool(self.actions) + encoded
        self.actions.append(action)
        self.extras.record(action, events)
        return events

    def play_on(self, actions: Sequence[object]) -> int:
        """Returns how many of them come before one that is refused, or that ends the run."""
        for done, action in enumerate(actions):
            if self.machine.check(action):
                return done
            self.apply(action)
            if self.machine.state.is_over:
                return done
        return len(actions)

    def pack(self, **more: bytes) -> bytes:
        return RUN.pack(
            run=self._header_json,
            state=self._codec.state.dump_json(self.machine.state),
            actions=b"[" + self._actions_json + b"]",
            rules=self._rules_json,
            **self.extras.encode(),
            **more,
        )

    def summary(self) -> RunSummary:
        """The run as the history would list it, if it ended now."""
        header, state = self.header, self.machine.state
        outline = self.game.ruleset.outline(self.machine)
        unwon: Outcome = "game_over" if state.is_over else "abandoned"
        summary = RunSummary(
            id=header.id,
            machine=header.machine,
            mode=header.mode,
            release=header.release,
            ended=datetime.now().astimezone().isoformat(),
            seed=header.seed,
            outcome="won" if outline.won else unwon,
            score=state.score,
            rounds_cleared=outline.rounds_cleared,
            spins=state.spins_played,
            best_pay=state.best_pay,
            modded=header.modded,
            mod=header.mod,
            practice=header.practice,
            used_commands=outline.used_commands,
            setting=self.extras.setting,
            details=dict(outline.details or {}),
        )
        return summary.model_copy(update=self.extras.summary())


def prepare_formats(game: GameInfo) -> None:
    """Builds what reads and writes its runs, which would otherwise take several frames."""
    _codec(game)
    _stored(game)


class _Codec(NamedTuple):
    actions: TypeAdapter[list[Any]]
    state: TypeAdapter[Any]


def _actions_of(game: GameInfo) -> type[list[Any]]:
    action: Any = Annotated[game.ruleset.action, Field(discriminator="kind")]
    return list[action]


@cache
def _codec(game: GameInfo) -> _Codec:
    return _Codec(TypeAdapter(_actions_of(game)), TypeAdapter(game.ruleset.state))


@cache
def _stored(game: GameInfo) -> type[BaseModel]:
    return create_model(
        "Stored",
        __config__=ConfigDict(extra="forbid"),
        run=Header,
        state=game.ruleset.state,
        actions=_actions_of(game),
        rules=game.ruleset.rules,
        ended=(Moment | None, None),  # a replay has it
        **game.ruleset.extras.fields,
    )
