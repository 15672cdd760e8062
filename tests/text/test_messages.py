"""Messages under English, and under a small Russian catalogue that is written here."""

from datetime import date

import pytest

from cloverpit.core.messages import joined, listed, msg, named
from cloverpit.text.language import Language, use_language
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import day_text, money_text, number_text
from cloverpit.text.translations import Translation

SPACE = "\N{NO-BREAK SPACE}"


@pytest.fixture
def russian():
    forms = {
        (None, "{count} spin"): ("{count} спин", "{count} спина", "{count} спинов"),
        (None, "{who} needs {short:money}."): ("{short:money} не хватает: {who}.",),
        ("symbols.cherry", "Cherry"): ("Вишня",),
    }
    use_language(Language("ru", {key: Translation(words) for key, words in forms.items()}))


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    use_language(Language())


def test_english():
    assert tr("{a}, {b:.1%} and {c:money}", a=1234, b=0.25, c=2_345_678) == "1,234, 25.0% and 2.34M"
    assert [tr_n("{count} spin", "{count} spins", n) for n in (0, 1)] == ["0 spins", "1 spin"]
    assert render(listed([1, msg("two"), "three"])) == "1, two and three"
    assert render(listed("abc", "or")) == "a, b or c"
    assert render(joined([listed("abc", "comma"), msg("d")], " · ")) == "a, b, c · d"
    assert tr("{word:capital}.", word=msg("each seven")) == "Each seven."


def test_users_text_stays_text():
    assert tr("Seed {seed}", seed="{seed} 1,000.5") == "Seed {seed} 1,000.5"
    assert render(named("charms", "odd", "{0} and {")) == "{0} and {"


def test_another_language_has_its_own_order_plurals_numbers_and_lists(russian):
    who = named("symbols", "cherry", "Cherry")
    needs = tr("{who} needs {short:money}.", who=who, short=2_500_000)
    assert needs == f"2,50{SPACE}млн не хватает: Вишня."
    counts = [tr_n("{count} spin", "{count} spins", n) for n in (21, 3, 11)]
    assert counts == ["21 спин", "3 спина", "11 спинов"]
    assert (money_text(1234), number_text(0.255, ".1%")) == (f"1{SPACE}234", f"25,5{SPACE}%")
    assert render(listed([1, 2, 3])) == "1, 2 и 3"
    assert day_text(date(2030, 5, 2)) == "2 мая"


def test_a_name_that_a_mod_has_changed_is_not_translated(russian):
    assert render(named("symbols", "cherry", "Kirsche")) == "Kirsche"


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["999,999", "12.3M", "123M", "1.23B"]),
        ("de", ["999.999", "12,3 Mio.", "123 Mio.", "1,23 Mrd."]),
        ("ja", ["999,999", "1230万", "1.23億", "12.3億"]),
        ("zh_CN", ["999,999", "1230万", "1.23亿", "12.3亿"]),
    ],
)
def test_large_sums_are_rounded_down_in_the_languages_own_units(code, written):
    use_language(Language(code))
    sums = 999_999, 12_399_999, 123_999_999, 1_239_999_999
    assert [money_text(one).replace(SPACE, " ") for one in sums] == written


@pytest.mark.parametrize(
    "broken",
    [
        "{wer} ok",
        "{who",
        "who}",
        "{0}",
        "{}",
        "{who.__class__}",
        "{who!r}",
        "{short:9999999d}",
        " ",
    ],
)
def test_a_broken_translation_gives_way_to_english_for_that_message_alone(broken):
    english = "{who} needs {short:money}."
    words = {(None, english): Translation((broken,)), (None, "Back"): Translation(("Zurück",))}
    use_language(Language("de", words))
    assert (tr(english, who="Ada", short=5), tr("Back")) == ("Ada needs 5.", "Zurück")


def test_braces_and_percent_signs_in_a_translated_name_stay_text():
    use_language(Language("de", {("charms.odd", "Odd"): Translation(("{0} %s {x",))}))
    assert tr("Sell {name}?", name=named("charms", "odd", "Odd")) == "Sell {0} %s {x?"


def test_a_file_may_leave_out_the_plural_for_millions():
    use_language(Language("fr", {(None, "{count} spin"): Translation(("un", "des"))}))
    counts = 0, 1, 2, 1_000_000
    assert [tr_n("{count} spin", "{count} spins", n) for n in counts] == ["un", "un", "des", "des"]


def test_sentences_run_on_in_chinese():
    use_language(Language("zh_CN"))
    assert render(joined(["一。", "二。"])) == "一。二。"


def test_a_figure_that_rounds_to_nothing_has_no_minus():
    assert [number_text(n, "+,.0%") for n in (-0.004, -0.1)] == ["+0%", "-10%"]
