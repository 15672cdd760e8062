"""Helpers for each game's `check_state`, as a save may have been edited by hand."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

ABSURD = 10**290  # beyond any run, yet it still fits a float and can be printed


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)


def whole_numbers(value: object) -> Iterator[int]:
    """Every integer in a state, at any depth."""
    if isinstance(value, int):
        yield value
    elif is_dataclass(value):
        yield from whole_numbers([getattr(value, field.name) for field in fields(value)])
    elif isinstance(value, dict | list | tuple):
        for member in value.values() if isinstance(value, dict) else value:
            yield from whole_numbers(member)


def expect_counts(value: object) -> None:
    """Checks that no number in it is negative or absurdly large."""
    counts = all(0 <= number < ABSURD for number in whole_numbers(value))
    expect(counts, "its counts cannot have come from the rules: one is negative or absurd")
