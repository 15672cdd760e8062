"""What tells one mod from another: the hashes that name its saves and its profile."""

import hashlib
import json
from collections.abc import Mapping

from cloverpit.core.arcade.rules import ArcadeRules
from cloverpit.core.game_config import WORDS, is_wording
from cloverpit.mods.overlay import Place


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def mod_id(values: Mapping[Place, object], policy: bytes, *, with_words: bool = False) -> str:
    """From the mod's own values, so that a new release does not change it.

    Release 1.0.0 named saves `with_words`, so that renaming anything lost the run.
    """
    kept = [(at, value) for at, value in values.items() if with_words or not is_wording(at, value)]
    return digest(ascii(sorted(kept, key=str)).encode() + policy)


def earnings_id(arcade: ArcadeRules, built_in: ArcadeRules) -> str:
    """Names, colours and added prizes are left out, so changing them keeps the same profile."""
    ours, theirs = _earnings(arcade), _earnings(built_in)
    added_or_gone = {f"price {name}" for name in arcade.prizes.keys() ^ built_in.prizes.keys()}
    keys = sorted((ours.keys() | theirs.keys()) - added_or_gone)
    changes = [(key, ours.get(key)) for key in keys if ours.get(key) != theirs.get(key)]
    return digest(json.dumps(changes, sort_keys=True).encode()) if changes else ""


def _earnings(arcade: ArcadeRules) -> dict[str, object]:
    return {
        **{f"tickets {game}": rate.model_dump() for game, rate in arcade.tickets.items()},
        "star tickets": arcade.star_tickets,
        **{f"price {name}": prize.price for name, prize in arcade.prizes.items()},
        **{f"secret {name}": (it.tickets, it.prize) for name, it in arcade.secrets.items()},
        **{
            f"achievement {name}": achievement.model_dump(exclude={*WORDS})
            for name, achievement in arcade.achievements.items()
        },
    }
