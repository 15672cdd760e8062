import pytest

from cloverpit.ui.figures import chance_text, mean_text


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (0, "none"),
        (1 / 1198, "1 in 1,198"),
        (0.853311, "85.3%"),
        (0.99996, "over 99.9%"),
        (1, "100.0%"),
    ],
)
def test_a_chance_is_never_rounded_to_never_or_always(chance, text):
    assert chance_text(chance) == text


@pytest.mark.parametrize(
    ("mean", "text"), [(35.989549, "36.0"), (12345.6, "12,345"), (2.5e20, "2.50e20")]
)
def test_means_stay_short(mean, text):
    assert mean_text(mean) == text
