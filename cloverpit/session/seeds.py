"""Seeds for new runs."""

import secrets

from cloverpit.text.plain import composed

_UNMISTAKABLE = "23456789BCDFGHJKMNPQRSTVWXZ"  # no 0, O, 1 or I to misread, and no vowels to spell


def fresh_seed() -> str:
    """Short enough to read out to a friend, such as "7KQ2-MX9D"."""
    return "-".join("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(2))


def storable(seed: str) -> str:
    """The seed as it will read back from a save, which is what the run must be drawn from."""
    return composed(seed.encode(errors="replace").decode())
