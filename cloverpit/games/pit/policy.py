"""policy.json: the trained agent's weights, as plain whole numbers."""

import json
from pathlib import Path

from cloverpit.core.catalogue import RunStart
from cloverpit.core.difficulty import Adaptation
from cloverpit.core.machine import Setup
from cloverpit.core.messages import msg
from cloverpit.core.pit.agent import PolicyData
from cloverpit.errors import InputError
from cloverpit.mods.editor_schema import DIALECT
from cloverpit.mods.shapes import JsonSchema
from cloverpit.paths import asset_root
from cloverpit.storage.formats import Format, refusing_errors
from cloverpit.text.plain import read_text

POLICY_FILE = "policy.json"

_FORMAT = Format("cloverpit-policy", 1)
_MAX_BYTES = 2 * 1024 * 1024


def load_policy(folder: Path | None = None) -> PolicyData:
    """The folder's policy if it has one, or else the built-in one."""
    if folder is not None:
        path = folder / POLICY_FILE
        if path.is_symlink() or path.exists():
            return read_policy(path)
    return read_policy(asset_root() / "config" / POLICY_FILE)


def read_policy(path: Path) -> PolicyData:
    text = read_text(path, _MAX_BYTES)
    with refusing_errors(path, "policy"):
        return PolicyData.model_validate(_FORMAT.unpack(text.encode()).fields)


def policy_bytes(policy: PolicyData) -> bytes:
    """One line for each row of weights."""
    layers = json.dumps(policy.model_dump()["layers"], separators=(",", ":"))
    return _FORMAT.pack(layers=layers.replace("],", "],\n").replace("},", "},\n").encode())


def start_with_policy(setup: Setup, folder: Path | None) -> RunStart:
    try:
        return RunStart(setup, {"policy": load_policy(folder)})
    except InputError as error:
        notice = msg(
            "The trained director cannot be used, so fixed steps are. {why}", why=str(error)
        )
        return RunStart({**setup, "adaptation": Adaptation.RULES.value}, notice=notice)


def compare_policy(path: Path) -> tuple[bytes, bool]:
    """Its content, and whether it differs from the built-in one.

    A damaged policy stops only what uses it, and is reported there.
    """
    try:
        policy = read_policy(path)
        return policy.model_dump_json().encode(), policy != load_policy()
    except InputError:
        return b"", False


def policy_schema() -> JsonSchema:
    schema = PolicyData.model_json_schema()
    schema["properties"] |= {"format": {"const": _FORMAT.name}, "version": {"const": 1}}
    schema["required"] += ["format", "version"]
    return {"$schema": DIALECT, **schema, "title": "Clover Pit director's policy"}
