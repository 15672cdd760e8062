"""The camera's own geometry, against Panda3D's lens."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import LPoint2f, LPoint3f, NodePath, PerspectiveLens

from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import Camera, Shot
from cloverpit.scene.layout import Stand
from cloverpit.scene.motion import Accessibility
from cloverpit.scene.pose import Pose

STAND = Stand(pivot=2.5, at=(-3, 1), heading=48)
SUBJECT = Rect(1.8, 0.7, 3.2, 1.9)
SIZES = [(800, 600), (1280, 720), (2560, 1080), (720, 1280)]


def through_panda(pose, point, size):
    root, lens, on_film = NodePath("root"), PerspectiveLens(), LPoint2f()
    eye = root.attach_new_node("eye")
    eye.set_pos_hpr(pose.eye, (pose.heading, pose.pitch, 0))
    across = 2 * math.atan(math.tan(math.radians(pose.fov / 2)) * size[0] / size[1])
    lens.set_fov(math.degrees(across), pose.fov)
    lens.project(eye.get_relative_point(root, LPoint3f(*point)), on_film)
    return (1 + on_film.x) / 2 * size[0], (1 - on_film.y) / 2 * size[1]


def camera_at(size, area, **shot):
    camera = Camera({"it": STAND}, Accessibility())
    camera.resize(*size)
    camera.frame(Shot(SUBJECT, "it", **shot), area)
    camera.arrive()
    return camera


def outline(camera, rect):
    corners = [(x, 0, z) for x in (rect.x0, rect.x1) for z in (rect.y0, rect.y1)]
    seen = (through_panda(camera.pose, STAND.to_hall(at), camera.size) for at in corners)
    xs, ys = zip(*seen, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


@given(st.floats(-400, 400), st.floats(-60, 60), st.floats(0, 1280), st.floats(0, 720))
def test_a_pixel_and_the_point_that_it_shows_agree_with_the_lens(heading, pitch, x, y):
    pose, size = Pose((1, -2, 1.6), heading, pitch, 50), (1280, 720)
    point = pose.ahead(x, y, size, 3)
    assert through_panda(pose, point, size) == pytest.approx((x, y), abs=0.1)
    assert pose.pixel(point, size) == pytest.approx((x, y), abs=1e-6)


def test_a_stand_turns_anticlockwise_about_its_pivot():
    stand = Stand(pivot=2, at=(10, 20), heading=90)
    assert stand.to_hall((3, -2, 1)) == pytest.approx((12, 21, 1))
    assert stand.from_hall((12, 21, 1)) == pytest.approx((3, -2, 1))


@pytest.mark.parametrize("size", SIZES)
def test_the_subject_fills_the_free_area_one_way_and_stays_inside_it(size):
    area = Rect(0.3 * size[0], 0, size[0], 0.85 * size[1])
    seen = outline(camera_at(size, area), SUBJECT)
    assert area.grown(1).holds(seen.x0, seen.y0)
    assert area.grown(1).holds(seen.x1, seen.y1)
    assert max(seen.width / area.width, seen.height / area.height) == pytest.approx(1, abs=0.005)


@pytest.mark.parametrize(("size", "whole"), [((720, 1280), True), ((1280, 720), False)])
def test_a_crown_is_shown_whole_or_not_at_all(size, whole):
    camera = camera_at(size, Rect(0, 0, *size), crown=0.4)
    crown = outline(camera, SUBJECT._replace(y1=SUBJECT.y1 + 0.4))
    assert crown.y0 >= 0 if whole else outline(camera, SUBJECT).y0 == pytest.approx(0, abs=1)


@given(st.floats(-1, 1), st.floats(-1, 1), st.floats(1.8, 3.2), st.floats(0.7, 1.9))
def test_a_pixel_picks_the_point_of_the_face_that_it_shows_from_any_lean(across, up, x, z):
    camera = camera_at((1280, 720), Rect(250, 0, 1280, 660))
    camera.lean = across, up
    camera.update(0)
    pixel = through_panda(camera.pose, STAND.to_hall((x, 0, z)), camera.size)
    assert camera.on_face(*pixel) == pytest.approx((x, z), abs=0.002)


def test_travel_turns_the_short_way_round():
    before, after = Pose((0, 0, 0), 170, 0, 40), Pose((0, 0, 0), -170, 0, 40)
    assert before.toward(after, 0.5).heading % 360 == pytest.approx(180)
