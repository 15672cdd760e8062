"""Building blocks for the pydantic models that describe rules."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, GetCoreSchemaHandler, StringConstraints
from pydantic_core import core_schema

from cloverpit.core.fixed import ONE, PLACES


class Rule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def dispensable(cls, path: tuple[str | int, ...]) -> tuple[str | int, ...] | None:
        """Given a built-in value that a mod has made wrong: what to leave out, if anything."""
        return None


@dataclass(frozen=True)
class Ratio:
    """Marks a field that is written as a decimal from `low` to `high`, and held as `Fixed`."""

    low: float
    high: float

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_after_validator_function(
            lambda written: int(written * ONE),
            core_schema.decimal_schema(
                ge=Decimal(str(self.low)), le=Decimal(str(self.high)), decimal_places=PLACES
            ),
            serialization=core_schema.plain_serializer_function_ser_schema(lambda held: held / ONE),
        )


class RuleError(ValueError):
    """Fields that conflict. `path` leads from the model that raised it to the wrong value."""

    def __init__(self, path: tuple[str | int, ...], message: str) -> None:
        super().__init__(message)
        self.path = path


Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$", max_length=40)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Money = Annotated[int, Field(ge=0, le=10**60)]
PositiveMoney = Annotated[int, Field(ge=1, le=10**60)]
Count = Annotated[int, Field(ge=1, le=1_000_000)]
