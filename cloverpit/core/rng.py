"""Named random streams.

A draw is a hash of the seed, the stream's name and its place in that stream. So there is no
generator state to save, one stream never disturbs another, and every machine draws the same.
"""

from collections.abc import Sequence
from functools import cache
from hashlib import shake_128
from struct import Struct
from typing import TypeVar

T = TypeVar("T")

WORD = 1 << 32


def words(seed: str, stream: str, place: int, count: int) -> tuple[int, ...]:
    """`count` whole numbers, each uniform from 0 to WORD - 1."""
    key = f"{stream}:{place}:{seed}".encode("utf-8", "surrogatepass")
    return _layout(count).unpack(shake_128(key).digest(4 * count))


@cache
def _layout(count: int) -> Struct:
    return Struct(f"<{count}I")


def below(limit: int, word: int) -> int:
    return word * limit // WORD


def pick(pool: Sequence[T], draws: Sequence[int]) -> list[T]:
    """One different member of `pool` for each draw, until either runs out."""
    left = list(pool)
    return [left.pop(below(len(left), word)) for word in draws[: len(pool)]]
