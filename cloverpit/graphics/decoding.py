"""Decodes image files, ahead of time on a second core where it can.

Panda3D lets go of Python's lock while it reads an image, so frames go on meanwhile.
"""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TypeVar

from panda3d.core import ATS_none, Filename, Texture

from cloverpit.graphics.heap import prepare_heap

T = TypeVar("T")

_thread = ThreadPoolExecutor(1, "decoding")
_under_way: dict[Path, Future[Texture | None]] = {}


def decode_ahead(paths: Iterable[Path]) -> None:
    """Each result is kept until `decode` takes it."""
    for path in paths:
        if path not in _under_way:
            _under_way[path] = in_background(partial(_decode, path))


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
    return ahead.result() if ahead and not ahead.cancel() else _decode(path)


def _decode(path: Path) -> Texture | None:
    Texture.set_textures_power_2(ATS_none)  # this may run before the window's settings are loaded
    texture = Texture(path.name)
    return texture if texture.read(Filename.from_os_specific(str(path))) else None
