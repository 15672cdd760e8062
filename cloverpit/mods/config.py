"""The rules in force: the built-in files, with any mods laid over them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from cloverpit.core.arcade.rules import ArcadeRules
from cloverpit.core.catalogue import ARCADE, GAMES, GameInfo, default_game, rule_files
from cloverpit.core.game_config import GameConfig, is_identical, same_rules
from cloverpit.core.schema import Rule, RuleError
from cloverpit.errors import InputError
from cloverpit.mods.clashes import Clash, Values, find_clashes
from cloverpit.mods.mod import Mod, open_mod
from cloverpit.mods.mod_folder import game_named_by
from cloverpit.mods.mod_ids import digest, earnings_id, mod_id
from cloverpit.mods.overlay import as_word
from cloverpit.mods.rule_file import read_rule_file, read_together
from cloverpit.mods.stage_errors import errors_in_changed_stages, without_unplayable_stages
from cloverpit.mods.yaml_tree import Mapping as YamlMapping
from cloverpit.mods.yaml_tree import read_yaml
from cloverpit.paths import asset_root
from cloverpit.text.languages import LANGUAGES
from cloverpit.text.plain import did_you_mean
from cloverpit.text.translations import Key, Translation, read_translations


@dataclass(frozen=True)
class Config:
    mods: tuple[Mod, ...] = ()  # each goes over those before it
    games: Mapping[str, GameConfig] = field(default_factory=dict)  # those that a mod bears on
    values: Mapping[Path, Values] = field(default_factory=dict)  # what each file sets

    def game(self, game_id: str) -> GameConfig:
        return self.games.get(game_id) or GameConfig(built_in_rules(game_id))

    def mod_of(self, game_id: str) -> str:
        """As `game(game_id).mod`, without reading the built-in rules."""
        return self.games[game_id].mod if game_id in self.games else ""

    @property
    def arcade(self) -> ArcadeRules:
        rules: ArcadeRules = self.game(ARCADE).rules
        return rules

    @cached_property
    def pictures(self) -> dict[str, Path]:
        return {name: path for mod in self.mods for name, path in mod.files.pictures.items()}

    @cached_property
    def sounds(self) -> dict[str, Path]:
        return {name: path for mod in self.mods for name, path in mod.files.sounds.items()}

    @property
    def policy_folder(self) -> Path | None:
        return next((mod.files.folder for mod in reversed(self.mods) if mod.files.policy), None)

    @property
    def languages(self) -> list[str]:
        own = (code for mod in self.mods for code in mod.files.translations)
        return list(dict.fromkeys((*LANGUAGES, *own)))

    def translations(self, code: str) -> dict[Key, Translation]:
        """A file that cannot be read is left out. `warnings_of` says why."""
        found: dict[Key, Translation] = {}
        for mod in self.mods:
            with suppress(InputError):
                path = mod.files.translations.get(code)
                found |= read_translations(path) if path else {}
        return found

    @cached_property
    def source(self) -> str:
        """Tells these mods from others by where they lie, and so outlasts an edit."""
        places = (mod.path.resolve() for mod in self.mods if mod.files.rules or mod.files.policy)
        return digest(ascii([*map(str, places)]).encode())

    @cached_property
    def clashes(self) -> list[Clash]:
        return list(find_clashes(self.mods, self.values))

    def as_known(self, message: str) -> str:
        for mod in self.mods:
            message = mod.as_known(message)
        return message


def built_in_folder() -> Path:
    return asset_root() / "config"


def built_in_file(game_id: str) -> Path:
    own = GAMES[game_id].rules_file if game_id in GAMES else None
    return own or built_in_folder() / f"{game_id}.yaml"


def rules_model(game_id: str) -> type[Rule]:
    return ArcadeRules if game_id == ARCADE else GAMES[game_id].ruleset.rules


def built_in_rules(game_id: str) -> Any:  # noqa: ANN401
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
    likeliest = game_named_by(path) or default_game().id
    if sections <= rules_model(likeliest).model_fields.keys():
        return likeliest
    candidates = dict.fromkeys((likeliest, *rule_files()))
    return max(candidates, key=lambda game: len(sections & rules_model(game).model_fields.keys()))


def load_config(*paths: Path) -> Config:
    """Each is a folder or a zip, and goes over those before it."""
    return config_of([*map(open_mod, paths)])


def config_of(mods: Sequence[Mod]) -> Config:
    """The errors of all their files are told together."""
    config = Config(tuple(mods))
    policy_file = config.policy_folder and config.policy_folder / "policy.json"
    files: dict[str, list[Path]] = {
        game.id: [] for game in GAMES.values() if policy_file and game.read_policy
    }
    for mod in mods:
        for game_id, path in mod.files.rules.items():
            files.setdefault(game_id, []).append(path)
    games, values, errors = dict[str, GameConfig](), dict[Path, Values](), []
    for game_id in sorted(files, key=lambda game: (game != default_game().id, game)):
        try:
            arcade = games.get(ARCADE)  # it comes before the games that name its achievements
            games[game_id], layers = _overlaid(game_id, files[game_id], policy_file, arcade)
            values |= zip(files[game_id], layers, strict=True)
        except InputError as error:
            errors.append(config.as_known(str(error)))
    if errors:
        raise InputError("\n".join(errors))
    if any(game.former_id for game in games.values()):
        for game in GAMES.values():
            if with_others := _with_dependencies(game, games):
                games[game.id] = with_others
    return replace(config, games=games, values=values)


def config_from_file(game_id: str, path: Path, is_policy: bool = False) -> Config:
    """For one file that is checked alone, whatever its name."""
    game, _ = _overlaid(game_id, [] if is_policy else [path], path if is_policy else None)
    games = {game_id: game}
    dependents = {info.id: _with_dependencies(info, games) for info in GAMES.values()}
    return Config(games=games | {key: one for key, one in dependents.items() if one})


def _overlaid(
    game_id: str, paths: Sequence[Path], policy_file: Path | None, arcade: GameConfig | None = None
) -> tuple[GameConfig, Sequence[Values]]:
    built_in = built_in_rules(game_id)
    staged = GAMES[game_id] if game_id in GAMES and GAMES[game_id].has_stages else None
    check: Callable[[Any], Iterable[RuleError]] | None = None
    if game_id == ARCADE:
        check = _unknown_figures
    elif staged:
        check = partial(errors_in_changed_stages, staged, built_in)
    elif GAMES[game_id].dependencies:
        check = partial(_unknown_achievements, GAMES[game_id], arcade)
    rules, layers = read_together(paths, built_in, check)
    if staged:
        rules = without_unplayable_stages(staged, rules)
    values = {place: value for layer in layers for place, value in layer.items()}
    read_policy = GAMES[game_id].read_policy if game_id in GAMES else None
    policy, differs = read_policy(policy_file) if read_policy and policy_file else (b"", False)
    was_modded = differs or not is_identical(rules, built_in)
    config = GameConfig(
        rules,
        modded=differs or not same_rules(rules, built_in),
        mod_id=mod_id(values, policy),
        former_id=mod_id(values, policy, with_words=True) if was_modded else "",
        earnings_id=earnings_id(rules, built_in) if isinstance(rules, ArcadeRules) else "",
    )
    return config, layers


def _unknown_figures(arcade: ArcadeRules) -> Iterable[RuleError]:
    from cloverpit.mods.figures import unknown_figures  # this loads every game

    return unknown_figures(arcade, built_in_rules)


def _unknown_achievements(
    game: GameInfo, arcade: GameConfig | None, rules: Rule
) -> Iterator[RuleError]:
    """What waited for one could never be unlocked."""
    assert game.dependencies
    known = built_in_rules(ARCADE).achievements | (arcade.rules.achievements if arcade else {})
    for place, name in game.dependencies(rules).achievements.items():
        if name not in known:
            yield RuleError(place, f"there is no achievement {name}; {did_you_mean(name, known)}")


def _with_dependencies(game: GameInfo, games: Mapping[str, GameConfig]) -> GameConfig | None:
    """The game's config, if files that could help its runs are modded."""
    own = Config(games=games).game(game.id) if game.dependencies else None
    if not (game.dependencies and own):
        return None
    depends, arcade = game.dependencies(own.rules), Config(games=games).arcade
    ours, built_in = arcade.achievements, built_in_rules(ARCADE).achievements

    def id_from(ids: Mapping[str, str], same: Callable[[Rule, Rule], bool]) -> str:
        sources = [name for name in sorted(depends.games) if ids.get(name)]
        if not all(
            name in ours and name in built_in and same(ours[name], built_in[name])
            for name in depends.achievements.values()
        ):
            sources.append(ARCADE)
        return (
            digest(" ".join(f"{name} {ids[name]}" for name in sources).encode()) if sources else ""
        )

    now = id_from({name: config.mod for name, config in games.items()}, same_rules)
    former = id_from({name: config.former_id for name, config in games.items()}, is_identical)
    if not (now or former):
        return None
    both = digest(f"{own.mod} {now}".encode()) if own.mod and now else own.mod or now
    return replace(own, modded=bool(both), mod_id=both, former_id=own.former_id or former)
