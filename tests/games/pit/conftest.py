import json

import pytest

from cloverpit.cli import main
from tests.core.support import FROZEN_FILE


@pytest.fixture
def frozen(tmp_path):
    """A --config folder with the frozen rules."""
    folder = tmp_path / "frozen"
    folder.mkdir()
    (folder / "pit.yaml").write_bytes(FROZEN_FILE.read_bytes())
    return folder


@pytest.fixture
def cli(capsys):
    """Runs a command in this process, and gives its status, output and errors."""

    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def figures(cli):
    def run(*words):
        status, output, errors = cli(*words, "--json")
        assert status == 0, errors
        return json.loads(output)

    return run
