import pytest
from hypothesis import given
from hypothesis import strategies as st

from cloverpit.core.fixed import decimal_text, divide_half_up, scale
from cloverpit.text.numbers import money_text


@pytest.mark.parametrize(
    ("amount", "ratio", "expected"),
    [
        (10, 11_500, 12),
        (10, 11_499, 11),
        (5, 5000, 3),
        (0, 15_000, 0),
        (10**40 + 1, 5000, 5 * 10**39 + 1),
    ],
)
def test_money_rounds_half_up(amount, ratio, expected):
    assert scale(amount, ratio) == divide_half_up(amount * ratio, 10_000) == expected


@pytest.mark.parametrize(
    ("value", "plain", "signed"),
    [(0, "0", "0"), (12_500, "1.25", "+1.25"), (-1, "-0.0001", "-0.0001"), (10**6, "100", "+100")],
)
def test_decimal_text(value, plain, signed):
    assert (decimal_text(value), decimal_text(value, signed=True)) == (plain, signed)


@pytest.mark.parametrize(
    ("amount", "text"),
    [
        (0, "0"),
        (999_999, "999,999"),
        (1_000_000, "1.00M"),
        (999_999_999, "999M"),
        (-12_390_000_000, "-12.3B"),
        (456 * 10**12, "456T"),
        (10**15, "1.00e15"),
    ],
)
def test_money_text(amount, text):
    assert money_text(amount) == text


@given(st.integers(0, 999), st.integers(1, 9))
def test_money_text_stays_short(power, digit):
    assert len(money_text(digit * 10**power)) <= 8
