"""Brings what an earlier release stored up to today's format, one version at a time.

A step takes plain JSON and gives new JSON. It uses no model, as models move on and a step must not.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from cloverpit.core.catalogue import GAMES
from cloverpit.core.id_set import IdSet
from cloverpit.storage.folder import DataFolder, backup_name
from cloverpit.storage.formats import (
    HISTORY,
    PROFILE,
    RUN,
    SETTINGS,
    DamagedError,
    Fields,
    Format,
    NewerError,
    Unpacked,
)

UNKNOWN_MOD = "unknown"  # version 1 recorded that a run was modded, but not by what

_OVER = ("lost", "left")
_DEEDS_1: dict[str, tuple[Callable[[list[int]], int], str, int]] = {
    "first_steps": (max, "floors", 2),
    "halfway_down": (max, "floors", 4),
    "warm_already": (max, "floors", 6),
    "way_out": (max, "stake_won", 1),
    "high_roller": (max, "stake_won", 2),
    "silver_tongue": (max, "stake_won", 3),
    "no_way_back": (max, "floors", 10),
    "windfall": (max, "best_pay", 10_000),
    "landslide": (max, "best_pay", 1_000_000),
    "full_house": (max, "most_groups", 9),
    "mixed_company": (max, "most_symbols", 3),
    "hot_hand": (max, "win_streak", 20),
    "rock_bottom": (max, "loss_streak", 5),
    "green_fingers": (max, "top_level", 30),
    "family_man": (max, "most_kin", 3),
    "regular": (sum, "spins", 1_000),
    "light_fingers": (sum, "nudges", 100),
    "on_a_roll": (sum, "rolls", 25),
    "hold_tight": (sum, "holds", 25),
    "once_bitten": (sum, "bites", 25),
    "colonnade": (sum, "columns", 200),
    "sidelong": (sum, "diagonals", 300),
    "high_five": (sum, "fives", 60),
    "wild_life": (sum, "wild_groups", 200),
    "marked_man": (sum, "marked_groups", 80),
    "early_bird": (sum, "early_spins", 30),
    "nest_egg": (sum, "full_interest", 5),
    "good_customer": (sum, "purchases", 120),
    "clear_out": (sum, "sales", 20),
    "hard_to_please": (sum, "rerolls", 40),
    "close_shave": (sum, "last_spin_saves", 3),
}

Step: TypeAlias = Callable[[Fields, DataFolder], Fields]


def upgrade(format_: Format, unpacked: Unpacked, folder: DataFolder) -> Fields:
    fields = unpacked.fields
    for version in range(unpacked.version, format_.version):
        try:
            fields = STEPS[format_.name, version](fields, folder)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise DamagedError(f"it is not laid out as version {version} is") from None
    return fields


def _run_1(fields: Fields, _: DataFolder) -> Fields:
    """A change of adaptation before the first spin becomes part of the run's setup."""
    header, actions = _with_mod(fields["run"]), fields["actions"]
    kinds = {action["kind"] for action in actions}
    if "set_adaptation" in kinds and "pull" not in kinds:
        header |= {"setup": {"adaptation": fields["state"]["adaptation"]}}
        actions = [action for action in actions if action["kind"] != "set_adaptation"]
    return fields | {"run": header, "actions": actions}


def _history_1(fields: Fields, folder: DataFolder) -> Fields:
    runs = [
        _with_mod(run) | {"setting": _adaptation(run, folder), "release": "1.0.0"}
        for run in fields["runs"]
    ]
    return fields | {"runs": runs}


def _profile_1(fields: Fields, folder: DataFolder) -> Fields:
    """It counted the runs that had paid. Now it has their ids."""
    counts, paid = fields.get("runs_paid", {}), {}
    for game in GAMES.values():
        ids, left = IdSet(), counts.get(game.id, 0)
        for run in _listed_runs(folder, game.file_name):
            if run.get("recovered"):  # it paid before its page was lost, and left the count then
                ids.add(run["id"])
            elif left > 0:
                left -= ids.add(run["id"])
        paid[game.id] = {"digests": ids.digests}
    kept = {key: value for key, value in fields.items() if key != "runs_paid"}
    return kept | {"paid": paid, "unlocks": _deeds_1(folder)}


def _deeds_1(folder: DataFolder) -> dict[str, list[str]]:
    """Descent's deeds that were done under version 1's goals, which it never stored."""
    runs = [
        (run["modded"], run["details"].get("feats"))
        for run in _listed_runs(folder, "pit-descent")
        if run.get("release", "1.0.0") == "1.0.0" and isinstance(run.get("details"), dict)
    ]
    for name in folder.names("runs/pit-descent*.json"):
        saved = _read(folder, RUN, name)
        with suppress(LookupError, TypeError):
            if saved["run"]["release"] == "1.0.0" and saved["state"]["phase"] not in _OVER:
                runs.append((saved["run"]["modded"], saved["state"]["feats"]))
    done = {}
    for mod in ("", UNKNOWN_MOD):
        feats = [one for modded, one in runs if isinstance(one, dict) and (mod or not modded)]
        done[mod] = [
            f"deed:{deed}"
            for deed, (total, feat, need) in _DEEDS_1.items()
            if total([0, *(one[feat] for one in feats if isinstance(one.get(feat), int))]) >= need
        ]
    return {mod: deeds for mod, deeds in done.items() if deeds}


def _unchanged(fields: Fields, _: DataFolder) -> Fields:
    """For a version that only adds keys with defaults."""
    return fields


# By the format's name, and the version that the step starts from.
STEPS: dict[tuple[str, int], Step] = {
    (RUN.name, 1): _run_1,
    (HISTORY.name, 1): _history_1,
    (PROFILE.name, 1): _profile_1,
    (SETTINGS.name, 1): _unchanged,
}


def _with_mod(run: Fields) -> Fields:
    return run | {"mod": UNKNOWN_MOD if run["modded"] else ""}


def _adaptation(run: Fields, folder: DataFolder) -> str:
    """That of a whole Classic run, which only its replay knows. Empty if it changed in play."""
    if (run["machine"], run["mode"]) != ("pit", "classic"):
        return ""
    with suppress(LookupError, TypeError, ValueError):
        replay = _read(folder, RUN, f"replays/{run['id']}.json")
        kinds = [action["kind"] for action in replay["actions"]]
        if "set_adaptation" not in kinds[kinds.index("pull") :]:
            return str(replay["state"]["adaptation"])
    return ""


def _listed_runs(folder: DataFolder, game: str) -> Iterator[Any]:
    """The history is mended before the profile is read."""
    for name in folder.names(f"history/{game}-*[0-9][0-9].json"):
        page = _read(folder, HISTORY, name) or _read(folder, HISTORY, backup_name(name))
        yield from page.get("runs", [])


def _read(folder: DataFolder, format_: Format, name: str) -> Fields:
    with suppress(OSError, DamagedError, NewerError):
        return format_.unpack(folder.read(name) or b"").fields
    return {}
