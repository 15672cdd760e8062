"""Seeds for new runs."""

import secrets

_UNMISTAKABLE = "23456789BCDFGHJKMNPQRSTVWXZ"  # no 0, O, 1 or I to misread, and no vowels to spell


def fresh_seed() -> str:
    """Short enough to read out to a friend, such as "7KQ2-MX9D"."""
    return "-".join("".join(secrets.choice(_UNMISTAKABLE) for _ in range(4)) for _ in range(2))
