"""What every game in the catalogue must do, whatever its rules."""

import pytest

from cloverpit.core.catalogue import GAMES, machines
from cloverpit.core.machine import Refusal
from cloverpit.mods.config import load_config
from cloverpit.paths import asset_root
from cloverpit.session import Session
from cloverpit.storage.replays import differences, read_replay


def bot_for(game, name):
    return GAMES[game].make_bot(name, "a bot")


@pytest.mark.parametrize("game", GAMES)
def test_reopening_changes_nothing_and_the_replay_ends_the_same(game, tmp_path):
    config, bot = load_config(), bot_for(game, "random")
    unbroken, session = Session(config, None).save_slot(game), Session(config, tmp_path)
    machine = unbroken.start("a seed")
    session.save_slot(game).start("a seed")
    for step in range(120):
        if machine.state.is_over:
            break
        if step % 9 == 0:
            session.close()
            session = Session(config, tmp_path)
        action = bot.choose(machine)
        events = unbroken.act(action)
        assert not isinstance(events, Refusal)
        assert session.save_slot(game).act(action) == events
    assert session.save_slot(game).machine.state == machine.state
    assert session.take_notices() == []
    session.close()
    assert differences(read_replay(tmp_path / f"runs/{GAMES[game].file_name}.json")) == []


def test_a_save_in_another_games_place_is_set_aside(tmp_path):
    session = Session(load_config(), tmp_path)
    session.save_slot("gems").start("a seed")
    session.close()
    (tmp_path / "runs/gems-classic.json").rename(tmp_path / "runs/fruit-classic.json")
    session = Session(load_config(), tmp_path)
    assert session.save_slot("fruit").machine is None
    assert "run of Fruit Fair was damaged" in session.take_notices()[0]
    session.close()


@pytest.mark.parametrize("game", GAMES)
def test_tickets_and_achievements_name_figures_that_the_game_counts(game):
    arcade, save_slot = load_config().arcade, Session(load_config(), None).save_slot(game)
    save_slot.start("a seed")
    counted = save_slot.summary().figures().keys() | {"cashed_out", "won"}
    named = {entry.figure for entry in arcade.achievements.values() if entry.game in (None, game)}
    assert named | arcade.tickets[game].per.keys() <= counted


def test_every_cabinet_and_prize_has_its_assets():
    root, prizes = asset_root(), load_config().arcade.prizes
    files = [f"textures/fronts/{machine}.jpg" for machine in machines()]
    files += [f"textures/baked/{machine}.jpg" for machine in machines()]
    files += [
        f"audio/music/jukebox/{entry.track}.ogg"
        for entry in prizes.values()
        if entry.kind == "tune"
    ]
    files += [
        f"textures/decor/{name}.png"
        for name, entry in prizes.items()
        if entry.kind in ("decoration", "toy")
    ]
    files += [
        f"models/decor/{name}.bam.pz"
        for name, entry in prizes.items()
        if entry.kind in ("decoration", "toy")
    ]
    assert [name for name in files if not (root / name).is_file()] == []
