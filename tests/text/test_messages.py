"""Messages under English, and under a small Russian catalogue that is written here."""

from datetime import date

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from cloverpit.core.messages import joined, listed, msg, named
from cloverpit.text.language import Language, use_language
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import date_text, money_text, number_text

SPACE = "\N{NO-BREAK SPACE}"


@pytest.fixture
def russian(tmp_path):
    catalog = Catalog(locale="ru")
    catalog.add(
        ("{count} spin", "{count} spins"), ("{count} спин", "{count} спина", "{count} спинов")
    )
    catalog.add("{who} needs {short:money}.", "{short:money} не хватает: {who}.")
    catalog.add("Cherry", "Вишня", context="symbols.cherry")
    catalog.add("{number}M", "{number} млн", context="millions")
    path = tmp_path / "ru/LC_MESSAGES/cloverpit.mo"
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalog)
    use_language(Language("ru", tmp_path))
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
    assert (
        tr("{who} needs {short:money}.", who=who, short=2_500_000) == "2,50 млн не хватает: Вишня."
    )
    counts = [tr_n("{count} spin", "{count} spins", n) for n in (21, 3, 11)]
    assert counts == ["21 спин", "3 спина", "11 спинов"]
    assert (money_text(1234), number_text(0.255, ".1%")) == (f"1{SPACE}234", f"25,5{SPACE}%")
    assert render(listed([1, 2, 3])) == "1, 2 и 3"
    assert date_text(date(2030, 5, 2), "d MMMM") == "2 мая"


def test_a_name_that_a_mod_has_changed_is_not_translated(russian):
    assert render(named("symbols", "cherry", "Kirsche")) == "Kirsche"
