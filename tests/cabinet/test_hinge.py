import pytest

from cloverpit.cabinet.parts.hinge import Hinge
from cloverpit.scene.layout import LeverMount
from cloverpit.scene.physics import Physics


class Rig:
    def __init__(self):
        self.physics, self.trips = Physics(), []
        mount = LeverMount(pivot=(0, 0, 0), length=0.5, ball_radius=0.05)
        self.hinge = Hinge(self.physics, mount, lambda: self.trips.append(self.hinge.angle))

    def run(self, seconds, fps=60):
        for _ in range(round(seconds * fps)):
            self.physics.advance(1 / fps)
        return self.hinge.angle


def test_it_swings_alike_at_any_frame_rate():
    def angles(fps):
        rig = Rig()
        rig.hinge.pull()
        return [rig.run(0.1, fps) for _ in range(8)]

    assert angles(10) == angles(240)
    assert max(angles(10)) > 30


def test_it_trips_once_past_forty_degrees_after_a_minute_of_rest():
    rig = Rig()
    rig.run(60)
    rig.hinge.pull()
    assert rig.run(1) == pytest.approx(0, abs=0.5)
    (angle,) = rig.trips
    assert 40 <= angle <= 45


def test_it_swings_toward_the_player():
    rig = Rig()
    rig.hinge.hold(30)
    rig.run(1)
    # 15 degrees of lean and 30 of pull put the ball at 45.
    assert rig.hinge.is_hit((-1, -0.354, 0.354), (1, -0.354, 0.354))
    assert not rig.hinge.is_hit((-1, 0, 0.5), (1, 0, 0.5))


@pytest.mark.parametrize(("eased_to", "trips"), [(12, 1), (8, 2)])
def test_it_rearms_only_under_ten_degrees(eased_to, trips):
    rig = Rig()
    for angle in (39, 45, eased_to, 45):
        rig.hinge.hold(angle)
        assert rig.run(1) == pytest.approx(angle, abs=0.5)
        assert bool(rig.trips) == (angle != 39)
    assert len(rig.trips) == trips


def test_a_swing_is_the_same_while_another_lever_swings_in_its_place():
    alone, rig, other = Rig(), Rig(), Rig()
    alone.hinge.pull()
    expected = [alone.run(0.05) for _ in range(12)]
    rig.hinge.pull()
    other.hinge.hold(20)
    angles = []
    for _ in expected:
        angles.append(rig.run(0.05))
        other.run(0.05)
    assert angles == expected
    assert other.hinge.angle == pytest.approx(20, abs=0.5)
    assert not other.trips
