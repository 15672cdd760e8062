"""The scores that float over a minigame."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from cloverpit.games.fruit.view.minigames.particles import Particles
from cloverpit.scene.motion import Accessibility


@pytest.mark.parametrize("still", [False, True])
@pytest.mark.parametrize("place", [(0, 3), (-5.4, 7), (5.4, 0.5)])
def test_scores_made_at_one_place_never_read_as_one_number(place, still):
    particles = Particles(Accessibility(reduced_motion=still))
    shown = []
    batch = SimpleNamespace(figures=lambda *figures: shown.append(figures))
    for frame in range(60):
        if frame in (0, 1, 9):
            particles.score((-18, 18)[frame % 2], *place, 0.9)
        particles.now += 0.02
        shown.clear()
        particles.draw_over(batch)
        assert frame != 20 or len(shown) == 3
        # Three figures are 1.35 wide, and 0.65 tall.
        for (_, x0, z0, *_), (_, x1, z1, *_) in combinations(shown, 2):
            assert abs(x0 - x1) > 1.7 or abs(z0 - z1) > 0.65
