"""The file of a player's tickets, achievements and prizes."""

import json
from dataclasses import asdict

from pydantic import TypeAdapter

from cloverpit.core.arcade.profile import Profile
from cloverpit.storage.config import GameConfig
from cloverpit.storage.document import Document
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.formats import Format

PROFILE = Format("cloverpit-profile", 1)


def profile_document(folder: DataFolder, config: GameConfig) -> Document[Profile]:
    """Modded prices and rewards have a profile of their own."""
    name = f"profile-{config.mod_id}.json" if config.modded else "profile.json"
    title = "Your file of tickets and prizes"
    return Document(
        folder, name, title, PROFILE, lambda fields: TypeAdapter(Profile).validate_python(fields)
    )


def pack_profile(profile: Profile) -> bytes:
    return PROFILE.pack(**{key: json.dumps(its).encode() for key, its in asdict(profile).items()})
