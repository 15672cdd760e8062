"""The file of a player's tickets, achievements, prizes and unlocks."""

from collections.abc import Iterator
from functools import cache

from pydantic import TypeAdapter
from pydantic_core import to_json

from cloverpit.core.arcade.profile import Profile
from cloverpit.core.game_config import GameConfig
from cloverpit.core.messages import msg
from cloverpit.storage.document import Codec, Document
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.formats import PROFILE

_OWN = "profile.json"
_TITLE = msg("Your file of tickets and prizes")


def profile_document(folder: DataFolder, arcade: GameConfig) -> Document[Profile]:
    """A mod that changes what is earned has a profile of its own. Any other shares the player's."""
    name = f"profile-{arcade.earnings_id}.json" if arcade.earnings_id else _OWN
    return Document(folder, name, _TITLE, _CODEC)


def earlier_profiles(
    file: Document[Profile], arcade: GameConfig
) -> Iterator[tuple[Document[Profile], Profile]]:
    """Those that release 1.0.0 kept apart: for this mod, or beside a file too new for it."""
    for_mod = [file.sibling(f"profile-{arcade.former_id}.json")] if arcade.former_id else []
    for earlier in (*for_mod, *file.side_files()):
        if earlier.name != file.name and (profile := earlier.peek_older()):
            yield earlier, profile


def own_profile(folder: DataFolder) -> Profile | None:
    """For a mod with a profile of its own, which must leave this one as it is."""
    return Document(folder, _OWN, _TITLE, _CODEC).peek()


@cache
def _adapter() -> TypeAdapter[Profile]:
    return TypeAdapter(Profile)


def _pack(profile: Profile) -> bytes:
    fields = _adapter().dump_python(profile)
    return PROFILE.pack(**{key: to_json(value) for key, value in fields.items()})


_CODEC = Codec[Profile](
    PROFILE, lambda fields: _adapter().validate_python(fields), _pack, Profile.covers
)
