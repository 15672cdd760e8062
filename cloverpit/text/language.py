"""The language in use: its translations, and its ways with numbers, lists and dates."""

import gettext
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

DOMAIN = "cloverpit"
ENGLISH = "en_GB"  # that of the templates


class Language:
    def __init__(self, code: str = ENGLISH, folder: Path | None = None) -> None:
        """`folder` holds CODE/LC_MESSAGES/cloverpit.mo. What it lacks stays in English."""
        self.code = code
        self.translations = (
            gettext.translation(DOMAIN, folder, [code]) if folder else gettext.NullTranslations()
        )

    @cached_property
    def locale(self) -> "Locale":
        from babel import Locale  # few headless commands need it

        return Locale(*self.code.split("_"))

    @cached_property
    def number_symbols(self) -> dict[int, str]:
        """For `str.translate`, from a number as Python formats it."""
        symbols = self.locale.number_symbols["latn"]
        percent = self.locale.percent_formats[None].suffix[0] or "%"
        return {ord(","): symbols["group"], ord("."): symbols["decimal"], ord("%"): percent}


_in_use = Language()


def language() -> Language:
    return _in_use


def use_language(chosen: Language) -> None:
    """Text that is already laid out does not change."""
    global _in_use
    _in_use = chosen
