"""Decodes image files, ahead of time on a second core where it can. That halves the start-up."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from panda3d.core import ATS_none, Filename, Texture

_under_way: dict[Path, Future[Texture | None]] = {}


@contextmanager
def decoding_ahead(paths: Iterable[Path]) -> Iterator[None]:
    """Panda3D lets go of Python's lock while it reads an image."""
    thread = ThreadPoolExecutor(1, "decoding")
    _under_way.update({path: thread.submit(_decode, path) for path in paths})
    try:
        yield
    finally:
        _under_way.clear()
        thread.shutdown(cancel_futures=True)


def decode(path: Path) -> Texture | None:
    """None if it is not an image."""
    ahead = _under_way.pop(path, None)
    return ahead.result() if ahead and not ahead.cancel() else _decode(path)


def _decode(path: Path) -> Texture | None:
    Texture.set_textures_power_2(ATS_none)  # this may run before the window's settings are loaded
    texture = Texture(path.name)
    return texture if texture.read(Filename.from_os_specific(str(path))) else None
