"""WCAG 2's contrast ratio, for every text colour on every ground that it is used on."""

import itertools

import pytest

from cloverpit.graphics import palette
from cloverpit.ui import theme

LIGHT_TEXT = ["IVORY", "SAGE", "GOLD", "AMBER", "MINT", "CORAL"]


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(first, second):
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def grounds(plaque):
    """Its top and its bottom, each with and without the focus over it."""
    *wash, alpha = theme.FOCUS.fill
    for shade, cover in itertools.product((1, plaque.shade), (0, alpha)):
        yield [c * shade * (1 - cover) + w * cover for c, w in zip(plaque.fill, wash, strict=False)]


def test_the_measure_agrees_with_the_standard():
    assert contrast((0, 0, 0), (1, 1, 1)) == pytest.approx(21)
    assert contrast([0x76 / 255] * 3, (1, 1, 1)) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(
    ("text", "plaque"),
    [
        *itertools.product(LIGHT_TEXT, ["PANEL", "CARD", "BUTTON", "KEY"]),
        ("INK", "PRIMARY"),
        ("INK", "NOTE"),
    ],
)
def test_text_stands_out(text, plaque):
    colour = getattr(palette, text)
    assert min(contrast(colour, ground) for ground in grounds(getattr(theme, plaque))) >= 4.5
