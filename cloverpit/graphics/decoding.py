"""Decodes image files, ahead of time on a second core where it can.

Panda3D lets go of Python's lock while it reads an image, so frames go on meanwhile.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TypeVar

from panda3d.core import ATS_none, Filename, PNMImage, Texture

from cloverpit.graphics.heap import prepare_heap

T = TypeVar("T")

# It holds `decode_ahead` back. Panda3D can deadlock if a texture is made as its draw thread starts.
making_textures = Lock()

_BAND_PIXELS = 2**18
_thread = ThreadPoolExecutor(1, "decoding")
_under_way: dict[Path, Future[Texture | None]] = {}


def decode_ahead(paths: Iterable[Path]) -> None:
    """Each result is kept until `decode` takes it."""
    for path in paths:
        if path not in _under_way:
            _under_way[path] = in_background(partial(_decode, path, making_textures))


def in_background(work: Callable[[], T]) -> Future[T]:
    """Run `work` on the decoding thread, after what is already queued there."""
    prepare_heap()
    return _thread.submit(work)


def wait_for_background() -> None:
    in_background(lambda: None).result()


def forget_ahead() -> None:
    while _under_way:
        _under_way.popitem()[1].cancel()


def decode(path: Path) -> Texture | None:
    """None if it is not an image."""
    ahead = _under_way.pop(path, None)
    return ahead.result() if ahead and not ahead.cancel() else _decode(path, nullcontext())


def _decode(path: Path, lock: AbstractContextManager[object]) -> Texture | None:
    Texture.set_textures_power_2(ATS_none)  # this may run before the window's settings are loaded
    image, filename = PNMImage(), Filename.from_os_specific(str(path))
    if not image.read(filename):
        return None
    with lock:
        texture = Texture(path.name)
        _load_in_bands(texture, image)
        # As `Texture.read` leaves it: its pixels go once uploaded, and are read again if wanted.
        texture.set_fullpath(filename)
        texture.set_loaded_from_image(True)
        texture.set_keep_ram_image(False)
    return texture


def _load_in_bands(texture: Texture, image: PNMImage) -> None:
    """With a draw thread, no frame can start while any texture is being read or loaded.

    A colour picture is given an alpha, so that uploading it is a plain copy.
    """
    (width, height), band = image.get_size(), Texture()
    rows = min(height, max(1, _BAND_PIXELS // width))
    part = PNMImage(width, rows, image.get_num_channels(), image.maxval)
    if not (image.is_grayscale() or image.has_alpha()):
        part.add_alpha()
        part.alpha_fill(1)
    for top in (*range(0, height - rows, rows), height - rows):
        part.copy_sub_image(image, 0, 0, 0, top)
        band.load(part)
        if not top:
            texture.setup_2d_texture(width, height, band.get_component_type(), band.get_format())
            pixels = memoryview(texture.make_ram_image())  # type: ignore[arg-type]
        size = band.get_ram_image_size()
        start = (height - top - rows) * size // rows  # a texture's rows go from the bottom up
        pixels[start : start + size] = memoryview(band.get_ram_image())  # type: ignore[arg-type]
