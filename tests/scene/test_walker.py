"""Walking on the hall's real floor, checked with geometry that shares no code with the game's."""

import math
import random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from cloverpit.graphics.rect import Rect
from cloverpit.scene.floor import Floor
from cloverpit.scene.hearing import heard
from cloverpit.scene.layout import load_layout
from cloverpit.scene.pose import Pose, looking_at
from cloverpit.scene.sight import looked_at
from cloverpit.scene.walker import Walker

LAYOUT = load_layout()
STILL, AHEAD = (0, 0), (0, 1)
CELL = 0.02  # metres
ROOM = Rect(-5, -5, 5, 5)
BLOCK = [(-1, 1), (1, 1), (1, 2), (-1, 2)]


def cell(x, y):
    return round((x - LAYOUT.bounds.x0) / CELL), round((y - LAYOUT.bounds.y0) / CELL)


def plan(clearance):
    """A picture of the floor, black wherever a wall or an obstacle is within `clearance`."""
    size, reach = cell(*LAYOUT.bounds[2:]), clearance / CELL
    picture = Image.new("L", size, 255)
    draw = ImageDraw.Draw(picture)
    draw.rectangle((0, 0, *size), outline=0, width=round(reach))
    for obstacle in LAYOUT.obstacles:
        corners = [cell(*corner) for corner in obstacle]
        draw.polygon(corners, fill=0)
        draw.line([*corners, corners[0]], fill=0, width=round(2 * reach))
        for x, y in corners:
            draw.ellipse((x - reach, y - reach, x + reach, y + reach), fill=0)
    return picture


def in_the_hall(at=LAYOUT.eye[:2], heading=0):
    return Walker(Floor(LAYOUT.bounds, LAYOUT.obstacles), at, heading, 0)


def can_get_away(at):
    for heading in range(0, 360, 30):
        walker = in_the_hall(at, heading)
        walker.walk(0.6, AHEAD, STILL)
        if math.dist(walker.at, at) > 0.8:
            return True
    return False


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_ten_minutes_of_random_walking_never_leave_the_floor_or_get_stuck(reduced_motion):
    chance, walker, free = random.Random(16), in_the_hall(), plan(0.25)
    seconds, squares = 0.0, set()
    while seconds < 600:
        move = chance.choice([-1, 0, 0, 1]), chance.choice([-1, 1, 1, 0.5])
        look = chance.choice([-1, 0, 0, 0, 0.3]), 0
        dt = chance.choice([1 / 144, 1 / 60, 1 / 15, 0.25])
        for _ in range(math.ceil(chance.uniform(0.2, 4) / dt)):
            before, seconds = walker.eye, seconds + dt
            (walker.jump if reduced_motion else walker.walk)(dt, move, look)
            assert free.getpixel(cell(*walker.eye[:2])), walker.eye
            assert math.dist(before[:2], walker.eye[:2]) <= (0.51 if reduced_motion else 2.9 * dt)
            squares.add(tuple(map(math.floor, walker.at)))
        assert can_get_away(walker.at), walker.at
    assert len(squares) > 0.9 * np.count_nonzero(plan(0.3)) * CELL**2  # it went everywhere


@pytest.mark.parametrize("name", [*LAYOUT.stands, *LAYOUT.gates])
def test_every_stand_is_solid_and_can_be_walked_up_to_and_looked_at(name):
    stand, walker = (LAYOUT.stands | LAYOUT.gates)[name], in_the_hall()
    for goal in (stand.to_hall((stand.pivot, -1.5, 0)), stand.to_hall((stand.pivot, 0.3, 0))):
        for _ in range(60):
            walker.heading = looking_at(walker.eye, goal).heading
            walker.walk(0.1, AHEAD, STILL)
    across, out, _ = stand.from_hall(walker.eye)
    assert -1.2 < out < -0.25
    assert abs(across - stand.pivot) < 0.5
    assert looked_at(LAYOUT, Pose(walker.eye, walker.heading, -10, 50)) == name
    assert looked_at(LAYOUT, Pose(walker.eye, walker.heading + 180, -10, 50)) != name
    assert looked_at(LAYOUT, Pose(walker.eye, walker.heading, 89, 50)) is None


