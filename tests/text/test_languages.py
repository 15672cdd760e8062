"""The shipped translations, the choice of a language, and where its lines break."""

import plistlib
import re
import sys
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from cloverpit.errors import InputError
from cloverpit.mods.warnings import drawable_letters
from cloverpit.paths import asset_root
from cloverpit.text.languages import LANGUAGES, chosen_language, find_language, language_name
from cloverpit.text.line_breaks import unbreakable_pieces
from cloverpit.text.translations import read_translations, translation_errors

FOLDER = asset_root() / "config" / "locale"
TRANSLATED = [code for code in LANGUAGES if code != "en"]
SMALL = 'msgid "Back"\nmsgstr "Zurück"\n\n#, fuzzy\nmsgid "Quit"\nmsgstr "Ende"\n'


@pytest.fixture(scope="module")
def template():
    with (FOLDER / "cloverpit.pot").open("rb") as file:
        return [message for message in read_po(file) if message.id]


def places(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_language_has_every_message_with_its_places_in_letters_that_can_be_drawn(code, template):
    translations = read_translations(FOLDER / f"{code}.po")
    english = {(it.context, it.id[0] if it.pluralizable else it.id): it for it in template}
    assert translations.keys() == english.keys()
    assert list(translation_errors(translations)) == []
    for key, message in english.items():
        last = message.id[-1] if message.pluralizable else message.id
        assert places(last) <= places(translations[key].forms[-1]), key
    letters = {char for one in translations.values() for form in one.forms for char in form}
    assert set(filter(str.isprintable, letters)) - drawable_letters() == set()
    sentences = [key for key in english if len(re.findall("[a-z]+ ", key[1])) > 3]
    assert [key for key in sentences if translations[key].forms[0] == key[1]] == []


def test_a_file_reads_as_babel_reads_it():
    with (FOLDER / "ru.po").open("rb") as file:
        theirs = {
            (it.context, it.id[0] if it.pluralizable else it.id): (
                it.string if it.pluralizable else (it.string,)
            )
            for it in read_po(file)
            if it.id
        }
    assert {key: it.forms for key, it in read_translations(FOLDER / "ru.po").items()} == theirs


def test_a_long_text_may_take_several_lines_and_an_obsolete_entry_is_passed_over(tmp_path):
    text = '#, fuzzy\n#~ msgid "Old"\n\nmsgid ""\n"a "\n"b"\nmsgstr "\\"c\\"\\n"\n"d\\\\"\n'
    (path := tmp_path / "de.po").write_text(text)
    assert read_translations(path)[None, "a b"].forms == ('"c"\nd\\',)


@pytest.mark.parametrize(
    ("written", "code"),
    [
        (" PT-br ", "pt_BR"),
        ("pt_PT.UTF-8", "pt_BR"),
        ("de_AT@euro", "de"),
        ("zh-Hans-CN", "zh_CN"),
        ("en_US", "en"),
        ("C", None),
        ("", None),
    ],
)
def test_a_code_is_read_as_people_and_systems_write_it(written, code):
    assert find_language(written) == code


@pytest.fixture
def system(monkeypatch, tmp_path):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    return monkeypatch


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "ko_KR"}, "en"),
    ],
)
def test_the_system_chooses_until_the_player_has(system, variables, code):
    for name, value in variables.items():
        system.setenv(name, value)
    assert [chosen_language(wanted) for wanted in ("", "it", "fr")] == [code, code, "fr"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked in another way")
def test_a_mac_lists_its_languages_in_a_file(system, tmp_path):
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(
        plistlib.dumps({"AppleLanguages": ["nl-NL", "fr-CA"]}, fmt=plistlib.FMT_BINARY)
    )
    assert chosen_language("") == "fr"


@pytest.mark.parametrize(
    "header", ["", 'msgid ""\nmsgstr ""\n"Plural-Forms: nplurals=2; plural=n;"\n']
)
@pytest.mark.parametrize("forms", [("a",), ("a", "b", "c")])
def test_a_file_has_as_many_plurals_as_it_gives(tmp_path, header, forms):
    lines = "".join(f'msgstr[{at}] "{form}"\n' for at, form in enumerate(forms))
    (path := tmp_path / "pl.po").write_text(f'{header}\nmsgid "x"\nmsgid_plural "xs"\n{lines}')
    assert read_translations(path)[None, "x"].forms == forms


def test_a_mods_language_is_named_in_its_own_words():
    assert [language_name(code) for code in ("it", "uk", "xx")] == ["Italiano", "Українська", "xx"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_translation_reads_as_editors_save_it(tmp_path, encoding):
    (path := tmp_path / "de.po").write_text(SMALL, encoding, newline="\r\n")
    assert {key: one.forms for key, one in read_translations(path).items()} == {
        (None, "Back"): ("Zurück",)
    }


@pytest.mark.parametrize("line", ["Back = Zurück", 'msgid "Back', 'msgid "Back" # why', 'msgd "B"'])
def test_a_line_that_is_no_translation_is_refused_with_its_number(tmp_path, line):
    (path := tmp_path / "de.po").write_text(f"{SMALL}{line}\n", "utf-8")
    with pytest.raises(InputError, match=r"de\.po:7: "):
        read_translations(path)


@pytest.mark.parametrize(
    "marked",
    [
        "plain |words, |1,000",
        "当|た|り、|配|当。",
        "「お|金」|が|3回",
        "ちょっ|と|リール|を|×1.5",
        "获|得|+20%。",
    ],
)
def test_a_line_never_breaks_beside_its_punctuation_or_in_a_figure(marked):
    assert unbreakable_pieces(marked.replace("|", "")) == marked.split("|")
