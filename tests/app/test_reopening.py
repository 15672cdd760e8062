"""Changing the language or the mods builds the game again, round the same run."""

import re
import shutil
from contextlib import ExitStack, closing
from copy import deepcopy

import numpy as np
import pytest
from panda3d.core import NodePath
from PIL import Image

from cloverpit.app import mod_watcher
from cloverpit.app.arcade import Arcade
from cloverpit.app.options import Options
from cloverpit.core.pit.actions import Pull
from cloverpit.devtools.scripting import settle
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face, can_draw
from cloverpit.graphics.text import Label, Style, Typesetter
from cloverpit.mods.config import built_in_folder, load_config
from cloverpit.mods.warnings import drawable_letters
from cloverpit.session import Session
from cloverpit.storage.trace import Trace
from cloverpit.text.language import Language, language, use_language
from tests.app.support import texts


@pytest.fixture
def open_arcade(base, config, tmp_path):
    with ExitStack() as stack:

        def start(config=config, **options):
            stack.close()
            stack.callback(use_language, Language())
            session = stack.enter_context(closing(Session(config, tmp_path / "data")))
            arcade = Arcade(base, session, Trace(None), Options(quality="low", **options))
            stack.callback(arcade.close)
            settle(arcade.game)
            return arcade

        yield start


def press(arcade, *controls):
    for name in controls:
        arcade.game.interface.page.find(name).activate()
        arcade.follow_changes()
        settle(arcade.game)


def test_a_run_goes_on_in_another_language_to_the_same_end_and_record(open_arcade):
    arcade = open_arcade(game="pit", language="de")
    slot = arcade.game.screens.save_slot
    for _ in range(3):
        arcade.game.controller.act(Pull())
    settle(arcade.game)
    twin = slot.game.ruleset.machine(slot.machine.rules, deepcopy(slot.machine.state))
    arcade.game.screens.pause()
    settle(arcade.game)
    press(arcade, "settings", "language", "language_ja")
    assert "設定" in texts(arcade.game)
    press(arcade, "back", "resume")
    assert arcade.game.screens.screen.name == "playing"
    assert set(re.findall("[A-Za-zäöü]{3,}", " ".join(texts(arcade.game)))) <= {"Space", "Esc"}

    slot = (arcade := open_arcade(game="pit")).game.screens.save_slot
    assert language().code == "ja"
    bot = slot.game.make_bot("greedy", "")
    while not twin.state.is_over:
        twin.apply(action := bot.choose(twin))
        slot.act(action)
    assert slot.machine.state == twin.state
    assert slot.sets_records
    assert arcade.game.session.records("pit").best_pay == twin.state.best_pay > 0


def test_a_mod_brings_a_language_and_corrects_one(open_arcade, mod):
    folder = mod('msgid "Settings"\nmsgstr "Impostazioni"', "locale/it.po")
    (folder / "locale/de.po").write_text('msgid "Settings"\nmsgstr "Schalter"')
    arcade = open_arcade(load_config(folder))
    press(arcade, "settings", "language", "language_it")
    assert {"IMPOSTAZIONI", "Italiano", "BACK"} <= {*texts(arcade.game)}
    press(arcade, "language", "language_de")
    assert {"SCHALTER", "ZURÜCK"} <= {*texts(arcade.game)}


def test_a_saved_edit_reloads_a_practice_run_and_a_slip_is_only_reported(
    open_arcade, tmp_path, monkeypatch
):
    monkeypatch.setattr(mod_watcher, "_SECONDS_BETWEEN_LOOKS", 0)
    folder = shutil.copytree(built_in_folder() / "examples/high-summer", tmp_path / "summer")
    arcade = open_arcade(load_config(folder), game="descent", seed="mine", developer=True)
    press(arcade, "gifts", "give_lemonade")
    rules = (folder / "descent.yaml").read_text()

    def save(text):
        (folder / "descent.yaml").write_text(text)
        for _ in range(2):
            arcade.follow_changes()
        settle(arcade.game)
        run = arcade.game.controller.shown
        assert [held.charm for held in run.state.shelf] == ["lemonade"]
        return run.rules.charms["lemonade"].effects[0].factor

    assert save(rules.replace("factor: 2,", "factr: 25,")) == 20_000
    assert "factr" in arcade.game.interface.messages.current
    assert save(rules.replace("factor: 2,", "factor: 25,")) == 250_000


def test_a_picture_that_is_not_square_is_fitted(base, tmp_path):
    Image.new("RGB", (200, 50), "red").save(path := tmp_path / "wide.png")
    opaque = textures.to_bytes(textures.Pictures({"wide": path})("wide"))[..., 3] > 127
    assert (opaque.any(axis=0).sum(), opaque.any(axis=1).sum()) == (384, 96)
    assert np.array_equal(opaque, opaque[::-1])


def test_the_letters_that_check_allows_are_those_that_are_drawn(base):
    assert can_draw("".join(sorted(drawable_letters())[::20]).strip())
    assert {*"ЖñßœŁ金働"} <= drawable_letters()
    assert not can_draw("핀")


def test_japanese_wraps_to_its_width_and_no_line_starts_with_a_stop(base):
    style = Style(Face.TEXT, 10, (1, 1, 1, 1))
    label = Label(NodePath("x"), Typesetter(1), "一二三四。五六七八九", style, width=41, wrap=True)
    wrapped = label.node.find("**/+TextNode").node().get_wordwrapped_wtext()
    assert re.sub("\1.*?\1|\2", "", wrapped).split() == ["一二三", "四。五六", "七八九"]
