"""The language in use: its translations, and its ways with numbers, lists and dates."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any

from cloverpit.core.messages import Message
from cloverpit.text.translations import Key, Translation, error_in

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"


class Language:
    def __init__(self, code: str = ENGLISH, translations: Mapping[Key, Translation] = {}) -> None:
        self.code = code
        self._translations = translations
        self._checked: dict[tuple[str, str], bool] = {}

    def template(self, message: Message) -> str:
        """In English if its translation is missing or broken."""
        values = dict(message.values) if message.plural else {}
        count = values.get("count", 1)
        english = message.plural if message.plural and count != 1 else message.template
        if not (found := self._translations.get((message.context, message.template))):
            return english
        form = self._plural_form(count) if message.plural else 0
        words = found.forms[min(form, len(found.forms) - 1)]  # many omit the one for millions
        return words if words and self._is_sound(words, message) else english

    @property
    def spaces_words(self) -> bool:
        return self.code.partition("_")[0] not in ("ja", "zh")

    @cached_property
    def locale(self) -> "Locale":
        """That of the templates, which are British, for a mod's language that Babel lacks."""
        from babel import Locale, UnknownLocaleError  # few headless commands need it

        with suppress(UnknownLocaleError):
            if self.code != ENGLISH:
                return Locale.parse(self.code)
        return Locale("en", "GB")

    @cached_property
    def number_symbols(self) -> dict[int, str]:
        """For `str.translate`, from a number as Python formats it."""
        symbols = self.locale.number_symbols["latn"]
        percent = self.locale.percent_formats[None].suffix[0] or "%"
        return {ord(","): symbols["group"], ord("."): symbols["decimal"], ord("%"): percent}

    @cached_property
    def large_units(self) -> dict[int, tuple[int, str]]:
        """For each power of ten: the digits before the point, and what follows the number.

        10^7 is (2, "M") in English, and (4, "万") in Japanese, which counts in ten thousands.
        """
        from babel import Locale

        patterns = Locale(self.locale.language).compact_decimal_formats["short"]["other"]
        return {
            power: (pattern.int_prec[0], pattern.suffix[0].replace("'", ""))
            for power in range(6, 15)
            if (pattern := patterns.get(str(10**power))) and pattern.suffix[0]
        }

    @cached_property
    def _plural_form(self) -> Callable[[Any], int]:
        """CLDR's rule, so that no expression from a mod's file is ever evaluated."""
        rule = self.locale.plural_form
        order = [tag for tag in ("zero", "one", "two", "few", "many") if tag in rule.tags]
        return lambda count: [*order, "other"].index(rule(count))

    def _is_sound(self, words: str, message: Message) -> bool:
        if not message.values:
            return True  # its braces are plain text
        key = words, message.template
        if key not in self._checked:
            english = (message.template, message.plural or "", "{count}" * bool(message.plural))
            self._checked[key] = not error_in(words, *english)
        return self._checked[key]


_in_use = Language()


def language() -> Language:
    return _in_use


def use_language(chosen: Language) -> None:
    """Text that is already laid out does not change."""
    global _in_use
    _in_use = chosen
