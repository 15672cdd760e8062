"""Each runs in a process of its own, since a corrupted heap would end the whole test run."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from cloverpit.graphics.decoding import decode

DECODE_WHILE_ALLOCATING = """
from cloverpit.graphics.decoding import decode, in_background
from cloverpit.paths import asset_root

pictures = sorted(asset_root().glob("textures/charms/*.png"))
kept = in_background(lambda: [decode(path) for path in pictures * 4])
while not kept.done():
    blocks = [b"\\7" * 100_000 for _ in range(20)]
    assert blocks[-1].count(7) == 100_000
    del blocks
images = [bytes(texture.get_ram_image()) for texture in kept.result()]
print(len(images), len(set(images)), len(pictures))
"""
GROW_AND_SHRINK_BOTH_HEAPS = """
import ctypes
from panda3d.core import PTA_uchar
from cloverpit.graphics.decoding import wait_for_background

sbrk = ctypes.CDLL(None).sbrk
sbrk.restype, sbrk.argtypes = ctypes.c_ssize_t, [ctypes.c_ssize_t]
blocks = [bytearray(100_000) for _ in range(100)]
wait_for_background()
breaks = {sbrk(0)}
for make in (bytearray, PTA_uchar.empty_array):
    del blocks
    breaks.add(sbrk(0))
    blocks = [make(100_000) for _ in range(300)]
    breaks.add(sbrk(0))
print(len(breaks))
"""


def numbers_from(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return [int(word) for word in done.stdout.split()]


def test_pictures_decode_whole_while_python_allocates():
    decoded, different, files = numbers_from(DECODE_WHILE_ALLOCATING)
    assert (decoded, different) == (4 * files, files)
    assert files > 80


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's allocators share a break")
def test_neither_allocator_moves_the_program_break_once_a_thread_runs():
    assert numbers_from(GROW_AND_SHRINK_BOTH_HEAPS) == [1]


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA"])
@pytest.mark.parametrize("size", [(3, 2), (1024, 256), (1024, 512), (701, 1000)])
def test_a_picture_of_any_number_of_bands_has_its_own_pixels(tmp_path, mode, size):
    noise = np.random.default_rng(1).bytes(size[0] * size[1] * len(mode))
    image = Image.frombytes(mode, size, noise)
    image.save(tmp_path / "noise.png")
    texture = decode(tmp_path / "noise.png")
    upturned = image.convert("RGBA").transpose(Image.Transpose.FLIP_TOP_BOTTOM).tobytes()
    assert bytes(texture.get_ram_image_as("RGBA")) == upturned
    texture.clear_ram_image()
    assert bytes(texture.get_ram_image_as("RGBA")) == upturned
