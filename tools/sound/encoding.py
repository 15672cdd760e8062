"""Writes WAV and Ogg Vorbis files, the same bytes for the same sound."""

import io
import zlib
from pathlib import Path

import numpy as np
import soundfile  # type: ignore[import-untyped]

from tools.sound.dsp import RATE, Signal

VORBIS_COMPRESSION = 0.76  # 0 is the largest file and 1 the smallest
BLOCK = 16_384  # libsndfile's Vorbis writer can overflow its stack on one long write
OGG_HEADER = 27
OGG_SERIAL = slice(14, 18)
OGG_CHECKSUM = slice(22, 26)
BIT_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write(path: Path, sound: Signal, compression: float = VORBIS_COMPRESSION) -> None:
    """Replace `path` in one step, so that a running game never reads half a file."""
    encoded = _vorbis(sound, path.stem, compression) if path.suffix == ".ogg" else _wave(sound)
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(encoded)
    unfinished.replace(path)


def _wave(sound: Signal) -> bytes:
    buffer = io.BytesIO()
    soundfile.write(buffer, np.round(sound * 32768).astype(np.int16), RATE, format="WAV")
    return buffer.getvalue()


def _vorbis(sound: Signal, name: str, compression: float) -> bytes:
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, len(sound), format="OGG", compression_level=compression
    ) as file:
        for start in range(0, sound.shape[1], BLOCK):
            file.write(sound[:, start : start + BLOCK].T)
    return _with_serial(buffer.getvalue(), zlib.crc32(name.encode()) >> 1)


def _with_serial(stream: bytes, serial: int) -> bytes:
    """Swap the encoder's random stream number for a fixed one, on every Ogg page."""
    pages = bytearray()
    while (start := len(pages)) < len(stream):
        body = start + OGG_HEADER + stream[start + OGG_HEADER - 1]
        page = bytearray(stream[start : body + sum(stream[start + OGG_HEADER : body])])
        page[OGG_SERIAL] = serial.to_bytes(4, "little")
        page[OGG_CHECKSUM] = bytes(4)
        page[OGG_CHECKSUM] = _ogg_checksum(page)
        pages += page
    return bytes(pages)


def _ogg_checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits in the other order and neither end inverted."""
    mirrored = zlib.crc32(page.translate(BIT_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return mirrored.to_bytes(4, "big").translate(BIT_REVERSED)
