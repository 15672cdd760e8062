from dataclasses import replace

import pytest

from cloverpit.core.pit.state import new_run
from cloverpit.games.pit.screens.hud import goal_share
from cloverpit.mods.config import built_in_rules


@pytest.mark.parametrize(
    ("round_number", "money", "goal", "share"),
    [
        (0, 1000, 1250, 0),
        (0, 600, 1250, 0),
        (0, 1125, 1250, 0.5),
        (0, 1400, 1250, 1),
        (1, 1250, 1500, 0),
        (1, 1450, 1500, 0.8),
        (2, 9100, 9750, 0),  # any more than 9,100 carried in raises the goal to 9,750
    ],
)
def test_the_gauge_shows_this_rounds_climb_and_not_the_money_carried_in(
    round_number, money, goal, share
):
    rules = built_in_rules("pit")
    state = replace(new_run(rules, "a seed"), round=round_number, money=money, goal=goal)
    assert goal_share(rules.economy, state) == share
