"""What the history keeps of a run."""

from datetime import datetime
from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue

from cloverpit.core.catalogue import STAGE

Outcome: TypeAlias = Literal["cashed_out", "won", "game_over", "abandoned"]
FORMER_RULES = "1.0.0"  # every game has been changed since, so its scores are kept apart
Amount = Annotated[int, Field(ge=0)]
Moment = Annotated[str, AfterValidator(lambda text: datetime.fromisoformat(text).isoformat())]


class RunSummary(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    id: str  # its replay is replays/<id>.json
    machine: str
    mode: str
    release: str = ""  # that began it
    ended: Moment
    seed: str
    outcome: Outcome
    score: Amount
    rounds_cleared: Amount
    spins: Amount
    best_pay: Amount
    modded: bool
    mod: str = ""  # its id
    practice: bool = False
    setting: str = ""  # records are kept for each; Classic's is its adaptation
    recovered: bool = False  # 1.0.0 had lost it, after it had paid
    details: dict[str, JsonValue] = {}  # each game's own
    # Only Classic counts these.
    jackpots: Amount = 0
    items_bought: Amount = 0
    total_paid: Amount = 0
    total_spent: Amount = 0
    used_commands: bool = False

    @property
    def is_fair(self) -> bool:
        """Whether it counts toward progress under its own rules, even modded ones."""
        return not (self.practice or self.used_commands)

    @property
    def sets_records(self) -> bool:
        """Stages differ too much for their scores to be compared. They have stars instead."""
        return self.is_fair and not self.modded and self.mode != STAGE

    @property
    def has_former_rules(self) -> bool:
        return self.release == FORMER_RULES

    def figures(self) -> dict[str, int]:
        """Its whole numbers by name, the game's own among them. `runs` counts a finished run."""
        own = {"runs": int(self.outcome != "abandoned"), self.outcome: 1}
        values = {**self.details, **vars(self)}.items()
        return {name: value for name, value in values if type(value) is int} | own
