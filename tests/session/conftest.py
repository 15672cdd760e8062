import pytest

from cloverpit.session import Session


@pytest.fixture
def data(tmp_path):
    return tmp_path / "données du jeu"


@pytest.fixture
def launch(config, data):
    """Each call quits the game and opens it again on the same folder."""
    opened = []

    def again(under=config):
        if opened:
            opened.pop().close()
        opened.append(Session(under, data))
        opened[0].save_slot("pit")  # as the game does when it starts
        return opened[0]

    yield again
    for session in opened:
        session.close()
