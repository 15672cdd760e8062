import pytest

from tests.window.driver import Display, missing_tools


@pytest.fixture(scope="module")
def display():
    if missing := missing_tools():
        pytest.skip(f"needs {' and '.join(missing)}")
    screen = Display()
    yield screen
    screen.close()


@pytest.fixture
def elsewhere(tmp_path):
    folder = tmp_path / "Répertoire de travail"
    folder.mkdir()
    return folder
