"""The letter cases that a message may ask of a value, as in `{name:upper}`."""

from collections.abc import Callable

CASES: dict[str, Callable[[str], str]] = {
    "": str,
    "upper": str.upper,
    "lower": str.lower,
    "capital": lambda text: text[:1].upper() + text[1:],
}
