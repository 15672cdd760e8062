"""Reads Mach-O files and checks their signatures, with none of the tools that build them.

The layouts are those of Apple's mach-o/loader.h and kern/cs_blobs.h.
"""

import hashlib
from struct import unpack_from

THIN, FAT = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
ARM64 = 0x0100000C
SEGMENT, CODE_SIGNATURE = 0x19, 0x1D
LIBRARY_COMMANDS = (0xC, 0x80000018, 0x8000001F)  # plain, weak and re-exported
SUPER_BLOB, CODE_DIRECTORY = 0xFADE0CC0, 0xFADE0C02
SHA256 = 2


def load_commands(data, *kinds):
    at = 32
    for _ in range(unpack_from("<I", data, 16)[0]):
        kind, size = unpack_from("<II", data, at)
        if kind in kinds:
            yield data[at : at + size]
        at += size


def libraries(data):
    for command in load_commands(data, *LIBRARY_COMMANDS):
        yield command[unpack_from("<I", command, 8)[0] :].partition(b"\0")[0].decode()


def segments(data):
    """Each one's size in memory, offset in the file and size in the file, by name."""
    return {
        command[8:24].rstrip(b"\0").decode(): unpack_from("<3Q", command, 32)
        for command in load_commands(data, SEGMENT)
    }


def signature_error(data):
    """Why the file is not arm64 code with a valid signature over all of it, or None."""
    if data[:4] != THIN or unpack_from("<I", data, 4)[0] != ARM64:
        return "not arm64 alone"
    command = next(load_commands(data, CODE_SIGNATURE), None)
    if command is None:
        return "not signed"
    start, size = unpack_from("<II", command, 8)
    in_memory, offset, in_file = segments(data)["__LINKEDIT"]
    if not (start + size == offset + in_file == len(data) and in_memory >= in_file):
        return "the signature does not end the last segment and the file"

    magic, length, count = unpack_from(">3I", data, start)
    if magic != SUPER_BLOB or length > size:
        return "no signature where one is declared"
    blobs = {}
    for index in range(count):
        slot, at = unpack_from(">II", data, start + 12 + 8 * index)
        blobs[slot] = data[start + at : start + at + unpack_from(">I", data, start + at + 4)[0]]
    return _directory_error(data[:start], blobs)


def _directory_error(code, blobs):
    directory = blobs[0]
    fields = unpack_from(">9I4B", directory)
    magic, _, _, _, hashes, _, special, pages, limit, width, algorithm, _, page_bits = fields
    if (magic, algorithm) != (CODE_DIRECTORY, SHA256):
        return "no SHA-256 code directory"
    page = 1 << page_bits
    if limit != len(code) or pages != len(range(0, limit, page)):
        return "some code is not covered"

    # Negative slots hold the hashes of the other blobs, or of a bundle's files. Unused ones are 0.
    for slot in range(-special, pages):
        signed = code[slot * page : (slot + 1) * page] if slot >= 0 else blobs.get(-slot)
        expected = bytes(width) if signed is None else hashlib.sha256(signed).digest()
        if directory[hashes + slot * width : hashes + (slot + 1) * width] != expected:
            return f"the hash in slot {slot} is wrong"
    return None
