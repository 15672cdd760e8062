"""The pocket, the opened cabinet and the strips on show, through the input queue."""

import re
from contextlib import closing
from itertools import pairwise

import pytest

from cloverpit.app.game import Game
from cloverpit.app.options import Options
from cloverpit.core.descent.actions import PlayCharm, Pull
from cloverpit.core.descent.changes.base import Target
from cloverpit.core.descent.reels import Face, Place
from cloverpit.core.descent.state import Held, Phase
from cloverpit.core.descent.state import Intent as Shown
from cloverpit.devtools.scripting import settle, tick_until
from cloverpit.games.descent.draft import new_faces
from cloverpit.games.descent.strip_plan import plan_of
from cloverpit.input.intents import (
    Intent,
    KeyPressed,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Scrolled,
)
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.storage.trace import Trace
from tests.app.support import press, texts

STRIP = ["cherry", "clover", "horseshoe", "seven", "clover", "cherry", "seven", "horseshoe"]
MOD = f"""
strips: {{faces: 8, fewest: 8, most: 24}}
machines:
  old_faithful: {{strips: {[STRIP] * 3 + [STRIP * 3, [*STRIP, "seven"]]}}}
tools:
  t_stamp: {{name: Stamp, rarity: common, does: [{{kind: stamp, symbol: seven, faces: 2}}]}}
  t_cut: {{name: Cut, rarity: common, does: [{{kind: cut}}]}}
  t_clone: {{name: Clone, rarity: common, does: [{{kind: clone}}]}}
  t_paint: {{name: Paint, rarity: common, does: [{{kind: paint}}]}}
  t_turn: {{name: Turn, rarity: common, does: [{{kind: turn}}]}}
  t_wind: {{name: Wind, rarity: common, does: [{{kind: spins, amount: 2}}]}}
charms:
  c_cut:
    name: Cutter
    family: reels
    rarity: common
    effects: [{{kind: play, uses: 2, does: [{{kind: cut}}]}}]
bosses:
  b_aim:
    name: Aimer
    every: 3
    moves:
      - name: Both
        does: [{{kind: curse, at: best}}, {{kind: weld}}]
        answer: {{count: tricks, at_least: 3}}
"""


@pytest.fixture(scope="module")
def game(base, tmp_path_factory):
    """One for all these tests, as opening it takes longer than any of them."""
    folder = tmp_path_factory.mktemp("mod")
    (folder / "descent.yaml").write_text(MOD)
    with closing(Session(load_config(folder), None)) as session:
        options = Options(quality="low", game="descent")
        with closing(Game(base, session, Trace(None), options)) as game:
            yield game


@pytest.fixture
def equipped(game):
    game.screens.change_settings(speed=4)

    def equip(*tools, machine="old_faithful", **state):
        game.controller.save_slot.start("A TEST", {"machine": machine})
        game.controller.machine.state.pocket += tools
        for name, value in state.items():
            setattr(game.controller.machine.state, name, value)
        game.screens.continue_run()
        settle(game)
        return game, game.controller.machine.state

    return equip


def click(game, *names):
    for name in names:
        x, y = game.interface.hotspots()[name]
        press(game, PointerMoved(x, y), PointerPressed(x, y), PointerReleased())
    return game.screens.screen.name


def symbols(state):
    return [[face.symbol for face in strip] for strip in state.strips]


def figures(game):
    """The pay before and after, as the panel gives them."""
    (line,) = (text for text in texts(game) if re.fullmatch(r"[\d.,]+ › [\d.,]+", text))
    return [figure.replace(",", "") for figure in line.split(" › ")]


def test_an_edit_changes_nothing_until_it_is_confirmed_and_gives_the_mean_it_showed(equipped):
    game, state = equipped("t_stamp", "t_cut")
    before = state.copy()
    assert click(game, "pocket_0", "face_0_4", "face_1_0") == "workbench"
    press(game, Intent.BACK)
    click(game, "face_0_2")
    was, will_be = figures(game)
    assert state == before
    assert float(will_be) > float(was)

    assert click(game, "confirm") == "playing"
    assert symbols(state)[:2] == [[*STRIP[:2], *["seven"] * 3, *STRIP[5:]], STRIP]
    assert state.pocket == ["t_cut"]
    assert game.controller.report()["strips"] == symbols(state)
    press(game, KeyPressed("b"))
    assert will_be in texts(game)

    after = state.copy()
    click(game, "use_tool_0", "face_0_0")
    assert "A strip needs at least 8 faces." in texts(game)
    assert "confirm" not in game.interface.hotspots()
    assert click(game, "back", "back") == "playing"
    assert state == after


