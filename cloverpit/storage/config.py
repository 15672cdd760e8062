"""The rules in force: the built-in files, with a `--config` folder laid over them."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from cloverpit.core.pit.rules import PitRules
from cloverpit.errors import InputError
from cloverpit.paths import asset_root
from cloverpit.storage.mod_folder import find_mod_files
from cloverpit.storage.rule_file import read_rule_file


@dataclass(frozen=True)
class Config:
    pit: PitRules
    modded: bool = False  # the rules or the policy really differ from the built-in ones
    folder: Path | None = None
    # Names the mod's save. It comes from the mod's own files, so a new release does not change it.
    mod_id: str = "mod"
    pictures: Mapping[str, Path] = field(default_factory=dict)

    def picture(self, name: str) -> Path | None:
        """The mod's own picture of that name, if it has one."""
        return self.pictures.get(name)


def built_in_folder() -> Path:
    return asset_root() / "config"


@cache
def built_in_rules() -> PitRules:
    path = built_in_folder() / "pit.yaml"
    return read_rule_file(path, over=None).rules


def load_config(folder: Path | None = None) -> Config:
    if folder is None:
        return Config(built_in_rules())
    files = find_mod_files(folder)
    return replace(config_from(files.pit, files.policy), folder=folder, pictures=files.pictures)


def config_from(pit_file: Path | None, policy_file: Path | None = None) -> Config:
    built_in = built_in_rules()
    rules, values, _ = read_rule_file(pit_file, over=built_in) if pit_file else (built_in, {}, {})
    policy, policy_differs = _policy(policy_file) if policy_file else (b"", False)
    own = ascii(sorted(values.items(), key=str)).encode() + policy
    return Config(
        rules,
        modded=policy_differs or not same_rules(rules, built_in),
        mod_id=hashlib.sha256(own).hexdigest()[:12],
    )


def same_rules(one: PitRules, other: PitRules) -> bool:
    """Unlike `==`, this minds the order of symbols and items, which the draws depend on."""
    return one.model_dump_json() == other.model_dump_json()


def _policy(path: Path) -> tuple[bytes, bool]:
    """A damaged policy stops only what uses it. The session and `check` both report it."""
    from cloverpit.storage.policy import load_policy, read_policy  # these import NumPy

    try:
        policy = read_policy(path)
        return policy.model_dump_json().encode(), policy != load_policy()
    except InputError:
        return b"", False
