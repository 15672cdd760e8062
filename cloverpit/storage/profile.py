"""The file of a player's tickets, achievements, prizes and unlocks."""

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


def open_profile(
    folder: DataFolder, arcade: GameConfig
) -> tuple[Document[Profile], Profile | None]:
    """A mod that changes what is earned has a profile of its own. Any other shares the player's."""
    name = f"profile-{arcade.earnings_id}.json" if arcade.earnings_id else _OWN
    file = Document(folder, name, _TITLE, _CODEC)
    profile = file.read()
    if not file.is_writable:
        return file, profile
    # Release 1.0.0 had a profile for each version of each mod.
    earlier = file.sibling(f"profile-{arcade.former_id}.json")
    if arcade.former_id and earlier.name != name and (found := earlier.peek()):
        profile = found if profile is None else profile.merged(found)
        file.write(profile)
        earlier.retire(name)
    for side_file in file.side_files():
        if profile and (found := side_file.peek()):
            profile.take_prizes(found)  # its runs pay as the history takes them in
            file.write(profile)
            side_file.retire(name)
    return file, profile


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
