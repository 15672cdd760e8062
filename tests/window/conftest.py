import pytest

from tests.window.driver import Display, Player, missing_tools


@pytest.fixture(scope="package")
def display():
    if missing := missing_tools():
        pytest.skip(f"window tests need {' and '.join(missing)}")
    display = Display()
    yield display
    display.close()


@pytest.fixture
def launch(display, tmp_path):
    """Starts the game on one data folder, as often as a test asks."""
    players = []

    def start(*flags, **options):
        players.append(Player(display, tmp_path, *flags, **options))
        return players[-1]

    yield start
    for player in players:
        player.kill()
