"""No number that is typed into a save or the profile can crash the game later."""

import json
from functools import reduce
from operator import getitem

import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.progress import read_details
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.storage.formats import RUN, DamagedError
from cloverpit.storage.recording import Recording

TOO_LONG_TO_PRINT = 10**5000


def numbers_in(value, path=()):
    if type(value) is int:
        yield path
    elif isinstance(value, dict | list):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from numbers_in(member, (*path, key))


def saved_fields(game, folder, enough):
    session, bot = Session(load_config(), folder), GAMES[game].make_bot("greedy", "a bot")
    machine = session.save_slot(game).start("a seed")
    while not enough(machine.state):
        session.save_slot(game).act(bot.choose(machine))
    session.close()
    return RUN.unpack((folder / f"runs/{GAMES[game].file_name}.json").read_bytes()).fields


@pytest.mark.parametrize("number", [-1, TOO_LONG_TO_PRINT], ids=["negative", "huge"])
@pytest.mark.parametrize(
    ("game", "enough"),
    [
        ("bricks", lambda state: state.phase == "nudging"),
        ("gems", lambda state: state.score),
        ("fruit", lambda state: state.minigame and state.minigame.score),
    ],
)
def test_every_count_of_a_state_is_checked(tmp_path, game, enough, number):
    fields = saved_fields(game, tmp_path, enough)
    Recording.parse(GAMES[game], fields)
    for *parents, key in list(numbers_in(fields["state"])):
        holder = reduce(getitem, parents, fields["state"])
        before, holder[key] = holder[key], number
        with pytest.raises(DamagedError):
            Recording.parse(GAMES[game], fields)
        holder[key] = before


def test_fruit_pins_cannot_run_before_the_first_spin(tmp_path):
    fields = saved_fields("fruit", tmp_path, lambda state: state.spins_played)
    fields["state"]["spins_played"] = 0
    with pytest.raises(DamagedError, match="number pins"):
        Recording.parse(GAMES["fruit"], fields)


def test_a_profile_with_an_absurd_number_is_set_aside(tmp_path):
    written = json.dumps({"format": "cloverpit-profile", "version": 1, "tickets": "MANY"})
    (tmp_path / "profile.json").write_text(written.replace('"MANY"', "9" * 5000))
    session = Session(load_config(), tmp_path)
    assert session.rewards.profile.tickets == 0
    assert "was damaged" in session.take_notices()[0]
    session.close()


@pytest.mark.parametrize(
    "damage",
    [{"daily": "9" * 41}, {"stake": TOO_LONG_TO_PRINT}, {"floors": -1}],
    ids=lambda damage: "-".join(damage),
)
def test_a_past_descent_that_could_not_be_listed_or_played_again_is_passed_over(damage):
    save_slot = Session(load_config(), None).save_slot("descent")
    save_slot.start("a seed")
    assert read_details(save_slot.summary().details)
    assert read_details(save_slot.summary().details | damage) is None