def test_the_path_is_the_same_at_any_frame_rate():
    ends = []
    for rate in (4, 15, 60, 144):
        walker = Walker(Floor(ROOM, [BLOCK]), (0, 0), 0, 0)
        for move, look in [(AHEAD, (0.2, 0)), ((1, 1), STILL), (AHEAD, (-1, 0.3)), (STILL, STILL)]:
            for _ in range(2 * rate):
                walker.walk(1 / rate, move, look)
        ends.append((*walker.eye, walker.heading, walker.pitch))
        assert not walker.moving
        assert walker.eye[2] == 1.62
    assert ends[1:] == [pytest.approx(ends[0], abs=1e-9)] * 3


def test_a_slanting_move_slides_along_a_block_and_a_wall():
    floor = Floor(ROOM, [BLOCK])
    assert floor.slide((-0.5, 0), 1, 3) == pytest.approx((0.5, 0.7))
    assert floor.slide((4, -4), 3, 2) == pytest.approx((4.7, -2))


def test_nothing_thin_is_jumped_and_a_narrowing_gap_can_be_left():
    assert Floor(ROOM, [[(-5, 1), (5, 1), (5, 1.01), (-5, 1.01)]]).slide((0, 0), 0, 4)[1] < 1
    floor = Floor(ROOM, [[(-1, 0), (0, 4), (-3, 4)], [(1, 0), (3, 4), (0, 4)]])
    wedged = floor.slide((0, -1), 0, 5)
    assert 2.6 < wedged[1] < 2.77  # where the sides are 0.3 m away
    assert floor.slide(wedged, 0, -3)[1] == pytest.approx(wedged[1] - 3)


def test_a_walk_that_would_begin_inside_something_begins_beside_it():
    floor = Floor(ROOM, [BLOCK])
    beside = floor.nearest_free((0, 1.2))
    assert beside[1] <= 0.7
    assert math.dist(beside, (0, 1.2)) == pytest.approx(0.5, abs=0.051)
    assert floor.nearest_free((9, 0)) == (4.7, 0)


def test_a_diagonal_is_no_faster_and_feet_fall_only_while_the_walker_gets_somewhere():
    walker, footfalls = Walker(Floor(ROOM, []), (-4, -4), 0, 0), []
    walker.on_footfall = lambda: footfalls.append(walker.at)
    walker.walk(2, (1, 1), STILL)
    assert math.dist(walker.at, (-4, -4)) == pytest.approx(3.9, abs=0.05)
    assert len(footfalls) == 4
    walker.walk(10, (1, 1), STILL)
    footfalls.clear()
    walker.walk(5, (1, 1), STILL)
    assert footfalls == []


def test_a_sound_comes_from_its_side_and_fades_with_distance():
    facing_west = Pose((0, 0, 1.6), 90, 0, 50)
    assert heard((0, 2), facing_west) == pytest.approx((0.5, 0.8))
    assert heard((0, -4), facing_west) == pytest.approx((0.25, -0.8))
    assert heard((-8, 0), facing_west) == pytest.approx((0.125, 0))
    assert heard((8, 0), facing_west).gain < 0.1


def test_the_stores_showcase_leads_to_its_cabinet_but_not_from_across_the_hall():
    stand = LAYOUT.stands["pit"]
    across, height = LAYOUT.bodies["store"].rect.centre
    showcase = stand.to_hall((across, 0, height))
    for distance, name in ((3.5, "pit"), (4.5, None)):
        eye = stand.to_hall((across, -distance, height))
        assert looked_at(LAYOUT, looking_at(eye, showcase)) == name
