import pytest

from cloverpit.core.catalogue import GAMES
from cloverpit.mods.config import load_config
from tests.stages.dice import DICE


@pytest.fixture
def dice(monkeypatch):
    monkeypatch.setitem(GAMES, DICE.id, DICE)


@pytest.fixture
def with_stage(dice, mod):
    """The config of a mod that adds the stage `new`. Its lines start on line 5."""

    def load(*lines):
        head = "stages:\n  new:\n    name: New\n    text: Try it.\n"
        return load_config(mod(head + "".join(f"    {line}\n" for line in lines), "dice.yaml"))

    return load
