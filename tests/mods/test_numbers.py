from decimal import Decimal

import pytest

from cloverpit.mods.numbers import AmbiguousError, read_number


@pytest.mark.parametrize(
    ("text", "whole", "value"),
    [
        ("010", True, "10"),
        ("1_000", True, "1000"),
        ("1,000", True, "1000"),
        ("1 000", False, "1000"),
        ("1'000", True, "1000"),
        ("1.000.000", True, "1000000"),
        ("1,000,000", False, "1000000"),
        ("1,250.5", False, "1250.5"),
        ("1.250,5", False, "1250.5"),
        ("1.250", False, "1.25"),
        ("0,125", False, "0.125"),
        ("1,5", False, "1.5"),
        ("−0,5", False, "-0.5"),
        (".5", False, "0.5"),
        ("+2E3", True, "2000"),
    ],
)
def test_a_number_with_one_reading(text, whole, value):
    assert read_number(text, whole=whole) == Decimal(value)


@pytest.mark.parametrize(("text", "whole"), [("1,250", False), ("1.000", True), ("-2,500", False)])
def test_a_number_with_two_readings(text, whole):
    with pytest.raises(AmbiguousError):
        read_number(text, whole=whole)


@pytest.mark.parametrize(
    "text", ["", "-", "nan", ".inf", "25%", "1,2,3", "1.2.3", "1 2", "_1", "0x1f", "10²", "9" * 200]
)
def test_no_number(text):
    assert read_number(text, whole=False) is None
