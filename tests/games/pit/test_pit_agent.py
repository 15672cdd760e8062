import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from cloverpit.core.pit.agent import WEIGHT_LIMIT, Agent, PolicyData, features
from cloverpit.core.pit.director import Decision, Help, Move, Observation

MIDDLING = Observation(1024, 0, 0, 60, 0, 64 * 10_000, 5000, 0)


def policy(*layers):
    return PolicyData.model_validate({"layers": [{"weights": w, "biases": b} for w, b in layers]})


def test_features_count_doublings_and_shares_of_a_range():
    assert features(MIDDLING) == [0] * 8
    assert features(Observation(3072, 8, 2, 0, 3, 16 * 10_000, 0, 2500)) == [
        *(3072, 1024, 512, -1024, 1024, -2048, -1024, 512)
    ]


@given(st.integers(0, 10**400))
def test_features_are_bounded_at_any_size(size):
    assert all(abs(value) <= 8192 for value in features(Observation(*[size] * 8)))


def test_each_part_takes_its_best_score_and_the_first_of_equals():
    scores = [*(0, 0, 1), *(0, 0, 0), *(0, 5, 5), *(-3, -2, -1), *(0, 0, 0, 9), *(0, 1)]
    decision = Agent(policy(([[0] * 8] * 18, scores))).decide(MIDDLING)
    assert decision == Decision(Move.UP, Move.DOWN, Move.KEEP, Move.UP, Help.SURE_WIN, True)


def test_a_hidden_unit_passes_only_what_is_positive():
    poverty = ([[-1024] + [0] * 7], [0])
    protect_the_poor = ([[0]] * 16 + [[0], [1024]], [0] * 16 + [2000, 0])
    protect_the_rich = ([[0]] * 16 + [[0], [-1024]], [0] * 18)

    def protects(last, bankroll):
        agent = Agent(policy(poverty, last))
        return agent.decide(MIDDLING._replace(bankroll=bankroll)).loss_protection

    assert [protects(protect_the_poor, money) for money in (512, 768)] == [True, False]
    assert not protects(protect_the_rich, 4096)


def test_the_largest_network_does_not_overflow():
    most = WEIGHT_LIMIT
    data = policy(
        ([[most] * 8] * 256, [most] * 256),
        ([[most] * 256] * 256, [most] * 256),
        ([[0] * 256] * 17 + [[most] * 256], [0] * 18),
    )
    assert Agent(data).decide(Observation(*[10**30] * 8)).loss_protection


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        (([[0] * 7] * 18, [0] * 18), "rows of 8"),
        (([[0] * 8] * 18, [0] * 17), "one for each row"),
        (([[0] * 8] * 17, [0] * 17), "18 rows"),
        (([[0.5] * 8] * 18, [0] * 18), "integer"),
        (([[10**30] * 8] * 18, [0] * 18), "less than or equal"),
    ],
)
def test_a_network_that_does_not_fit_is_rejected(layer, message):
    with pytest.raises(ValidationError, match=message):
        policy(layer)
