"""What is amiss in mods that can still be played."""

from collections.abc import Iterator
from functools import cache

from cloverpit.core.catalogue import rule_files
from cloverpit.errors import InputError
from cloverpit.mods.config import Config
from cloverpit.mods.media import missing_pictures, sound_warnings, unused_pictures
from cloverpit.mods.mod import Mod
from cloverpit.paths import asset_root
from cloverpit.text.translations import read_translations, translation_errors

_MAX_LETTERS_NAMED = 12


def warnings_of(config: Config, mod: Mod) -> list[str]:
    """`mod` is one of the config's."""
    found = [*_of_files(mod), *sound_warnings(mod.files.sounds)]
    if mod.files.pictures:
        all_rules = [config.game(game_id).rules for game_id in rule_files()]
        found += unused_pictures(mod.files.pictures, all_rules)
    for game_id, path in mod.files.rules.items():
        values = config.values[path]
        found += _missing_letters(path, "".join(map(str, values.values())))
        known = {*config.pictures, *getattr(config.game(game_id).rules, "bosses", ())}
        found += (f"{path}: {warning}" for warning in missing_pictures(values, known))
    return [mod.as_known(warning) for warning in found]


def _of_files(mod: Mod) -> Iterator[str]:
    yield from mod.files.warnings
    yield from _missing_letters(mod.files.manifest, mod.manifest.model_dump_json())
    for path in mod.files.translations.values():
        try:
            translations = read_translations(path)
        except InputError as error:
            yield str(error)
            continue
        for line, error_text in translation_errors(translations):
            yield f"{path}:{line}: {error_text}; the English is shown"
        words = "".join(form for one in translations.values() for form in one.forms)
        yield from _missing_letters(path, words)


def _missing_letters(where: object, text: str) -> Iterator[str]:
    if missing := sorted(filter(str.isprintable, set(text) - drawable_letters())):
        named = " ".join(missing[:_MAX_LETTERS_NAMED])
        yield f"{where}: the fonts lack these letters, which are drawn as boxes: {named}"


@cache
def drawable_letters() -> frozenset[str]:
    return frozenset((asset_root() / "textures/fonts/letters.txt").read_text(encoding="utf-8"))
