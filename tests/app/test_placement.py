import pytest
from hypothesis import given
from hypothesis import strategies as st

from cloverpit.app.desktop import Area
from cloverpit.app.placement import default_placement, fitted, stored_placement
from cloverpit.app.window import properties_for
from cloverpit.session import Session
from cloverpit.storage.settings import Placement

places, sides = st.integers(-100_000, 100_000), st.integers(1, 100_000)
screens = st.builds(Area, places, places, st.integers(320, 16_000), st.integers(240, 16_000))


def lies_on(screen, window):
    return (
        screen.x <= window.x < window.x + window.width <= screen.x + screen.width
        and screen.y <= window.y < window.y + window.height <= screen.y + screen.height
    )


@pytest.mark.parametrize(
    ("screen", "scale", "size"),
    [
        ((1920, 1080), 1, (1280, 720)),
        ((3840, 2160), 2, (2560, 1440)),
        ((2560, 1440), 1.25, (1600, 900)),
        ((1920, 1000), 1.5, (1600, 900)),  # nine tenths of the height
        ((800, 1280), 1, (720, 405)),
    ],
)
def test_a_first_window_follows_the_scale_as_far_as_the_screen_allows(screen, scale, size):
    assert default_placement(Area(0, 0, *screen), scale)[2:] == size


@given(screens, st.floats(0.5, 5))
def test_a_first_window_is_on_the_screen(screen, scale):
    assert lies_on(screen, default_placement(screen, scale))


@given(screens, st.builds(Area, places, places, sides, sides))
def test_any_stored_window_is_brought_onto_the_screen_and_then_stays(screen, stored):
    window = fitted(screen, stored)
    assert lies_on(screen, window)
    assert min(window.width, window.height) >= 200
    assert fitted(screen, window) == window


def test_a_window_on_a_screen_left_of_the_main_one_stays_there():
    window = Area(-1500, 23, 1500, 1017)
    assert fitted(Area(-1920, 23, 1920, 1017), window) == window


def test_no_origin_is_taken_for_one_of_panda3ds_special_values():
    assert tuple(properties_for(Area(-2, -1, 800, 600)).origin) == (0, 0)


def test_what_the_session_stores_is_read_before_the_next(config, tmp_path):
    session = Session(config, tmp_path)
    session.update_settings(window=Placement(x=-40, y=30, width=800, height=600))
    session.close()
    assert stored_placement(tmp_path) == (-40, 30, 800, 600)


@pytest.mark.parametrize(
    "content",
    [None, b"", b"\xff", b"[]", b"{}", b'{"window": null}', b'{"window": {"x": 1}}', b"[" * 10**5],
    ids=lambda content: repr(content)[:30],
)
def test_settings_that_cannot_be_read_give_no_place(tmp_path, content):
    if content is not None:
        (tmp_path / "settings.json").write_bytes(content)
    assert stored_placement(tmp_path) is None
