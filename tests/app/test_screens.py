import itertools
from statistics import mean, stdev

import numpy as np
import pytest

from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.core.pit.machine import PitMachine
from cloverpit.core.pit.state import new_run
from cloverpit.devtools.scripting import settle
from cloverpit.games.pit.screens.hints import HINT_IDS
from cloverpit.graphics.textures import to_array
from cloverpit.input.intents import Intent, KeyPressed
from cloverpit.mods.config import load_config
from tests.app.support import press, texts


def test_a_first_run_gives_each_hint_once(game):
    hints = []
    game.interface.messages.clear()  # nor is the word that a chosen seed is practice
    for _ in range(6):
        game.interface.toasts.clear()  # an achievement is no hint
        game.tick(0)
        hints += [text for text in texts(game) if text.endswith(".")]
        press(game, Intent.PULL)
    assert len(hints) == len(set(hints)) == 4
    assert game.session.settings.hints_seen == HINT_IDS


def test_store_cards_show_mean_pay_before_and_after(open_game, mod):
    game = open_game(load_config(mod(only_selling("seven_booster"))), game="pit")
    press(game, Intent.STORE)
    assert "Mean pay 36.0 → 65.6  (+82%)" in texts(game)


def test_the_odds_panel_shows_the_reference_odds_and_follows_a_spin(game):
    press(game, Intent.ODDS)
    assert {"36.0", "85.3%", "1 in 1,198"} <= set(texts(game))
    press(game, Intent.PULL)
    assert {"0.5 → 0.53", "0.5 → 0.48"} & set(texts(game))
    assert "36.0" not in texts(game)


def only_selling(item, extra=""):
    others = [name for name in load_config().game("pit").rules.store.items if name != item]
    helps = ", ".join(f"{kind}: {item}" for kind in ("luck", "free_spins", "sure_win"))
    removed = ", ".join(f"{name}: remove" for name in others)
    return f"store: {{items: {{{removed}}}}}\ndirector: {{help_items: {{{helps}}}}}\n{extra}"


def test_a_purchase_that_would_end_the_run_warns_first(open_game, mod):
    rules = only_selling("upgrade_5", "economy: {starting_money: 605}")
    game = open_game(load_config(mod(rules)), game="pit")
    press(game, Intent.STORE, Intent.CONFIRM)
    assert "That leaves 5, and a spin costs 10. The run would end." in texts(game)
    press(game, Intent.CONFIRM)
    assert (game.screens.screen.name, game.controller.shown.state.money) == ("store", 605)
    press(game, Intent.CONFIRM, Intent.LEFT, Intent.CONFIRM)
    assert {"OUT OF MONEY", "A spin costs 10, and you have 5."} <= set(texts(game))


def test_too_little_money_is_told_and_changes_nothing(open_game, mod):
    rules = only_selling("upgrade_5", "economy: {starting_money: 100}")
    game = open_game(load_config(mod(rules)), game="pit")
    press(game, Intent.STORE, Intent.CONFIRM)
    assert "You need 500 more." in texts(game)
    assert game.controller.shown.state.money == 100


def test_huge_money_is_short_and_markup_is_plain(open_game, mod):
    rules = "economy: {starting_money: 1234567890123456789012}"
    game = open_game(load_config(mod(rules)), game="pit", seed="\x01red\x01<b>{0}\x02\nx")
    assert "1.23e21" in texts(game)
    assert any("MODDED" in text for text in texts(game))
    press(game, Intent.PAUSE)
    assert "Seed ?red?<b>{0}??x" in texts(game)


def test_running_effects_count_down_on_screen(open_game, mod):
    game = open_game(load_config(mod(only_selling("lucky_clover"))), game="pit", seed="a test")
    game.controller.act(Buy(0))
    settle(game)
    assert "5 left" in texts(game)
    press(game, KeyPressed("space"))
    assert "4 left" in texts(game)


def test_the_developer_panel_is_behind_its_flag(open_game):
    assert "force_loss" not in open_game(game="pit").interface.hotspots()
    game = open_game(game="pit", developer=True)
    game.interface.press(*game.interface.hotspots()["force_loss"])
    press(game, Intent.PULL)
    assert game.controller.shown.state.money == 990
    assert any("NO RECORD" in text for text in texts(game))


def test_a_sure_wins_card_and_odds_agree_with_playing_it(open_game, mod):
    config = load_config(mod(only_selling("win_charm")))
    pays = []
    for seed in range(3000):
        machine = PitMachine(config.game("pit").rules, new_run(config.game("pit").rules, str(seed)))
        machine.apply(Buy(0))
        pays.append(machine.apply(Pull())[0].pay)
    game = open_game(config, game="pit")
    press(game, Intent.STORE)
    (promised,) = (text.split()[4] for text in texts(game) if text.startswith("Mean pay 36.0 →"))
    assert float(promised) == pytest.approx(mean(pays), abs=4 * stdev(pays) / len(pays) ** 0.5)
    press(game, Intent.CONFIRM, Intent.BACK, Intent.ODDS)
    assert {promised, "100.0%"} <= set(texts(game))


def test_modded_symbols_with_no_picture_look_different(open_game, mod):
    names = ("bell", "bar", "beet")
    added = ", ".join(f"{name}: {{name: {name}, weight: 9, pays: [1, 2, 3]}}" for name in names)
    pictures = open_game(load_config(mod(f"symbols: {{{added}}}"))).interface.kit.pictures
    outlines = [to_array(pictures(name))[..., 3] for name in names]
    for first, second in itertools.combinations(outlines, 2):
        assert np.abs(first - second).mean() > 0.05
