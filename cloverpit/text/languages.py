"""The languages that there are, and which of them the player's system asks for."""

import locale
import os
import plistlib
import re
import sys
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cloverpit.paths import asset_root
from cloverpit.text.language import ENGLISH, Language
from cloverpit.text.translations import Key, Translation, read_translations

# Each in its own words, so that a player can find theirs from any other.
LANGUAGES = {
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "de": "Deutsch",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "zh_CN": "简体中文",
    "ja": "日本語",
}


def load_language(code: str, modded: Mapping[Key, Translation] = {}) -> Language:
    return Language(code, {**_built_in(code), **modded})


@lru_cache(maxsize=1)
def _built_in(code: str) -> dict[Key, Translation]:
    if code == ENGLISH or code not in LANGUAGES:
        return {}
    return read_translations(asset_root() / "config" / "locale" / f"{code}.po")


def language_name(code: str) -> str:
    if code in LANGUAGES:
        return LANGUAGES[code]
    found = Language(code).locale
    return (found.display_name or code).title() if str(found) == code else code


def find_language(wanted: str, known: Collection[str] = LANGUAGES) -> str | None:
    """From a code as systems and people write it, such as "pt-br" or "de_AT.UTF-8"."""
    parts = re.split(r"[-_]", re.split(r"[.@]", wanted.strip().lower())[0])
    exact = (code for one in ("_".join(parts), parts[0]) for code in known if code.lower() == one)
    related = (code for code in known if code.partition("_")[0] == parts[0])
    return next(exact, None) or next(related, None)


def chosen_language(wanted: str, known: Collection[str] = LANGUAGES) -> str:
    """The system's if `wanted` is empty, or was a mod's that is now off."""
    if wanted in known:
        return wanted
    found = (find_language(preferred, known) for preferred in _preferences())
    return next(filter(None, found), ENGLISH)


def _preferences() -> Iterable[str]:
    """A program that is started from the desktop of Windows or macOS has none of the variables."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(name):
            return value.split(":")
    if sys.platform == "win32":
        from ctypes import windll

        return [locale.windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    with suppress(OSError, ValueError, KeyError, RuntimeError):
        file = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return list(plistlib.loads(file.read_bytes())["AppleLanguages"])
    return []
