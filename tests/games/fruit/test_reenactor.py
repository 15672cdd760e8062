"""A recorded minigame, played again on its field."""

import pytest

from cloverpit.core.fruit.minigames import MinigameKind, MinigameState
from cloverpit.games.fruit.view.minigames.events import Paid
from cloverpit.games.fruit.view.minigames.reenactor import Reenactor
from cloverpit.games.fruit.view.minigames.rounds import bot_for, round_for
from cloverpit.games.fruit.view.minigames.skill import SKILLS
from cloverpit.mods.config import built_in_rules


def points_shown(round_):
    while not round_.state.is_over:
        round_.advance(0.25)
    return [event.scored for event in round_.take_events() if isinstance(event, Paid)]


@pytest.mark.parametrize("game", MinigameKind)
def test_it_shows_each_recorded_score_and_adds_nothing(game):
    rules, start = (
        built_in_rules("fruit").minigames,
        MinigameState(game, "a test", 0, duration=9000),
    )
    recorded, added = [], []
    played, again = round_for(rules, start, recorded.append), round_for(rules, start, added.append)
    played.before_step = bot_for(played, SKILLS["practised"], "hands")
    scores = points_shown(played)
    again.before_step = Reenactor(again, recorded)
    assert points_shown(again) == scores != []
    assert (again.state, added) == (played.state, [])
