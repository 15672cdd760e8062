"""What the screens tell a first-time player is true, can be read, and hides nothing."""

import pytest

from cloverpit.app.game import Game
from cloverpit.app.options import Options
from cloverpit.core.descent.progress import outline
from cloverpit.core.fruit.actions import Pull, StopReel
from cloverpit.devtools.scripting import pass_time, settle, start_scripted_run
from cloverpit.games.bricks import scenarios as bricks
from cloverpit.games.descent import scenarios as descent
from cloverpit.games.descent.screens.cards import draw_income
from cloverpit.games.fruit import scenarios as fruit
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import Intent
from cloverpit.session import Session
from cloverpit.storage.trace import Trace
from cloverpit.ui.hints import Hint, draw_hint
from cloverpit.ui.toasts import Toast
from cloverpit.ui.widgets import Column
from tests.app.support import press, texts
from tests.games.descent import support


@pytest.fixture(scope="module")
def game(base, config):
    """Launching takes longer than these tests, so they share one game."""
    game = Game(base, Session(config, None), Trace(None), Options(quality="low", game="pit"))
    settle(game)
    yield game
    game.close()


def test_income_counts_marks_and_says_what_it_cannot_count(game):
    run = support.start("spark_plug", "jester_hat")
    run.state.income = {"spark_plug": 0, "jester_hat": 0}
    support.play(run, support.TWO_COLUMNS, marks="....e")
    assert outline(run).details["income"] == {"spark_plug": 5}
    page = game.interface.page
    draw_income(Column(page, page.canvas, 0, 900), run.rules, {"jester_hat": 0}, 3)
    assert "Indirect help, such as better odds, is not counted." in texts(game)


def test_descents_pay_tags_lie_over_its_marks_and_a_hint_keeps_off_its_panels(game):
    descent.SCENARIOS["floor_4"](game)
    drawn = []

    def walk(node):
        drawn.append(node.name)
        for child in node.children:
            walk(child)

    walk(game.controller.view.parts.cabinet.piece.decals)
    assert drawn.index("marks") < drawn.index("tags")

    page = game.interface.page
    layer, rule = page.canvas.layer(), "next_debt"
    draw_hint(page, layer, Hint("any", rule, "One\nof four\nshort\nlines"))
    (x0, _, z0), (x1, _, z1) = layer.node.get_tight_bounds()
    assert page.find(rule)
    for panel in page.panels:
        assert x0 >= panel.x1 or x1 <= panel.x0 or -z1 >= panel.y1 or -z0 <= panel.y0


@pytest.mark.parametrize(
    ("stops", "prompt"), [([], "STOP THE LEFT ON 3"), ([StopReel(400)], "STOP THE MIDDLE ON 2")]
)
def test_fruit_fair_asks_for_the_stop_that_picks_the_best_bag_left(game, stops, prompt):
    start_scripted_run(game, "fruit", "a test", [Pull(), *stops])
    pass_time(game, 0.1)
    assert game.controller.view.cabinet.message[0] == prompt


def test_a_refusal_goes_once_it_is_read(game):
    start_scripted_run(game, "fruit", "a test")
    press(game, Intent.LEFT)
    assert "The smallest bet is 1." in texts(game)
    pass_time(game, 4)
    assert "The smallest bet is 1." not in texts(game)


def test_a_press_during_a_minigames_prize_is_not_told_to_finish_the_minigame(game):
    fruit.SCENARIOS["reward"](game)
    assert game.controller.busy and game.controller.shown.state.minigame
    game.controller.next_multiplier()
    assert "Finish the minigame first." not in texts(game)


def test_collect_is_lit_only_for_a_win(game):
    for scenario, lit in (("playing", False), ("golden", True)):
        bricks.SCENARIOS[scenario](game)
        assert game.controller.view.cabinet.buttons["collect"].usable is lit


def test_classics_store_says_in_words_what_cannot_be_paid(game):
    start_scripted_run(game, "pit", "a test")
    game.controller.shown.state.money = 1
    press(game, Intent.STORE)
    settle(game)
    assert f"You need {game.controller.shown.price(0) - 1} more." in texts(game)


def drawn_over(node):
    (x0, _, z0), (x1, _, z1) = node.get_tight_bounds(node.get_top())
    return Rect(x0, -z1, x1, -z0)


def test_gem_rolls_first_hint_leaves_the_lever_and_the_toolbar_in_view(game):
    game.screens.change_settings(hints_seen=())
    start_scripted_run(game, "gems", "a test")
    press(game, Intent.PULL)
    settle(game)
    assert any(text.startswith("Click an arrow") for text in texts(game))
    note, scale = drawn_over(game.interface.root.find("**/=note")), game.interface.kit.scale
    under = [
        game.controller.is_under(x * scale, y * scale)
        for x in range(round(note.x0), round(note.x1), 4)
        for y in range(round(note.y0), round(note.y1), 4)
    ]
    assert under
    assert not any(under)
    assert not any(note.overlap(game.interface.page.find(it).rect) for it in ("speed", "pause"))


@pytest.mark.parametrize(("scenario", "is_at_top"), [("floor_4", False), (None, True)])
def test_a_toast_keeps_off_the_boss_card(game, scenario, is_at_top):
    if scenario:
        descent.SCENARIOS[scenario](game)
        assert game.interface.page.find("boss_card")
    else:
        start_scripted_run(game, "pit", "a test")
    game.interface.toasts.clear()
    game.interface.toasts.waiting.append(Toast("trophy", "A title", "Some words", 1))
    pass_time(game, 0.5)
    labels = game.interface.root.find_all_matches("**/+TextNode")
    (title,) = (drawn_over(label) for label in labels if label.node().text == "A TITLE")
    assert (title.y1 < 100) == is_at_top
    assert not any(panel.holds(*title.centre) for panel in game.interface.page.panels)


def test_fruit_fairs_hints_leave_its_prize_list_in_view(game):
    start_scripted_run(game, "fruit", "a test", [Pull()])
    game.screens.change_settings(hints_seen=("fruit_lever",))
    pass_time(game, 1.5)
    page = game.interface.page
    assert any(text.startswith("PRIZES IN") for text in texts(game))
    (note,) = game.interface.root.find_all_matches("**/=note")
    (x0, _, z0), (x1, _, z1) = note.get_tight_bounds(page.canvas.node)
    assert 0 < -z1 < -z0 < page.kit.height
    for panel in page.panels:
        assert x0 >= panel.x1 or x1 <= panel.x0 or -z1 >= panel.y1 or -z0 <= panel.y0
