"""tools/dev.py, as far as it goes without installing anything."""

import subprocess
import sys

import pytest

from tools import dev


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """The extras of each call on pip, in a project of its own."""
    calls = []

    def install(environment, extras):
        environment.python.parent.mkdir(parents=True, exist_ok=True)
        environment.python.touch()
        calls.append(extras)

    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(dev, "ROOT", tmp_path)
    monkeypatch.setattr(dev.Environment, "_install", install)
    return calls


def test_pip_runs_only_for_what_is_new(installs, tmp_path):
    for extras in [(), (), ("dev",), ("dev",), ()]:
        dev.Environment(".venv").provide(*extras)
    assert installs == [(), ("dev",)]

    (tmp_path / "pyproject.toml").write_text("two")
    dev.Environment(".venv").provide().python.unlink()
    dev.Environment(".venv").provide()
    assert installs[2:] == [(), ()]


def test_an_unknown_command_prints_the_usage():
    result = subprocess.run([sys.executable, dev.__file__, "paly"], capture_output=True, text=True)
    assert result.returncode == 2
    assert "tools/dev.py play" in result.stderr
