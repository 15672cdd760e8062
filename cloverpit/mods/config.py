"""The rules in force: the built-in files, with a `--config` folder laid over them."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from cloverpit.core.arcade.rules import ArcadeRules
from cloverpit.core.catalogue import ARCADE, GAMES, rule_files
from cloverpit.core.game_config import GameConfig, same_rules
from cloverpit.core.pit.rules import PitRules
from cloverpit.core.schema import Rule, RuleError
from cloverpit.errors import InputError
from cloverpit.mods.mod_folder import find_mod_files, game_named_by
from cloverpit.mods.overlay import as_word
from cloverpit.mods.rule_file import read_rule_file
from cloverpit.mods.yaml_tree import Mapping as YamlMapping
from cloverpit.mods.yaml_tree import read_yaml
from cloverpit.paths import asset_root


@dataclass(frozen=True)
class Config:
    """`pit`, `modded` and `mod_id` are Classic's. `game` gives them for any game."""

    pit: PitRules
    modded: bool = False
    folder: Path | None = None
    mod_id: str = "mod"
    pictures: Mapping[str, Path] = field(default_factory=dict)
    others: Mapping[str, GameConfig] = field(default_factory=dict)  # that the mod bears on

    def game(self, game_id: str) -> GameConfig:
        if game_id == "pit":
            return GameConfig(self.pit, self.modded, self.mod_id)
        return self.others.get(game_id) or GameConfig(built_in_rules(game_id))

    @property
    def arcade(self) -> ArcadeRules:
        rules: ArcadeRules = self.game(ARCADE).rules
        return rules

    def picture(self, name: str) -> Path | None:
        """The mod's own picture of that name, if it has one."""
        return self.pictures.get(name)


def built_in_folder() -> Path:
    return asset_root() / "config"


def built_in_file(game_id: str) -> Path:
    return built_in_folder() / f"{game_id}.yaml"


def rules_model(game_id: str) -> type[Rule]:
    return ArcadeRules if game_id == ARCADE else GAMES[game_id].ruleset.rules


def built_in_rules(game_id: str = "pit") -> Any:  # noqa: ANN401
    return _read_built_in(game_id)


@cache
def _read_built_in(game_id: str) -> Rule:
    return read_rule_file(built_in_file(game_id), rules_model(game_id)).rules


def game_of_file(path: Path) -> str:
    """The game that it is named for, or else the one that has the most of its sections."""
    if path.stem.lower() in rule_files():
        return path.stem.lower()
    node = read_yaml(path) if path.is_file() else None  # a pipe can be read only once
    sections = (
        {as_word(key.text) for key, _ in node.pairs} if isinstance(node, YamlMapping) else set()
    )
    likeliest = game_named_by(path) or "pit"
    if sections <= rules_model(likeliest).model_fields.keys():
        return likeliest
    candidates = dict.fromkeys((likeliest, *rule_files()))
    return max(candidates, key=lambda its: len(sections & rules_model(its).model_fields.keys()))


def load_config(folder: Path | None = None) -> Config:
    if folder is None:
        return Config(built_in_rules())
    files = find_mod_files(folder)
    return replace(config_from(files.rules, files.policy), folder=folder, pictures=files.pictures)


def config_from(files: Mapping[str, Path], policy_file: Path | None = None) -> Config:
    """`files` are by game id. The faults of all of them are told together."""
    games, faults = {}, []
    for game_id in dict.fromkeys(("pit", *files)):
        try:
            policy = policy_file if game_id == "pit" else None
            games[game_id] = _overlaid(game_id, files.get(game_id), policy)
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))
    pit = games.pop("pit")
    if sources := _modded_around_descent(games):
        mod_id = _mod_id(" ".join(f"{its} {games[its].mod_id}" for its in sources).encode())
        games["descent"] = GameConfig(built_in_rules("descent"), True, mod_id)
    return Config(pit.rules, pit.modded, mod_id=pit.mod_id, others=games)


def _overlaid(game_id: str, path: Path | None, policy_file: Path | None) -> GameConfig:
    built_in = built_in_rules(game_id)
    check = _unknown_figures if game_id == ARCADE else None
    rules, values, _ = (
        read_rule_file(path, type(built_in), built_in, check) if path else (built_in, {}, {})
    )
    policy, policy_differs = _policy(policy_file) if policy_file else (b"", False)
    own = ascii(sorted(values.items(), key=str)).encode() + policy
    modded = policy_differs or not same_rules(rules, built_in)
    earnings_id = _earnings_id(rules, built_in) if isinstance(rules, ArcadeRules) else ""
    return GameConfig(rules, modded, _mod_id(own), earnings_id)


def _earnings_id(arcade: ArcadeRules, built_in: ArcadeRules) -> str:
    """Names, colours and added prizes are left out, so changing them keeps the same profile."""
    ours, theirs = _earnings(arcade), _earnings(built_in)
    added_or_gone = {f"price {name}" for name in arcade.prizes.keys() ^ built_in.prizes.keys()}
    keys = sorted((ours.keys() | theirs.keys()) - added_or_gone)
    changes = [(key, ours.get(key)) for key in keys if ours.get(key) != theirs.get(key)]
    return _mod_id(json.dumps(changes, sort_keys=True).encode()) if changes else ""


def _earnings(arcade: ArcadeRules) -> dict[str, object]:
    return {
        **{f"tickets {game}": rate.model_dump() for game, rate in arcade.tickets.items()},
        **{f"price {name}": prize.price for name, prize in arcade.prizes.items()},
        **{
            f"achievement {name}": achievement.model_dump(exclude={"name", "text"})
            for name, achievement in arcade.achievements.items()
        },
    }


def _unknown_figures(arcade: ArcadeRules) -> Iterable[RuleError]:
    from cloverpit.mods.figures import unknown_figures  # this loads every game

    return unknown_figures(arcade, built_in_rules)


def _mod_id(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _modded_around_descent(games: Mapping[str, GameConfig]) -> list[str]:
    """The changed files that could help a run of the built-in Descent.

    A side cabinet pays for side goes, and achievements open charms. Tickets and prizes do neither.
    """
    modded = sorted(game_id for game_id, game in games.items() if game.modded)
    if not modded or "descent" in modded:
        return []
    descent = built_in_rules("descent")
    sources = [game_id for game_id in modded if game_id in descent.side_go.games]
    if ARCADE in modded:
        ours, built_in = games[ARCADE].rules.achievements, built_in_rules(ARCADE).achievements
        feats = {charm.feat for charm in descent.charms.values() if charm.feat}
        if any(ours.get(feat) != built_in[feat] for feat in feats):
            sources.append(ARCADE)
    return sources


def _policy(path: Path) -> tuple[bytes, bool]:
    """A damaged policy stops only what uses it. The session and `check` both report it."""
    from cloverpit.mods.policy import load_policy, read_policy  # these import NumPy

    try:
        policy = read_policy(path)
        return policy.model_dump_json().encode(), policy != load_policy()
    except InputError:
        return b"", False
