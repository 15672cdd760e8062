"""The rules in force: the built-in files, with a `--config` folder laid over them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cloverpit.core.pit.rules import PitRules
from cloverpit.paths import asset_root
from cloverpit.storage.yaml_tree import as_text, read_yaml


@dataclass(frozen=True)
class Config:
    pit: PitRules
    modded: bool = False
    folder: Path | None = None
    mod_id: str = ""


def load_config(folder: Path | None = None) -> Config:
    return Config(
        PitRules.model_validate(as_text(read_yaml(asset_root() / "config/pit.yaml"))), folder=folder
    )
