"""policy.json: the trained agent's weights, as plain whole numbers."""

import json
from pathlib import Path

from pydantic import ValidationError

from cloverpit.core.agent import PolicyData
from cloverpit.errors import InputError
from cloverpit.paths import asset_root
from cloverpit.storage.formats import DamagedError, Format, NewerError, first_fault
from cloverpit.storage.text import read_text

__all__ = ["POLICY_FILE", "PolicyData", "load_policy", "policy_bytes", "read_policy"]

POLICY_FILE = "policy.json"

_FORMAT = Format("cloverpit-policy", 1)
_MOST_BYTES = 2 * 1024 * 1024


def load_policy(folder: Path | None = None) -> PolicyData:
    """The folder's policy if it has one, or else the built-in one."""
    if folder is not None:
        path = folder / POLICY_FILE
        if path.is_symlink() or path.exists():
            return read_policy(path)
    return read_policy(asset_root() / "config" / POLICY_FILE)


def read_policy(path: Path) -> PolicyData:
    text = read_text(path, _MOST_BYTES)
    try:
        return PolicyData.model_validate(_FORMAT.unpack(text.encode()))
    except DamagedError as error:
        fault = str(error)
    except ValidationError as error:
        fault = first_fault(error)
    except NewerError:
        fault = "it is from a newer version of Clover Pit"
    raise InputError(f"{path}: not a usable policy: {fault}")


def policy_bytes(policy: PolicyData) -> bytes:
    """One line for each row of weights."""
    layers = json.dumps(policy.model_dump()["layers"], separators=(",", ":"))
    return _FORMAT.pack(layers=layers.replace("],", "],\n").replace("},", "},\n").encode())
