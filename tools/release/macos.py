"""Finishes the macOS app: names it, keeps only its arm64 code, and signs each binary.

Apple silicon runs no code without a valid signature, and `build_apps` edits signed files. The
signatures are ad hoc: they hold hashes, and no identity.
"""

import io
import plistlib
import subprocess
from pathlib import Path

from macholib import mach_o  # type: ignore[import-untyped]
from macholib.MachO import MachO, MachOHeader  # type: ignore[import-untyped]

from cloverpit import __version__
from tools.release import conda

_IDENTIFIER = "game.cloverpit"
_MAGIC_NUMBERS = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # for one processor, and for several
_ARM64 = 0x0100000C
_MEMORY_PAGE = 16384
_SIGNED_PAGE, _HASH_SIZE = 4096, 32
_SIGNATURE_HEADERS = 1024  # with room to spare; sigtool fails if it is too little


def finish_app(app: Path, scratch: Path) -> None:
    _name_bundle(app)
    sigtool = conda.install(scratch, "sigtool") / "bin/sigtool"
    for path in filter(_is_binary, sorted(app.rglob("*"))):
        binary = MachO(str(path))
        arm64 = next((part for part in binary.headers if part.header.cputype == _ARM64), None)
        if arm64 is None:  # NVIDIA's Cg, which only Panda3D's Intel code loads
            path.unlink()
            continue
        path.write_bytes(_ready_to_sign(path.read_bytes(), binary, arm64))
        identifier = _IDENTIFIER if path.parent.name == "MacOS" else path.stem
        subprocess.run([sigtool, "--file", path, "--identifier", identifier, "inject"], check=True)


def _is_binary(path: Path) -> bool:
    return path.is_file() and path.read_bytes().startswith(_MAGIC_NUMBERS)


def _name_bundle(app: Path) -> None:
    path = app / "Contents/Info.plist"
    details = plistlib.loads(path.read_bytes()) | {
        "CFBundleName": app.stem,
        "CFBundleDisplayName": app.stem,
        "CFBundleIdentifier": _IDENTIFIER,
        "CFBundleVersion": __version__,
        "CFBundleShortVersionString": __version__,
    }
    path.write_bytes(plistlib.dumps(details))


def _ready_to_sign(data: bytes, binary: MachO, arm64: MachOHeader) -> bytes:
    """The arm64 slice as a file of its own, which ends in empty room for a signature."""
    commands = {load.cmd: command for load, command, _ in arm64.commands}
    signature, symbols = commands[mach_o.LC_CODE_SIGNATURE], commands[mach_o.LC_SYMTAB]
    linkedit = commands[mach_o.LC_SEGMENT_64]  # the last segment, which must hold the signature

    code = data[arm64.offset : arm64.offset + signature.dataoff]
    slices_end = max(part.offset + part.size for part in binary.headers)
    if frozen_modules := data[slices_end:]:
        # The program maps them by their offset in the file, so they stay where they are. Apple's
        # tools refuse bytes that belong to no table, so the string table grows to cover them.
        code = code.ljust(slices_end, b"\0") + frozen_modules
        symbols.strsize = len(code) - symbols.stroff

    signature.dataoff = _round_up(len(code), 16)
    pages = _round_up(signature.dataoff, _SIGNED_PAGE) // _SIGNED_PAGE
    signature.datasize = _SIGNATURE_HEADERS + pages * _HASH_SIZE
    size = signature.dataoff + signature.datasize
    linkedit.filesize = size - linkedit.fileoff
    linkedit.vmsize = _round_up(linkedit.filesize, _MEMORY_PAGE)

    thin = io.BytesIO(code.ljust(size, b"\0"))
    arm64.offset = 0
    arm64.write(thin)
    return thin.getvalue()


def _round_up(size: int, step: int) -> int:
    return -(-size // step) * step
