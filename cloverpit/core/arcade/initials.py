"""The initials beside a score in a top ten."""

import string
import unicodedata

LENGTH = 3
LETTERS = string.ascii_uppercase + string.digits + ".-!?"


def as_initials(text: str) -> str:
    """As much of `text` as a score board can show: capitals, with their accents dropped."""
    bare = unicodedata.normalize("NFKD", text).upper()
    return "".join(letter for letter in bare if letter in LETTERS)[:LENGTH]
