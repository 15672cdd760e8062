"""What the player has chosen in the settings screen."""

import json
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from cloverpit.core.difficulty import Adaptation
from cloverpit.core.messages import msg
from cloverpit.storage.document import Codec, Document
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.formats import SETTINGS

Volume = Annotated[float, Field(ge=0, le=1)]
Tier = Literal["low", "medium", "high"]


class Placement(BaseModel):
    """Where the window was left, in the desktop's pixels."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    x: Annotated[int, Field(ge=-100_000, le=100_000)]
    y: Annotated[int, Field(ge=-100_000, le=100_000)]
    width: Annotated[int, Field(ge=1, le=100_000)]
    height: Annotated[int, Field(ge=1, le=100_000)]


class Settings(BaseModel):
    """A new field needs a default, and a new version, as earlier releases refuse unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    language: Annotated[str, Field(max_length=12)] = ""  # empty follows the system
    mods: tuple[str, ...] = ()  # those that are on, by the name of the folder or zip, in order
    master_volume: Volume = 1.0
    music_volume: Volume = 0.7
    effects_volume: Volume = 1.0
    fullscreen: bool = False
    window: Placement | None = None
    quality: Literal["auto", Tier] = "auto"
    auto_tiers: dict[str, Tier] = {}  # by renderer: what `auto` settled on
    frame_cap: Annotated[int, Field(ge=0, le=1000)] = 60  # 0 is no cap
    speed: Annotated[int, Field(ge=1, le=4)] = 1
    text_size: Annotated[int, Field(ge=100, le=150)] = 100  # percent
    field_of_view: Annotated[int, Field(ge=50, le=120)] = 80  # degrees across, while walking
    look_speed: Annotated[int, Field(ge=10, le=400)] = 100  # percent
    inverted_look: bool = False
    reduced_motion: bool = False
    reduced_flashing: bool = False
    adaptation: Adaptation = Adaptation.RULES
    keys: dict[str, str] = {}  # intent: key, for those that the player changed
    keys_by_position: bool = False  # release 1.0.0 stored letters, which only a layout can place
    walk_keys: dict[str, str] = {}  # as `keys`, for walking
    buttons: dict[str, str] = {}  # as `keys`, for gamepads
    rumble: bool = True
    assists: bool = False
    collector_talks: bool = True
    hints_seen: tuple[str, ...] = ()

    def changed(self, **changes: object) -> "Settings":
        return Settings.model_validate({**self.model_dump(), **changes})

    def pack(self) -> bytes:
        values = self.model_dump(mode="json")
        return SETTINGS.pack(**{key: json.dumps(value).encode() for key, value in values.items()})


def settings_document(folder: DataFolder) -> Document[Settings]:
    codec = Codec(SETTINGS, Settings.model_validate, Settings.pack)
    return Document(folder, "settings.json", msg("Your settings file"), codec)
