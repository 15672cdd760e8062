"""The mods in the data folder, and runs whose mod is edited under them."""

from contextlib import ExitStack, closing

import pytest

from cloverpit.core.descent.actions import Give
from cloverpit.core.machine import Refusal
from cloverpit.core.pit.actions import Pull
from cloverpit.mods.config import load_config
from cloverpit.session import Session
from cloverpit.session.mod_list import ModList
from cloverpit.session.reloading import reload_rules
from cloverpit.text.language import Language, use_language
from cloverpit.text.messages import render
from cloverpit.text.translations import Translation


@pytest.fixture
def start(tmp_path, config):
    """Each call closes the session before it."""
    with ExitStack() as stack:

        def open_session(given=config):
            stack.close()
            return stack.enter_context(closing(Session(given, tmp_path)))

        yield open_session


@pytest.fixture
def install(tmp_path):
    def write(name, rules):
        (file := tmp_path / "mods" / name / "pit.yaml").parent.mkdir(parents=True, exist_ok=True)
        file.write_text(rules)
        return file

    return write


def spins(session):
    return session.config.game("pit").rules.economy.spins


def entry(mods, key):
    return next(one for one in mods.entries if one.key == key)


def test_mods_are_switched_and_ordered_and_stay_so(start, install, rules):
    install("a", "economy: {spins: 3}")
    install("b/b", "economy: {spins: 4}")
    mods = ModList(session := start())
    assert [mods.switch("a"), mods.switch("b"), mods.has_changed] == [True] * 3
    assert [*map(render, entry(mods, "b").notes)] == ["Overrides a in economy.spins."]
    assert spins(session) == rules.economy.spins
    session.use_mods()
    assert (spins(session), mods.has_changed) == (4, False)
    mods.move("b", -1)
    session = start()
    assert spins(session) == 3
    mods = ModList(session)
    mods.switch("a"), mods.switch("b")
    assert not start().config.game("pit").modded


def test_a_new_version_of_a_mod_that_is_on_can_be_applied(start, install):
    install("a", "economy: {spins: 3}")
    start().update_settings(mods=["a"])
    session = start()
    assert not ModList(session).has_changed
    install("a", "economy: {spins: 44}")
    assert ModList(session).has_changed
    session.use_mods()
    assert spins(session) == 44


def test_a_reload_that_cannot_start_the_run_keeps_it(start, mod):
    folder = mod("machines: {mine: {name: Mine}}", "descent.yaml")
    session = start(load_config(folder))
    (slot := session.save_slot("descent")).start("kept", {"machine": "mine"}, practice=True)
    while not slot.machine.state.spins_played:
        slot.act(slot.game.make_bot("greedy", "").choose(slot.machine))
    (folder / "descent.yaml").write_text("run: {spins: 13}")
    assert not reload_rules(session, slot, load_config(folder)).goes_on
    assert session.save_slot("descent").machine.state.machine == "mine"


def test_a_broken_mod_cannot_be_switched_on_and_says_why(start, install):
    install("a", "economy: {spinns: 3}")
    mods = ModList(start())
    assert not mods.switch("a")
    (error,) = entry(mods, "a").errors
    assert error.replace("\\", "/").startswith('a/pit.yaml:1: economy: unknown key "spinns"')


def test_a_mod_is_not_moved_above_one_that_it_needs(start, install):
    install("a", "symbols: {bell: {name: Bell, weight: 5, pays: [1, 2, 3]}}")
    install("b", "symbols: {bell: remove}")
    mods = ModList(start())
    mods.switch("a"), mods.switch("b"), mods.move("b", -1)
    assert mods.on == ("a", "b")
    assert "builds on another" in render(entry(mods, "b").notes[0])


@pytest.mark.parametrize("spoil", ["misspelt", "gone", "damaged"])
def test_a_mod_that_has_broken_is_switched_off_with_the_reason(start, install, tmp_path, spoil):
    install("good", "economy: {spins: 3}")
    name, cause = {
        "misspelt": ("bad", "spinns"),
        "gone": ("gone", "no longer in the mods folder"),
        "damaged": ("bad.zip", "damaged"),
    }[spoil]
    install("bad", "economy: {spinns: 3}")
    (tmp_path / "mods/bad.zip").write_text("half a download")
    start().update_settings(mods=[name, "good"])
    session = start()
    (notice,) = session.take_notices()
    assert notice.startswith(f"The mod {name} is switched off.")
    assert cause in notice
    assert (spins(session), session.settings.mods) == (3, ("good",))
    assert start().take_notices() == []


def test_a_run_outlasts_an_edit_of_its_mod_under_the_rules_that_it_began_with(start, install):
    file = install("a", "economy: {spins: 30}")
    slot = start(load_config(file.parent)).save_slot("pit")
    slot.start("kept")
    slot.act(Pull())
    for played, value in enumerate((31, 32, 30), 1):
        file.write_text(f"economy: {{spins: {value}}}")
        slot = start(load_config(file.parent)).save_slot("pit")
        assert (slot.machine.state.seed, slot.machine.state.spins_played) == ("kept", played)
        assert (slot.machine.rules.economy.spins, slot.config.rules.economy.spins) == (30, value)
        slot.act(Pull())
    other = install("b", "economy: {spins: 33}")
    assert not start(load_config(other.parent)).save_slot("pit").can_continue


def test_a_reload_plays_the_same_moves_under_the_new_rules(start, install):
    file = install("a", "economy: {starting_money: 2000}")
    session = start(load_config(file.parent))
    slot = session.save_slot("pit")
    slot.start("reloaded", practice=True)
    for _ in range(3):
        slot.act(Pull())
    money = slot.machine.state.money
    file.write_text("economy: {starting_money: 2007}")
    outcome = reload_rules(session, slot, load_config(file.parent))
    assert render(outcome.message).endswith("3 of 3.")
    assert session.take_notices() == []
    slot = start(load_config(file.parent)).save_slot("pit")
    assert (slot.machine.state.money, slot.is_practice) == (money + 7, True)


def test_a_reload_never_ends_a_real_run(start, install):
    real = start().save_slot("pit")
    real.start("real")
    real.act(Pull())
    file = install("a", "economy: {starting_money: 2000}")
    session = start(load_config(file.parent))
    (slot := session.save_slot("pit")).start("practice", practice=True)
    file.write_text("")
    assert not reload_rules(session, slot, load_config(file.parent)).goes_on
    assert start().save_slot("pit").machine.state.seed == "real"


def test_a_gift_from_the_developer_panel_is_saved_and_spoils_the_record(start):
    slot = start().save_slot("descent")
    slot.start("gifts")
    assert slot.sets_records
    refused = [isinstance(slot.act(Give(ware)), Refusal) for ware in ("crown", "crown", "nothing")]
    slot.act(Give("ink_roller"))
    slot = start().save_slot("descent")
    state = slot.machine.state
    assert refused == [False, True, True]
    assert ([held.charm for held in state.shelf], state.pocket) == (["crown"], ["ink_roller"])
    assert not slot.summary().is_fair


def test_a_notice_from_the_start_is_told_in_the_language_chosen_after_it(start):
    start().update_settings(mods=["gone"])
    session = start()
    english = "The mod {name} is switched off. {why}"
    use_language(Language("de", {(None, english): Translation(("{name} ist aus.",))}))
    try:
        assert session.take_notices() == ["gone ist aus."]
    finally:
        use_language(Language())