def test_the_arrows_alone_and_the_mouse_alone_turn_a_drum_and_pick(equipped):
    game, state = equipped("t_clone", shelf=[Held("c_cut")])
    game.screens.screen.focus = "charm_0"
    press(game, Intent.CONFIRM)
    while game.screens.screen.focus != "play":
        press(game, Intent.NEXT)
    front = state.drums.stops[4] + 1
    press(game, Intent.CONFIRM, Intent.RIGHT, Intent.RIGHT, Intent.DOWN, Intent.DOWN, Intent.UP)
    press(game, Intent.CONFIRM, Intent.CONFIRM)
    left = [*STRIP, "seven"]
    del left[(front + 1) % 9]
    assert (symbols(state)[4], state.shelf[0].uses) == (left, 1)

    press(game, KeyPressed("b"))
    drum, spots = game.controller.view.parts.bench.drums[3], game.interface.hotspots()
    start, (x, y), (_, lower) = drum.front, spots["drum_3_-1"], spots["drum_3_1"]
    press(game, PointerMoved(x, y), PointerPressed(x, y), PointerMoved(x, lower), PointerReleased())
    assert drum.front == (start - 2) % 24
    press(game, Scrolled(1))
    assert drum.front == (start - 1) % 24
    assert click(game, "use_tool_0", "drum_3_1", "drum_0_0", "confirm") == "workbench"
    assert symbols(state)[0] == STRIP * 3


@pytest.mark.parametrize(
    ("tool", "control", "machine"),
    [("t_paint", "cell_2_1", "tombola"), ("t_turn", "face_3_13", "old_faithful")],
)
def test_a_rescue_pays_what_it_showed_and_leaves_no_trace_if_put_away(
    equipped, tool, control, machine
):
    game, state = equipped(tool, machine=machine)
    controller = game.controller
    assert (controller.report()["strips"] is None) == (machine == "tombola")
    press(game, Intent.PULL)
    grid = state.drums.grid
    click(game, "pocket_0", control, "back", "back")
    assert (controller.report()["reels"], state.pocket) == (grid, [tool])

    click(game, "pocket_0", control)
    _, shown = figures(game)
    click(game, "confirm")
    assert controller.report()["reels"] == state.drums.grid != grid
    click(game, "collect")
    assert state.last_pay.total == int(shown)


def test_a_tool_is_dropped_only_when_asked_twice_and_can_save_a_floor_with_no_spin(equipped):
    game, state = equipped("t_paint", "t_wind", spins_left=0, money=0, phase=Phase.DUE)
    assert click(game, "use_tool_0") == "tool"
    assert "use" not in game.interface.hotspots()
    click(game, "drop", "cancel")
    assert state.pocket == ["t_paint", "t_wind"]
    assert click(game, "drop", "confirm") == "due"
    assert click(game, "use_tool_0", "use") == "playing"
    assert (state.pocket, state.spins_left) == ([], 2)


def test_every_face_that_passes_in_a_spin_is_the_next_of_its_strip(equipped):
    game, state = equipped()
    reels, strips = game.controller.view.parts.cabinet.reels, symbols(state)
    starts, seen = state.drums.stops, [dict[int, list[str]]() for _ in strips]
    game.screens.change_settings(speed=1)
    game.controller.act(Pull())
    for _ in range(150):
        game.tick(1 / 100)
        for reel, faces in zip(reels, seen, strict=True):
            faces[round(reel.position)] = reel.facing()
    for strip, start, faces in zip(strips, starts, seen, strict=True):
        assert len(faces) > 8
        assert all(later - earlier == 1 for earlier, later in pairwise(sorted(faces)))
        for position, column in faces.items():
            top = start - (position - min(faces))
            assert column == [strip[(top + row) % len(strip)] for row in range(3)]


def test_an_edit_from_elsewhere_opens_the_cabinet_and_a_skip_shuts_it(equipped):
    game, state = equipped(shelf=[Held("c_cut")])
    bench = game.controller.view.parts.bench
    game.controller.act(PlayCharm(0, (Place(3, 5),)))
    tick_until(game, lambda: bench.work)
    assert bench.drums[3].size == 24
    tick_until(game, lambda: bench.drums[3].size == 23)
    game.controller.view.skip()
    settle(game)
    assert not bench.is_open
    assert game.controller.report()["reels"] == state.drums.grid


def test_the_plan_marks_what_a_boss_aims_at_until_it_is_answered(equipped):
    intent = Shown(0, (Target((Place(4, 2),)), Target(name="1")), 3)
    game, state = equipped(boss="b_aim", intent=intent)
    run = game.controller.machine
    assert plan_of(run).threatened == {(4, 2), *((1, at) for at in range(8))}
    state.intent = intent._replace(is_answered=True)
    assert not plan_of(run).threatened


def test_the_new_faces_are_those_that_an_edit_put_there():
    def strips(*words):
        return tuple(tuple(map(Face, word)) for word in words)

    before, after = strips("abcd", "abcd", "abcd"), strips("abxd", "abxxcd", "acd")
    assert new_faces(before, after) == {(0, 2), (1, 2), (1, 3)}
