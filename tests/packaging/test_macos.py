"""The macOS archive, read but not run. Run with -m packaging."""

import marshal
import posixpath
from struct import unpack_from
from zipfile import ZipFile

import pytest

from tests.packaging import macho, support

pytestmark = [pytest.mark.packaging, support.needs_micromamba]

CONTENTS = "cloverpit/Clover Pit.app/Contents"
PROGRAM = f"{CONTENTS}/MacOS/Clover Pit"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return support.build_archive(support.MACOS, tmp_path_factory.mktemp("archive"))


@pytest.fixture(scope="module")
def binaries(archive):
    with ZipFile(archive) as packed:
        files = ((name, packed.read(name)) for name in packed.namelist())
        found = {name: data for name, data in files if data[:4] in (macho.THIN, macho.FAT)}
    libraries = ("Frameworks/panda3d.core.so", "Resources/sdl/libSDL2.dylib")
    assert {PROGRAM, *(f"{CONTENTS}/{name}" for name in libraries)} <= set(found)
    return found


def test_every_binary_has_a_valid_signature(binaries):
    errors = {name: macho.signature_error(data) for name, data in binaries.items()}
    assert {name: error for name, error in errors.items() if error} == {}


def test_the_programs_signature_covers_its_frozen_modules(binaries):
    program = binaries[PROGRAM]
    edited = program.replace(b"There is no display", b"There is no DISPLAY")
    assert "hash" in macho.signature_error(edited)
    assert "end" in macho.signature_error(program + b"more")


def test_the_program_still_finds_its_frozen_modules(binaries):
    """Follows the offsets as Panda3D's deploy-stub does, from its `blobinfo` to the modules."""
    program = binaries[PROGRAM]
    _, start, size = macho.segments(program)["__DATA"]
    version_1_with_12_pointers = b"\x01\x00\x0c\x00"
    blobinfo = program.index(version_1_with_12_pointers, start, start + size) - 16
    offset, length = unpack_from("<QQ", program, blobinfo)
    assert offset % 16384 == 0  # mmap takes whole pages
    blob = program[offset : offset + length]

    modules = {}
    entry = unpack_from("<Q", program, blobinfo + 32)[0]
    while (found := unpack_from("<QQi", blob, entry))[0]:
        name, code, size = found
        modules[blob[name : blob.index(0, name)].decode()] = blob[code : code + abs(size)]
        entry += 24
    assert "serve_multiprocessing" in marshal.loads(modules["__main__"]).co_names
    assert "COMMANDS" in marshal.loads(modules["cloverpit.cli"]).co_names


def test_every_library_is_in_the_app_or_in_macos(binaries):
    missing = []
    for name, data in binaries.items():
        for library in macho.libraries(data):
            path = library.replace("@loader_path", posixpath.dirname(name))
            path = posixpath.normpath(path.replace("@executable_path", f"{CONTENTS}/MacOS"))
            if path not in binaries and not path.startswith(("/usr/lib/", "/System/Library/")):
                missing.append(f"{name} needs {library}")
    assert missing == []


def test_the_archive_is_small_and_holds_its_licences(archive):
    with ZipFile(archive) as packed:
        support.check_contents(archive, packed.namelist())
        assert packed.getinfo(PROGRAM).external_attr >> 16 & 0o111 == 0o111
