"""A top-ten entry and a watched replay, with real clicks and keys."""

from contextlib import closing

from cloverpit.core.pit.actions import Pull
from cloverpit.core.pit.state import Phase
from cloverpit.session import Session
from tests.session.playing import start_winner


def test_a_score_is_signed_and_its_replay_ends_on_it(launch, config, tmp_path):
    with closing(Session(config, tmp_path / "data")) as session:
        machine = start_winner(session)
        while machine.state.phase is Phase.PLAYING:
            session.save_slot("pit").act(Pull())
        score = machine.state.money
    player = launch("--machine", "pit", "--quality", "low", "--size", "800x600")
    player.choose("cash_out", "cashed_out")
    player.choose("sign", "initials")
    player.key("k", "i", "m", "Return")
    player.wait(state="cashed_out")
    player.choose("top_ten", "top_ten")
    player.choose("place_1", "run")
    player.click("watch")
    player.key("p")
    assert player.wait(state="watching")["score"] == 0
    player.key("f", "f", "f", "p")
    assert player.wait(state="watched")["score"] == score
    assert '"KIM"' in (tmp_path / "data/profile.json").read_text()
