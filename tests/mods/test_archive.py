"""Zips as people make them, zips that must be refused, and `cloverpit pack`."""

import struct
import tempfile
import zipfile

import pytest

from cloverpit.cli import main
from cloverpit.errors import InputError
from cloverpit.mods.config import built_in_folder, load_config
from tests.mods.test_mod_folder import png

RULES = "economy: {spins: 3}"
FILES = {"pit.yaml": RULES, "pictures/cherry.png": png(), "mod.yaml": "name: Café {0} 100%"}


@pytest.fixture
def zipped(tmp_path):
    def write(files, name="mod.zip", method=zipfile.ZIP_DEFLATED):
        with zipfile.ZipFile(tmp_path / name, "w", method) as archive:
            for member, content in files.items():
                archive.writestr(member, content)
        return tmp_path / name

    return write


@pytest.fixture
def scratch(tmp_path_factory, monkeypatch):
    """Where a zip would be unpacked."""
    folder = tmp_path_factory.mktemp("scratch") / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.mark.parametrize(
    ("top", "more"),
    [
        ("", {}),
        ("./", {}),
        ("mod/", {"mod/": "", "README.txt": "hello"}),
        ("Été à Köln/v2/", {}),
        ("mod/", {"__MACOSX/mod/._pit.yaml": b"\0\5\x16\7", "mod/.DS_Store": b"\0"}),
        ("mod\\", {}),
    ],
)
def test_a_zip_reads_like_the_folder(zipped, mod, top, more):
    files = {top + name: content for name, content in FILES.items()}
    config = load_config(zipped(files | more, "Mön Mod.ZIP"))
    assert config.game("pit") == load_config(mod(RULES)).game("pit")
    assert config.game("pit").rules.economy.spins == 3
    assert config.pictures["cherry"].read_bytes() == png()
    assert config.mods[0].name == "Café {0} 100%"


def test_accents_in_an_older_zips_own_encoding_do_no_harm(zipped):
    path = zipped({"cafXX/pit.yaml": RULES})
    path.write_bytes(path.read_bytes().replace(b"cafXX", "café".encode()))
    assert load_config(path).game("pit").rules.economy.spins == 3


def test_an_error_names_the_zip(zipped):
    path = zipped({"top/pit.yaml": "economy: {spinns: 3}"})
    with pytest.raises(InputError) as refusal:
        load_config(path)
    assert str(refusal.value).startswith(f"{path / 'top' / 'pit.yaml'}:1: economy: unknown key")


def link(name):
    member = zipfile.ZipInfo(name)
    member.external_attr = 0o120777 << 16
    return member


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"../pit.yaml": RULES}, "leads outside"),
        ({"a/../../pit.yaml": RULES}, "leads outside"),
        ({"..\\pit.yaml": RULES}, "leads outside"),
        ({"/pit.yaml": RULES}, "leads outside"),
        ({"C:pit.yaml": RULES}, "leads outside"),
        ({link("pictures"): ".."}, "is a link"),
        ({"a/" * 11 + "b": ""}, "limit of 10 folders"),
        ({"./notes.txt": "a", "notes.txt": "b"}, "twice"),
        ({"notes": "a", "notes/more": "b"}, "twice"),
        ({f"{number}.txt": "" for number in range(5000)}, "limit of 5,000 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_and_writes_nothing(zipped, scratch, files, cause):
    with pytest.raises(InputError, match=cause):
        load_config(zipped({"mod.yaml": "name: Fine", **files}))
    assert list(scratch.parent.rglob("*")) == [scratch]


def with_stated_size(content, size):
    at = content.rindex(b"PK\1\2") + 24
    return content[:at] + struct.pack("<I", size) + content[at + 4 :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: b"", "damaged"),
        (lambda content: content[: len(content) // 2], "damaged"),
        (lambda content: content.replace(b"spins", b"spinz"), "damaged"),
        (lambda content: with_stated_size(content, 3), "damaged"),
        (lambda content: with_stated_size(content, 100 * 2**20 + 1), "limit of 100 MiB"),
    ],
)
def test_a_damaged_or_oversized_zip_is_refused_and_writes_nothing(zipped, scratch, spoil, cause):
    path = zipped({"notes.txt": "", "pit.yaml": RULES}, method=zipfile.ZIP_STORED)
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(InputError, match=cause):
        load_config(path)
    assert list(scratch.iterdir()) == []


def test_pack_makes_a_zip_that_plays_like_the_folder(tmp_path, capsys):
    folder, out = built_in_folder() / "examples/high-summer", tmp_path / "summer.zip"
    assert main(["pack", str(folder), "--out", str(out)]) == 0
    assert "Warning" not in capsys.readouterr().out
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")}
    with zipfile.ZipFile(out) as archive:
        assert set(archive.namelist()) == files
    assert load_config(out).game("descent") == load_config(folder).game("descent")


def test_pack_replaces_nothing_unasked_and_packs_no_broken_mod(mod, capsys):
    folder = mod(RULES)
    (out := folder.with_name(f"{folder.name}.zip")).write_text("mine")
    assert main(["pack", str(folder)]) == 2
    assert "--force" in capsys.readouterr().err
    (folder / "pit.yaml").write_text("economy: {spinns: 3}")
    assert main(["pack", str(folder), "--force"]) == 2
    assert out.read_text() == "mine"
    (folder / "pit.yaml").write_text(RULES)
    assert main(["pack", str(folder), "--force"]) == 0
    assert load_config(out).game("pit").rules.economy.spins == 3
