"""Lays a room's charts out in its atlas."""

from collections.abc import Sequence

import numpy as np

from tools.art.kit.rooms.pieces import Piece

_MARGIN = 2
_FEWEST_TEXELS = 2


def lay_out(mapped: Sequence[Piece], texels_per_metre: float) -> tuple[int, int]:
    """Set each piece's `uv`, in shelves from the tallest down. Returns the atlas's size."""
    shares, sizes = [], []
    for piece in mapped:
        low, span = piece.flat.min((0, 1)), np.ptp(piece.flat, axis=(0, 1)).clip(1e-6)
        order = np.argsort(-span)
        shares.append(((piece.flat - low) / span)[..., order])
        sizes.append(np.ceil(span[order] * texels_per_metre).clip(_FEWEST_TEXELS).astype(int))
    cells = np.array(sizes) + 2 * _MARGIN
    width = int(max(cells[:, 0].max(), np.sqrt(cells.prod(1).sum()) * 1.05)) | 1
    x = y = top = 0
    for index in np.argsort(-cells[:, 1], kind="stable"):
        if x + cells[index, 0] > width:
            x, y = 0, top
        mapped[index].uv = shares[index] * sizes[index] + (x + _MARGIN, y + _MARGIN)
        x, top = x + cells[index, 0], max(top, y + cells[index, 1])
    size = width, int(top) | 1  # Odd, so never a power of two.
    for piece in mapped:
        piece.uv /= size
    return size
